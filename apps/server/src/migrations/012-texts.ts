export const truthfulTexts = `
  alter table connections add pause jsonb;
  alter table text_messages add is_unclear boolean not null default false;
  create index on text_messages (store_id) where is_unclear;

  -- A default text was saved as it stood when its switch was first used.
  update text_automations set template = better.template
  from (values
    ('Hi {name}, your {points} points expire soon. Any visit keeps them going.',
     'Hi {name}, your balance of {points} points expires soon. Any visit keeps it.'),
    ('Happy birthday, {name}! Come celebrate with us. You have {points} points to spend.',
     'Happy birthday, {name}! Come celebrate with us.'),
    ('We miss you, {name}! You have {points} points, and we would love to see you again.',
     'We miss you, {name}! We would love to see you again.')
  ) as better (was, template)
  where text_automations.template = better.was;
`;
