import { getSettings } from '@regulars/domain/contract';
import { useQuery } from '../../api/use-query';
import { useServer } from '../../api/use-server';

/** The store's time zone, once it has loaded. Only a Regulars server knows one. */
export function useTimeZone(): string | undefined {
  const input = useServer().isRegulars ? {} : null;
  return useQuery(getSettings, input, { revalidateIfStale: false }).data?.timezone;
}
