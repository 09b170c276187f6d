export const registers = `
  create table api_keys (
    id uuid primary key default gen_random_uuid(),
    store_id uuid not null references stores on delete cascade,
    name text not null,
    scopes text[] not null,
    key_hash text not null unique,
    hint text not null,
    last_used_at timestamptz,
    created_at timestamptz not null
  );
  create index on api_keys (store_id);
  alter table api_keys enable row level security;
  create policy own_store on api_keys to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on api_keys to regulars_store;

  create table external_records (
    store_id uuid not null references stores on delete cascade,
    kind text not null check (kind in ('sale', 'refund')),
    external_id text not null,
    request_hash text not null,
    answer jsonb,
    primary key (store_id, kind, external_id)
  );
  alter table external_records enable row level security;
  create policy own_store on external_records to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update on external_records to regulars_store;

  alter table clover_sales rename to register_sales;
  alter table register_sales rename clover_order_id to vendor_order_id;
  alter table register_sales add register text not null default 'clover', add items jsonb;
  alter table clover_sale_orders rename to register_sale_orders;

  create table register_grants (
    store_id uuid primary key references stores on delete cascade,
    register text not null check (register in ('clover', 'square')),
    account_id text,
    locations jsonb not null,
    tokens_encrypted text not null,
    renew_at timestamptz not null,
    renewing_until timestamptz,
    granted_at timestamptz not null,
    constraint register_grants_account_once unique (register, account_id)
  );
  alter table register_grants enable row level security;
  create policy own_store on register_grants to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on register_grants to regulars_store;

  create or replace view store_settings with (security_invoker) as
  select stores.*, rate_hundredths, referral_points, is_referral_enabled, referral_percent_hundredths,
    initial_points, points_expiry_days, expiry_clock_started_at, brand_color, program_timezone,
    open_month, former_program_ids, program_created_at, earning, language, confirm_above, logo_hash,
    register as granted_register, account_id as granted_account_id, granted_at
  from stores join programs on programs.id = stores.program_id
    left join register_grants on register_grants.store_id = stores.id;

  create table register_discounts (
    redemption_id uuid primary key references redemptions on delete cascade,
    store_id uuid not null references stores on delete cascade,
    vendor_order_id text not null,
    cents_before integer not null,
    cents_after integer not null,
    busy_until timestamptz,
    is_applied boolean not null default false
  );
  create index on register_discounts (store_id);
  alter table register_discounts enable row level security;
  create policy own_store on register_discounts to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on register_discounts to regulars_store;
`;
