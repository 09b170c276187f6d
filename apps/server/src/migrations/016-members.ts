export const members = `
  alter table programs add language text not null default 'en', add confirm_above integer,
    add logo_hash text;
  create or replace view store_settings with (security_invoker) as
  select stores.*, rate_hundredths, referral_points, is_referral_enabled, referral_percent_hundredths,
    initial_points, points_expiry_days, expiry_clock_started_at, brand_color, program_timezone,
    open_month, former_program_ids, program_created_at, earning, language, confirm_above, logo_hash
  from stores join programs on programs.id = stores.program_id;

  create table logos (
    program_id uuid primary key references programs on delete cascade,
    hash text not null,
    png_base64 text not null
  );
  create index on logos (hash);
  alter table logos enable row level security;
  create policy own_program on logos to regulars_store
    using (program_id = (select nullif(current_setting('regulars.program_id', true), '')::uuid));
  grant select, insert, update, delete on logos to regulars_store;

  alter table customers add language text, add member_code text;
  create unique index on customers (member_code) where member_code is not null;
  alter table rewards add spanish jsonb;
  alter table promotions add spanish jsonb;
  alter table text_campaigns add spanish_template text;
  alter table text_automations add spanish_template text;

  create table phone_codes (
    store_id uuid not null references stores on delete cascade,
    phone_hash text not null,
    code_hash text not null,
    wrong_tries integer not null,
    expires_at timestamptz not null,
    primary key (store_id, phone_hash)
  );
  alter table phone_codes enable row level security;
  create policy own_store on phone_codes to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on phone_codes to regulars_store;

  create table member_sessions (
    id uuid primary key default gen_random_uuid(),
    store_id uuid not null references stores on delete cascade,
    customer_id uuid not null references customers on delete cascade,
    token_hash text not null unique,
    last_seen_at timestamptz not null
  );
  create index on member_sessions (customer_id);
  create index on member_sessions (store_id);
  alter table member_sessions enable row level security;
  create policy own_program on member_sessions to regulars_store
    using (exists (select from customers where customers.id = customer_id));
  grant select, insert, update, delete on member_sessions to regulars_store;

  create table wallet_passes (
    customer_id uuid not null references customers on delete cascade,
    wallet text not null,
    store_id uuid not null references stores on delete cascade,
    content_hash text not null,
    changed_at timestamptz not null,
    push_due_at timestamptz,
    primary key (customer_id, wallet)
  );
  create index on wallet_passes (store_id);
  alter table wallet_passes enable row level security;
  create policy own_program on wallet_passes to regulars_store
    using (exists (select from customers where customers.id = customer_id));
  grant select, insert, update, delete on wallet_passes to regulars_store;

  create table wallet_devices (
    device_id text not null,
    customer_id uuid not null references customers on delete cascade,
    push_token text not null,
    primary key (device_id, customer_id)
  );
  create index on wallet_devices (customer_id);
  alter table wallet_devices enable row level security;
  create policy own_program on wallet_devices to regulars_store
    using (exists (select from customers where customers.id = customer_id));
  grant select, insert, update, delete on wallet_devices to regulars_store;
`;
