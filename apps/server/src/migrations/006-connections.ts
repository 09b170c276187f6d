export const connections = `
  create table connections (
    store_id uuid not null references stores on delete cascade,
    service text not null,
    account_id text not null,
    key_hash text not null,
    connected_at timestamptz not null,
    cursor timestamptz not null,
    sweep_cursor timestamptz not null,
    state text not null,
    failures integer not null,
    retry_at timestamptz,
    last_success_at timestamptz,
    last_error_at timestamptz,
    last_error text,
    primary key (store_id, service)
  );
  alter table connections enable row level security;
  create policy own_store on connections to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on connections to regulars_store;

  create table highlevel_contacts (
    customer_id uuid primary key references customers on delete cascade,
    store_id uuid not null references stores on delete cascade,
    location_id text not null,
    contact_id text,
    phone text not null,
    name text not null,
    points bigint not null
  );
  create index on highlevel_contacts (store_id, contact_id);
  alter table highlevel_contacts enable row level security;
  create policy own_store on highlevel_contacts to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on highlevel_contacts to regulars_store;

  create table clover_sales (
    id uuid primary key default gen_random_uuid(),
    store_id uuid not null references stores on delete cascade,
    clover_order_id text not null,
    cents integer not null,
    credited_cents integer not null default 0,
    paid_at timestamptz not null,
    modified_at timestamptz not null,
    unique (store_id, clover_order_id)
  );
  create index on clover_sales (store_id, paid_at);
  alter table clover_sales enable row level security;
  create policy own_store on clover_sales to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on clover_sales to regulars_store;

  create table clover_sale_orders (
    order_id uuid primary key references orders on delete cascade,
    store_id uuid not null references stores on delete cascade,
    sale_id uuid not null references clover_sales on delete cascade
  );
  create index on clover_sale_orders (sale_id);
  create index on clover_sale_orders (store_id);
  alter table clover_sale_orders enable row level security;
  create policy own_store on clover_sale_orders to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on clover_sale_orders to regulars_store;
`;
