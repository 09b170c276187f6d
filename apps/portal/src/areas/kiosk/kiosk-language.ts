import { recordLanguage } from '@regulars/domain/contract';
import type { Customer, Language } from '@regulars/domain/customers';
import { useEffect, useSyncExternalStore } from 'react';
import { api } from '../../api/api';
import { createStore } from '../../lib/create-store';

/** The first that is known wins: a press of the switch, the member's saved choice, and the store's. */
const wishes = createStore<Partial<Record<'pressed' | 'member' | 'store', Language>>>({});

export function wishLanguage(
  whose: 'pressed' | 'member' | 'store',
  language: Language | undefined,
): void {
  if (wishes.get()[whose] !== language) wishes.set({ ...wishes.get(), [whose]: language });
}

export function returnToStoreLanguage(): void {
  wishLanguage('pressed', undefined);
  wishLanguage('member', undefined);
}

export function useKioskLanguage(): Language {
  return useSyncExternalStore(wishes.subscribe, () => {
    const { pressed, member, store = 'en' } = wishes.get();
    return pressed ?? member ?? store;
  });
}

/** Takes on a member's language, and keeps for next time one that they switch to. */
export function useMemberLanguage(member: Customer | undefined, storeSubdomain: string): void {
  const pressed = useSyncExternalStore(wishes.subscribe, () => wishes.get().pressed);
  const { phoneNumber: phone, language: saved } = member ?? {};
  useEffect(() => wishLanguage('member', saved), [saved]);
  useEffect(() => {
    if (phone && pressed && pressed !== saved)
      api
        .call(recordLanguage, { body: { phone, storeSubdomain, language: pressed } })
        .catch(console.warn);
  }, [phone, storeSubdomain, pressed, saved]);
}
