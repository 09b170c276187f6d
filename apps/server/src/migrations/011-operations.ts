export const operations = `
  create table kiosk_lookups (
    session_id uuid primary key references sessions on delete cascade,
    numbers text[] not null,
    resets_at timestamptz not null
  );

  alter table text_campaigns add unqueued_ids uuid[] not null default '{}', add usage_month text;
  create index on text_campaigns (store_id) where unqueued_ids <> '{}';
`;
