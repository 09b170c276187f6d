// Each store becomes a program of one with the store's own id, so a renamed column already holds
// the right value, and every phone hash still matches.
export const programs = `
  create table programs (
    id uuid primary key default gen_random_uuid(),
    rate_hundredths integer not null check (rate_hundredths > 0),
    referral_points integer not null check (referral_points > 0),
    is_referral_enabled boolean not null,
    referral_percent_hundredths integer not null
      check (referral_percent_hundredths between 0 and 10000),
    initial_points bigint not null check (initial_points >= 0),
    points_expiry_days integer not null check (points_expiry_days >= 0),
    expiry_clock_started_at timestamptz not null,
    brand_color text,
    program_timezone text not null,
    open_month date,
    former_program_ids uuid[] not null default '{}',
    program_created_at timestamptz not null
  );
  insert into programs
  select id, rate_hundredths, referral_points, is_referral_enabled, referral_percent_hundredths,
    initial_points, points_expiry_days, expiry_clock_started_at, brand_color, timezone, open_month,
    '{}', created_at
  from stores;

  drop function find_session;
  alter table stores add program_id uuid references programs on delete cascade, add joined_month date,
    drop rate_hundredths, drop referral_points, drop is_referral_enabled,
    drop referral_percent_hundredths, drop initial_points, drop points_expiry_days,
    drop expiry_clock_started_at, drop brand_color, drop open_month;
  update stores set program_id = id;
  alter table stores alter program_id set not null;
  create index on stores (program_id);

  create view store_settings with (security_invoker) as
  select stores.*, rate_hundredths, referral_points, is_referral_enabled, referral_percent_hundredths,
    initial_points, points_expiry_days, expiry_clock_started_at, brand_color, program_timezone,
    open_month, former_program_ids, program_created_at
  from stores join programs on programs.id = stores.program_id;
  grant select on store_settings to regulars_store;
  grant select, update on programs to regulars_store;
  alter table programs enable row level security;
  create policy own_program on programs to regulars_store
    using (id = (select nullif(current_setting('regulars.program_id', true), '')::uuid));
  create policy own_program on stores for select to regulars_store
    using (program_id = (select nullif(current_setting('regulars.program_id', true), '')::uuid));

  create function program_store_ids() returns uuid[] language plpgsql stable as $$ begin
    return array(select id from stores
      where program_id = nullif(current_setting('regulars.program_id', true), '')::uuid);
  end $$;

  do $$
  declare name text;
  begin
    -- A member's history may now be at any location.
    foreach name in array array['visits', 'ledger_entries', 'lapse_claims', 'orders',
      'referral_bonuses', 'checkouts', 'redemptions', 'repeat_awards', 'import_changes'] loop
      execute format('alter table %I drop constraint %I,
        add foreign key (customer_id) references customers on delete cascade',
        name, name || '_customer_id_store_id_fkey');
    end loop;

    -- The program's own.
    foreach name in array array['customers', 'rewards', 'promotions'] loop
      execute format('drop policy own_store on %I', name);
      execute format('alter table %I rename store_id to program_id', name);
      execute format('alter table %I drop constraint %I,
        add foreign key (program_id) references programs on delete cascade',
        name, name || '_store_id_fkey');
      execute format($policy$create policy own_program on %I to regulars_store using (program_id =
        (select nullif(current_setting('regulars.program_id', true), '')::uuid))$policy$, name);
    end loop;

    -- Each store's own, which the program's other locations may read.
    foreach name in array array['visits', 'ledger_entries', 'lapse_claims', 'orders', 'redemptions',
      'totals', 'repeat_awards'] loop
      execute format('create policy own_program on %I for select to regulars_store
        using (store_id = any((select program_store_ids())::uuid[]))', name);
    end loop;

    -- What a merge, a refund or the staff list changes at other locations too.
    foreach name in array array['referral_bonuses', 'phone_records', 'import_changes', 'accounts',
      'sessions'] loop
      execute format('create policy own_program on %I to regulars_store
        using (store_id = any((select program_store_ids())::uuid[]))', name);
    end loop;
  end $$;

  alter table customers drop constraint customers_id_store_id_key,
    add store_id uuid, add last_visit_store_id uuid;
  update customers set store_id = program_id;
  alter table customers alter store_id set not null;

  alter table rewards add store_ids uuid[] not null default '{}';
  alter table promotions add store_ids uuid[] not null default '{}';
  alter table highlevel_contacts drop constraint highlevel_contacts_pkey,
    add primary key (customer_id, store_id);
  drop index checkouts_one_open;
  create unique index checkouts_one_open on checkouts (customer_id, store_id)
    where status in ('pending', 'prompted');
  create index on phone_records (phone_hash);
  create index on visits (store_id, local_day);

  create or replace function unused_multipliers(customer uuid) returns json
  language plpgsql stable as $$ begin
    return (
      select coalesce(json_agg(json_build_object('redemptionId', redemptions.id,
          'storeId', redemptions.store_id, 'storeIds', store_ids,
          'hundredths', redemptions.value_hundredths, 'redeemedAt', redemptions.created_at,
          'startDate', start_date, 'endDate', end_date)
        order by redemptions.value_hundredths desc, end_date), '[]')
      from redemptions join promotions on promotions.id = redemptions.promotion_id
      where customer_id = customer and redemptions.type = 'POINTS_MULTIPLIER'
        and multiplied_order_id is null and deleted_at is null);
  end $$;

  alter table accounts add store_ids uuid[], alter password_hash drop not null,
    drop constraint accounts_role_check,
    add constraint accounts_role_check
      check (role in ('platform_admin', 'store_owner', 'manager', 'cashier'));
  update accounts set store_ids = array[store_id] where role = 'cashier';
  alter table accounts add constraint accounts_staff_has_stores
    check ((role in ('manager', 'cashier')) = coalesce(store_id = any(store_ids), false));

  alter table sessions add name text, alter account_id drop not null,
    drop constraint sessions_kind_check,
    add constraint sessions_kind_check check (kind in ('dashboard', 'kiosk', 'view')),
    add constraint sessions_paired_kiosk
      check (account_id is not null or (kind = 'kiosk' and name is not null));

  create function find_session(token text, now timestamptz)
  returns table (store store_settings, session_id uuid, kind text, last_seen_at timestamptz,
    account_id uuid, account_name text, email text, role text, account_store_ids uuid[])
  language plpgsql stable as $$ begin
    return query
    select settings, sessions.id, sessions.kind, sessions.last_seen_at,
      coalesce(accounts.id, sessions.id), coalesce(accounts.name, sessions.name),
      coalesce(accounts.email, ''), coalesce(accounts.role, 'store_owner'), accounts.store_ids
    from sessions
    left join accounts on accounts.id = sessions.account_id
    left join store_settings settings on settings.id = sessions.store_id
    where sessions.token_hash = token and sessions.expires_at > now and settings.deleted_at is null
      and (sessions.account_id is null or accounts.is_active and case accounts.role
        when 'platform_admin' then sessions.store_id is null or sessions.kind = 'view'
        when 'store_owner' then accounts.store_id = sessions.store_id
          or settings.program_id = (select program_id from stores where id = accounts.store_id)
        else sessions.store_id = any(accounts.store_ids) end);
  end $$;

  create table password_links (
    id uuid primary key,
    account_id uuid not null references accounts on delete cascade,
    purpose text not null check (purpose in ('invitation', 'reset')),
    token_hash text not null unique,
    mail text not null check (mail in ('off', 'waiting', 'sent', 'failed')),
    expires_at timestamptz not null
  );
  create index on password_links (account_id);
  alter table password_links enable row level security;
  create policy own_program on password_links to regulars_store
    using (exists (select from accounts where accounts.id = account_id));
  grant select, insert, delete on password_links to regulars_store;

  create table pairing_codes (
    code_hash text primary key,
    store_id uuid not null references stores on delete cascade,
    created_by uuid not null references accounts on delete cascade,
    name text not null,
    expires_at timestamptz not null
  );
  alter table pairing_codes enable row level security;
  create policy own_store on pairing_codes to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant insert on pairing_codes to regulars_store;
`;
