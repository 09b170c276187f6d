import type { Language } from '@regulars/domain/customers';
import {
  ownCardSchema,
  storefrontSchema,
  type OwnCard,
  type Storefront,
} from '@regulars/domain/members';
import { createStore } from '../../lib/create-store';

export const subdomain = location.pathname.split('/')[2]?.toLowerCase() ?? '';
const KEY = `member:${subdomain}`;

/** What this phone keeps of one store, so that the card opens at once, and offline. */
interface Saved {
  token?: string;
  store?: Storefront;
  card?: OwnCard;
  /** When the card was read, in milliseconds. */
  readAt?: number;
  /** Chosen on this phone, and not yet known to the server. */
  language?: Language;
}

/** An earlier release may have saved another shape, which is then fetched anew. */
function restore(): Saved {
  const saved = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Saved;
  return {
    ...saved,
    store: storefrontSchema.safeParse(saved.store).data,
    card: ownCardSchema.safeParse(saved.card).data,
  };
}

export const savedCard = createStore(restore());

export function save(change: Saved): void {
  savedCard.set({ ...savedCard.get(), ...change });
  localStorage.setItem(KEY, JSON.stringify(savedCard.get()));
}

export function forgetMember(): void {
  const { card, language = card?.language } = savedCard.get();
  save({ token: undefined, card: undefined, readAt: undefined, language });
}

window.addEventListener('storage', ({ key }) => {
  if (key === KEY || key === null) savedCard.set(restore());
});
