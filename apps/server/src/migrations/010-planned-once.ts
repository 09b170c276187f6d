// Every call, or every sale, runs these. Planning each costs five times what running it does, and
// PostgreSQL keeps a function's plans. To change one, replace it in a new migration.
export const plannedOnce = `
  create function find_session(token text, now timestamptz)
  returns table (store stores, session_id uuid, kind text, last_seen_at timestamptz,
    account_id uuid, account_name text, email text, role text)
  language plpgsql stable as $$ begin
    return query
    select stores, sessions.id, sessions.kind, sessions.last_seen_at,
      accounts.id, accounts.name, accounts.email, accounts.role
    from sessions
    join accounts on accounts.id = sessions.account_id and accounts.is_active
      and accounts.store_id is not distinct from sessions.store_id
    left join stores on stores.id = sessions.store_id
    where sessions.token_hash = token and sessions.expires_at > now;
  end $$;

  create function lock_with_referrer(buyer uuid) returns setof customers
  language plpgsql as $$ begin
    return query
    select * from customers where id in (buyer, (select referrer_id from customers where id = buyer))
    order by id for no key update;
  end $$;

  create function unused_multipliers(customer uuid) returns json
  language plpgsql stable as $$ begin
    return (
      select coalesce(json_agg(json_build_object('redemptionId', redemptions.id,
        'hundredths', redemptions.value_hundredths, 'redeemedAt', redemptions.created_at,
        'startDate', start_date, 'endDate', end_date)
        order by redemptions.value_hundredths desc, end_date), '[]')
      from redemptions join promotions on promotions.id = redemptions.promotion_id
      where customer_id = customer and redemptions.type = 'POINTS_MULTIPLIER'
        and multiplied_order_id is null and deleted_at is null);
  end $$;

  create function open_checkout(customer uuid) returns json
  language plpgsql stable as $$ begin
    return (
      select json_build_object('id', id, 'openedAt', created_at) from checkouts
      where customer_id = customer and status in ('pending', 'prompted'));
  end $$;
`;
