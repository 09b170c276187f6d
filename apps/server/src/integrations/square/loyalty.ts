import * as z from 'zod/mini';
import { inHundreds, squareHttp } from './http';
import type { SquareAccount } from './client';
import { listOf, text } from './order';

const accountsSchema = z.object({
  loyalty_accounts: listOf(
    z.object({
      balance: z._default(z.int(), 0),
      customer_id: text,
      mapping: z.nullish(z.object({ phone_number: text })),
    }),
  ),
  cursor: text,
});
const customerSchema = z.object({
  given_name: text,
  family_name: text,
  phone_number: text,
  birthday: text,
});
const customersSchema = z.object({
  responses: z.record(z.string(), z.object({ customer: z.nullish(customerSchema) })),
});

export interface LoyaltyAccount {
  name: string;
  phone: string;
  /** It may be negative. */
  balance: number;
  /** `YYYY-MM-DD`, with the year 0000 where it is not known. */
  birthday: string;
}

/** The merchant's, at every location. An account holds no name, so each is read with its customer. */
export async function* listLoyaltyAccounts({
  baseUrl,
  locationId,
  token,
}: SquareAccount): AsyncGenerator<LoyaltyAccount> {
  const http = squareHttp(baseUrl, locationId, token);
  let cursor: string | undefined;
  do {
    const page = await http({
      path: '/v2/loyalty/accounts/search',
      body: { limit: 200, cursor },
      reply: accountsSchema,
    });
    const found: z.output<typeof customersSchema>['responses'] = {};
    for (const customer_ids of inHundreds(
      page.loyalty_accounts.flatMap(({ customer_id }) => customer_id ?? []),
    ))
      Object.assign(
        found,
        (
          await http({
            path: '/v2/customers/bulk-retrieve',
            body: { customer_ids },
            reply: customersSchema,
          })
        ).responses,
      );
    for (const { balance, customer_id, mapping } of page.loyalty_accounts) {
      const customer = found[customer_id ?? '']?.customer;
      yield {
        name: [customer?.given_name, customer?.family_name].filter(Boolean).join(' '),
        phone: mapping?.phone_number ?? customer?.phone_number ?? '',
        balance,
        birthday: customer?.birthday ?? '',
      };
    }
    cursor = page.cursor ?? undefined;
  } while (cursor);
}
