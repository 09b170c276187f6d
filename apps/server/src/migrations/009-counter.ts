export const counter = `
  alter table checkouts
    drop constraint checkouts_status_check,
    add check (status in ('pending', 'prompted', 'replaced', 'dismissed', 'settled')),
    add order_id uuid,
    add served_by uuid,
    add served_by_name text,
    add served_until timestamptz;
  update checkouts set status = 'replaced'
  where status in ('pending', 'prompted') and exists (
    select from checkouts later
    where later.customer_id = checkouts.customer_id and later.position > checkouts.position
      and later.status in ('pending', 'prompted'));
  create unique index checkouts_one_open on checkouts (customer_id)
    where status in ('pending', 'prompted');

  alter table orders add occurred_at timestamptz;
  alter table redemptions add decided_by uuid, add decided_at timestamptz;
  alter table customers add merged_as text;
  create index on customers (store_id) where erased_at is not null;

  -- An admin's keys belong to no store.
  alter table idempotency_keys drop constraint idempotency_keys_pkey;
  alter table idempotency_keys alter store_id drop not null,
    add constraint idempotency_keys_unique unique nulls not distinct (store_id, key);

  alter table stores add open_month date;
  update stores set open_month = (
    select date_trunc('month', max(local_day)::timestamp) from totals where store_id = stores.id);

  alter table jobs add scheduled_at timestamptz;
`;
