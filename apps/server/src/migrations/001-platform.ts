export const platform = `
  create extension if not exists pg_trgm;

  -- A role belongs to the whole cluster, so another database may have made it, or be making it.
  do $$ begin
    if not exists (select from pg_roles where rolname = 'regulars_store') then
      create role regulars_store nologin;
    end if;
  exception when duplicate_object or unique_violation then null;
  end $$;

  do $$ begin
    set local role regulars_store;
    reset role;
  exception when insufficient_privilege then grant regulars_store to current_user;
  end $$;

  grant usage on schema public to regulars_store;
  alter default privileges grant usage on sequences to regulars_store;

  create table installation (
    name text primary key,
    value text not null
  );

  create table stores (
    id uuid primary key default gen_random_uuid(),
    name text not null,
    subdomain text not null constraint stores_subdomain_unique unique,
    clover_api_key_encrypted text,
    ghl_api_key_encrypted text,
    ghl_fine_token_encrypted text,
    clover_merchant_id text,
    ghl_location_id text,
    rate_hundredths integer not null check (rate_hundredths > 0),
    referral_points integer not null check (referral_points > 0),
    is_referral_enabled boolean not null,
    referral_percent_hundredths integer not null
      check (referral_percent_hundredths between 0 and 10000),
    sms_limit integer not null check (sms_limit >= 0),
    initial_points bigint not null check (initial_points >= 0),
    ordering_system text not null check (ordering_system in ('clover', 'internal')),
    is_active boolean not null,
    deactivated_at timestamptz,
    deleted_at timestamptz,
    timezone text not null,
    points_expiry_days integer not null check (points_expiry_days >= 0),
    expiry_clock_started_at timestamptz not null,
    brand_color text,
    created_at timestamptz not null,
    updated_at timestamptz not null
  );
  alter table stores enable row level security;
  create policy own_store on stores to regulars_store
    using (id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, update on stores to regulars_store;

  create table accounts (
    id uuid primary key default gen_random_uuid(),
    store_id uuid constraint accounts_store_exists references stores on delete cascade,
    role text not null check (role in ('platform_admin', 'store_owner', 'cashier')),
    name text not null,
    email text not null constraint accounts_email_unique unique,
    password_hash text not null,
    is_active boolean not null default true,
    created_at timestamptz not null,
    updated_at timestamptz not null,
    check ((role = 'platform_admin') = (store_id is null))
  );
  create index on accounts (store_id);
  alter table accounts enable row level security;
  create policy own_store on accounts to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on accounts to regulars_store;

  create table sessions (
    id uuid primary key default gen_random_uuid(),
    account_id uuid not null references accounts on delete cascade,
    store_id uuid references stores on delete cascade,
    kind text not null check (kind in ('dashboard', 'kiosk')),
    token_hash text not null unique,
    user_agent text,
    created_at timestamptz not null,
    last_seen_at timestamptz not null,
    expires_at timestamptz not null
  );
  create index on sessions (account_id);
  create index on sessions (store_id);
  alter table sessions enable row level security;
  create policy own_store on sessions to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, delete on sessions to regulars_store;

  -- Open event streams must end with their session, however it ends: cascades included.
  create function announce_access_change() returns trigger language plpgsql as $$ begin
    perform pg_notify('regulars_access', to_jsonb(old) ->> tg_argv[0]);
    return null;
  end $$;
  create trigger session_ended after delete on sessions
    for each row when (old.store_id is not null)
    execute function announce_access_change('store_id');
  create trigger store_deactivated after update of is_active on stores
    for each row when (not new.is_active)
    execute function announce_access_change('id');

  create table login_throttles (
    key text primary key,
    attempts integer not null,
    resets_at timestamptz not null
  );

  create table idempotency_keys (
    store_id uuid not null references stores on delete cascade,
    key text not null,
    request_hash text not null,
    answer jsonb not null,
    created_at timestamptz not null,
    primary key (store_id, key)
  );
  alter table idempotency_keys enable row level security;
  create policy own_store on idempotency_keys to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on idempotency_keys to regulars_store;

  create table jobs (
    id uuid primary key default gen_random_uuid(),
    store_id uuid references stores on delete cascade,
    name text not null,
    key text,
    payload jsonb not null,
    run_at timestamptz not null,
    attempts integer not null default 0,
    last_error text,
    failed_at timestamptz,
    unique (name, key)
  );
  create index on jobs (run_at) where failed_at is null;
  alter table jobs enable row level security;
  create policy own_store on jobs to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert, update, delete on jobs to regulars_store;

  create table audit_log (
    id uuid primary key default gen_random_uuid(),
    position bigint generated by default as identity unique,
    store_id uuid references stores on delete cascade,
    actor_id uuid,
    actor_role text not null,
    actor_name text not null,
    action text not null,
    target_type text,
    target_id text,
    target_label text,
    details jsonb not null,
    created_at timestamptz not null
  );
  create index on audit_log (store_id, position);
  create index on audit_log (created_at, position);
  alter table audit_log enable row level security;
  create policy own_store on audit_log to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select, insert on audit_log to regulars_store;
`;
