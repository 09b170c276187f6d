import { refusalsMessages } from '../messages/en/refusals';
import { useMessages, type Texts } from '../messages/use-messages';

export type RefusalTexts = Texts<typeof refusalsMessages>;

/** Why a customer's request failed, in their language, for the host to hand to a screen. */
export function useRefusals(): RefusalTexts {
  return useMessages(refusalsMessages);
}
