import { viewAsOwner } from '@regulars/domain/contract';
import type { SubmitResult } from '@regulars/ui';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { startViewing } from '../../auth/viewing';

export function openAsOwner(id: string): Promise<SubmitResult> {
  return submit(async () =>
    startViewing((await api.call(viewAsOwner, { params: { id } })).token, id),
  );
}
