// Reports read these small tables instead of the ledger, so they cost the same in a store of any size.
export const reports = `
  create table daily_totals (
    store_id uuid not null references stores on delete cascade,
    measure text not null,
    local_day date not null,
    subject_id uuid,
    count bigint not null,
    amount bigint not null,
    writer integer not null default pg_backend_pid(),
    unique nulls not distinct (store_id, measure, local_day, subject_id, writer)
  ) with (fillfactor = 70);
  alter table daily_totals enable row level security;
  create policy own_store on daily_totals to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update on daily_totals to regulars_store;

  create table repeat_awards (
    store_id uuid not null,
    local_day date not null,
    created_by uuid not null,
    customer_id uuid not null,
    awards integer not null,
    amount_cents bigint not null,
    last_at timestamptz not null,
    primary key (store_id, local_day, created_by, customer_id),
    foreign key (customer_id, store_id) references customers (id, store_id) on delete cascade
  );
  create index on repeat_awards (customer_id, store_id);
  alter table repeat_awards enable row level security;
  create policy own_store on repeat_awards to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update on repeat_awards to regulars_store;

  create index on orders (store_id, amount_cents, local_day)
    where amount_cents >= 5000 and created_by is not null;
  create index on customers (store_id, created_at) where import_id is null;

  create function roll_up_ledger_entries() returns trigger language plpgsql as $$ begin
    insert into daily_totals as total (store_id, measure, local_day, subject_id, count, amount)
    select store_id, kind, local_day, null, count(*), sum(points)
    from added group by store_id, kind, local_day
    on conflict (store_id, measure, local_day, subject_id, writer) do update
    set count = total.count + excluded.count, amount = total.amount + excluded.amount;
    return null;
  end $$;
  create trigger roll_up after insert on ledger_entries
    referencing new table as added for each statement execute function roll_up_ledger_entries();
  create function roll_up_visits() returns trigger language plpgsql as $$ begin
    insert into daily_totals as total (store_id, measure, local_day, subject_id, count, amount)
    select store_id, 'visit', local_day, null, count(*), 0
    from added group by store_id, local_day
    on conflict (store_id, measure, local_day, subject_id, writer) do update
    set count = total.count + excluded.count, amount = total.amount + excluded.amount;
    return null;
  end $$;
  create trigger roll_up after insert on visits
    referencing new table as added for each statement execute function roll_up_visits();
  create function roll_up_orders() returns trigger language plpgsql as $$ begin
    insert into daily_totals as total (store_id, measure, local_day, subject_id, count, amount)
    select store_id, 'sale', local_day, created_by, count(*), sum(amount_cents)
    from added group by store_id, local_day, created_by
    on conflict (store_id, measure, local_day, subject_id, writer) do update
    set count = total.count + excluded.count, amount = total.amount + excluded.amount;

    insert into repeat_awards
    select store_id, local_day, created_by, customer_id, same_day.*
    from (
      select store_id, local_day, created_by, customer_id, min(created_at) as first_at
      from added where created_by is not null group by 1, 2, 3, 4
    ) as award, lateral (
      select count(*) as awards, sum(amount_cents), max(created_at) from orders
      where customer_id = award.customer_id and store_id = award.store_id
        and created_at > award.first_at - interval '2 days'
        and local_day = award.local_day and created_by = award.created_by
    ) as same_day
    where same_day.awards >= 4
    on conflict (store_id, local_day, created_by, customer_id) do update
    set awards = excluded.awards, amount_cents = excluded.amount_cents, last_at = excluded.last_at;
    return null;
  end $$;
  create trigger roll_up after insert on orders
    referencing new table as added for each statement execute function roll_up_orders();
  create function roll_up_refunds() returns trigger language plpgsql as $$ begin
    insert into daily_totals as total (store_id, measure, local_day, subject_id, count, amount)
    select orders.store_id, 'refunded_sale', orders.local_day, orders.created_by,
      count(*), sum(added.amount_cents)
    from added join orders on orders.id = added.order_id
    group by orders.store_id, orders.local_day, orders.created_by
    on conflict (store_id, measure, local_day, subject_id, writer) do update
    set count = total.count + excluded.count, amount = total.amount + excluded.amount;
    return null;
  end $$;
  create trigger roll_up after insert on refunds
    referencing new table as added for each statement execute function roll_up_refunds();
  create function roll_up_redemptions() returns trigger language plpgsql as $$ begin
    insert into daily_totals as total (store_id, measure, local_day, subject_id, count, amount)
    select store_id, 'reward', local_day, reward_id, count(*), sum(points)
    from added where reward_id is not null and status <> 'cancelled'
    group by store_id, local_day, reward_id
    on conflict (store_id, measure, local_day, subject_id, writer) do update
    set count = total.count + excluded.count, amount = total.amount + excluded.amount;
    return null;
  end $$;
  create trigger roll_up after insert on redemptions
    referencing new table as added for each statement execute function roll_up_redemptions();

  create function roll_up_cancellation() returns trigger language plpgsql as $$
  declare sign integer := case new.status when 'cancelled' then -1 else 1 end;
  begin
    insert into daily_totals as total (store_id, measure, local_day, subject_id, count, amount)
    select new.store_id, 'reward', new.local_day, new.reward_id, sign, sign * new.points
    on conflict (store_id, measure, local_day, subject_id, writer) do update
    set count = total.count + excluded.count, amount = total.amount + excluded.amount;
    return null;
  end $$;
  create trigger roll_up_cancellation after update of status on redemptions for each row
    when (new.reward_id is not null and (old.status = 'cancelled') <> (new.status = 'cancelled'))
    execute function roll_up_cancellation();
`;
