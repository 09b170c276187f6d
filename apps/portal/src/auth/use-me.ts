import { HttpError } from '@regulars/api-client';
import type { Me } from '@regulars/domain/accounts';
import { getMe } from '@regulars/domain/contract';
import { useQuery, type Query } from '../api/use-query';
import { expireSession } from './auth-store';

/** The signed-in owner or kiosk, with their store. Any 401 here means the session is over. */
export function useMe(): Query<Me> {
  return useQuery(
    getMe,
    {},
    {
      failure: 'Failed to load store information',
      revalidateIfStale: false,
      onError(error) {
        if (error instanceof HttpError && error.status === 401) expireSession();
      },
    },
  );
}
