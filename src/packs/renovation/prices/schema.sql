-- The price table that PRICE_DATABASE_URL points at. It runs on Supabase and on any PostgreSQL, and is safe to run again.
create table if not exists renovation_prices (
  -- A trade or an option, such as 'wallpaper' or 'bidet'.
  id text not null,
  -- 30 for 30평대 by supply area. Null holds for any size.
  band integer check (band >= 0 and band % 10 = 0),
  -- What the price is multiplied by. Null is the whole job.
  per text check (per in ('bathroom', 'room')),
  -- In won, before VAT.
  min_won integer not null check (min_won > 0),
  max_won integer not null,
  updated_at timestamptz not null default now(),
  row_id bigint generated always as identity primary key,
  check (min_won <= max_won)
);

create unique index if not exists renovation_prices_subject on renovation_prices (id, coalesce(band, -1));

-- The newest updated_at is the date that customers see.
create or replace function renovation_prices_touch() returns trigger language plpgsql as $$
begin
  new.updated_at = now();
  return new;
end
$$;

drop trigger if exists renovation_prices_touch on renovation_prices;
create trigger renovation_prices_touch before update on renovation_prices
  for each row execute function renovation_prices_touch();

-- Without this, Supabase's public API could read and change the prices. The table's owner is not affected.
alter table renovation_prices enable row level security;
