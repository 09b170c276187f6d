import type { SaleItem } from '@regulars/domain/points';

export interface RegisterSale {
  orderId: string;
  /** Payments less refunds, without tips or service charges. */
  cents: number;
  /** False while part of the bill is still open. */
  isPaid: boolean;
  paidAt: Date;
  modifiedAt: Date;
  customerIds: string[];
}

export interface TimeRange {
  from: Date;
  to: Date;
}

export interface SalesPage {
  sales: RegisterSale[];
  unreadable: number;
  /** Everything changed before this moment has been listed. */
  through: Date;
}

export interface SaleContents {
  /** What its gift cards and donations cost. */
  nonRevenueCents: number;
  items: SaleItem[];
}

export type Discount = { name: string } & ({ cents: number } | { percent: number });

/** An order's total without a discount, and with it. */
export interface Quote {
  centsBefore: number;
  centsAfter: number;
}

export interface Discounts {
  openOrders(
    since: Date,
  ): Promise<{ id: string; title: string | null; cents: number; openedAt: Date }[]>;
  /** Null unless the order is open. It changes nothing. */
  quote(orderId: string, discount: Discount): Promise<Quote | null>;
  /** Safe to repeat: a discount is known by its name. False if it is not on the order and no longer can be. */
  apply(orderId: string, discount: Discount, quote: Quote): Promise<boolean>;
}

/** What every point of sale offers. Its calls fail only with a `ServiceError`. */
export interface RegisterClient {
  checkAccess(): Promise<void>;
  changedSales(range: TimeRange): AsyncGenerator<SalesPage>;
  /** No vendor promises that a refund or void marks its order as changed. */
  reversedOrderIds(range: TimeRange): Promise<string[]>;
  sale(orderId: string): Promise<RegisterSale | null>;
  customerPhones(customerId: string): Promise<string[]>;
  /** Categories cost further requests. Where the token may not read them, it throws `unauthorized`. */
  contents(orderId: string, options: { withCategories: boolean }): Promise<SaleContents>;
  /** Missing where the vendor lets nobody change an order. */
  discounts?: Discounts;
}

export interface Tokens {
  access: string;
  refresh: string;
}

export interface Grant {
  tokens: Tokens;
  renewAt: Date;
}

/** Our app at a vendor. */
export interface OAuthApp {
  consentUrl(returnUrl: string, state: string): string;
  exchange(code: string, now: Date): Promise<Grant>;
  renew(tokens: Tokens, now: Date): Promise<Grant>;
}

export interface AppSettings {
  baseUrl: string;
  appId: string;
  appSecret: string;
}
