import type { Selectable } from 'kysely';
import { type HttpError, notFound } from '../../platform/errors';
import type { CustomersTable } from '../members/tables';

export type Member = Selectable<CustomersTable>;

declare const lock: unique symbol;

/**
 * A customer whose row this transaction holds. Their orders, redemptions and checkouts change only
 * under this lock, and posting keeps `balance` current.
 */
export type LockedMember = Member & { [lock]: true };

export function customerNotFound(): HttpError {
  return notFound('Customer not found', { code: 'customer_not_found' });
}

/** Neither erased nor merged away. */
export function isPresent<M extends Pick<Member, 'phone'>>(
  member: M | undefined,
): member is M & { phone: string } {
  return member?.phone != null;
}

export function present<M extends Pick<Member, 'phone'>>(
  member: M | undefined,
): M & { phone: string } {
  if (!isPresent(member)) throw customerNotFound();
  return member;
}
