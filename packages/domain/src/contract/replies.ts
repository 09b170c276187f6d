import { acknowledgement } from '../fields/answers';
import { idParams } from '../fields/requests';
import { defineCall } from './call';

export const keepConsent = defineCall({
  method: 'POST',
  path: '/store/texts/messages/{id}/keep-consent',
  summary: 'Record that an unclear reply was no request to stop',
  callers: ['owner'],
  params: idParams,
  response: acknowledgement,
});
