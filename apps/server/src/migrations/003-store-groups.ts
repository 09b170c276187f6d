export const storeGroups = `
  create table store_groups (
    id uuid primary key default gen_random_uuid(),
    name text not null,
    created_at timestamptz not null
  );

  create table store_group_members (
    group_id uuid not null references store_groups on delete cascade,
    store_id uuid not null references stores on delete cascade,
    primary key (group_id, store_id)
  );
  create index on store_group_members (store_id);
  alter table store_group_members enable row level security;
  create policy own_store on store_group_members to regulars_store
    using (store_id = (select nullif(current_setting('regulars.store_id', true), '')::uuid));
  grant select on store_group_members to regulars_store;
`;
