// The writers' side: the log of new keys, and the trigger that fills it.

import { entryPoint } from "./function.js";
import { identifier, literal } from "./names.js";

/** How many keys the log takes for a small table, before a follower must make room. */
export const MIN_LOG_ROOM = 100_000;

const TABLES = `
-- A vacuum that shortened the log's file would make writers wait for its lock.
create table log (xid xid8 not null default pg_current_xact_id(), key text not null)
  with (vacuum_truncate = false);
create index on log (xid);
-- Without this, a publication of all tables would make every delete from the log fail.
alter table log replica identity full;

-- These are sequences because writers can change one without waiting for each other.
-- room counts down the keys that the log may still take. lost counts the keys that it lacks.
create sequence room increment -1 maxvalue 9223372036854775807 start ${MIN_LOG_ROOM - 1};
create sequence lost;`;

/** An expression for a row's key as text, which is null if an update has left it as it was. */
const changedKey = (after: string, before: string, column: string): string =>
  `nullif(${after}.${identifier(column)}::text collate "C", ${before}.${identifier(column)}::text)`;

// It assigns results that it does not need, because PERFORM takes several times as long.
const recordKey = (column: string): string => `
declare
  -- What became of this transaction's earlier keys: 'logged' or 'lost'.
  earlier text := current_setting('maybeset.' || tg_name, true);
  new_key text;
begin
  if earlier = 'lost' then
    earlier := nextval('lost');
    return null;
  end if;

  begin
    new_key := ${changedKey("new", "old", column)};
  exception when others then
    -- The column has another type than when this session compiled the line above, or is gone.
    begin
      execute ${literal(`select ${changedKey("($1)", "($2)", column)}`)}
        into new_key using new, old;
    exception when others then
      earlier := nextval('lost');
    end;
  end;
  if new_key is null then return null; end if;

  if earlier = 'logged' then
    -- The first insert has locked the log against changes, so this one needs no error handler.
    -- A handler would use up a transaction id for each row.
    if nextval('room') >= 0 then
      insert into log (key) values (new_key);
      return null;
    end if;
  else
    begin
      if nextval('room') >= 0 then
        insert into log (key) values (new_key);
        earlier := set_config('maybeset.' || tg_name, 'logged', true);
        return null;
      end if;
    exception when others then null;
    end;
  end if;
  perform nextval('lost'), set_config('maybeset.' || tg_name, 'lost', true);
  return null;
end`;

const RECORD_LOSS = `
begin
  perform nextval('lost');
  return null;
end`;

export const logSql = (column: string): string => `${TABLES}

${entryPoint("record_key() returns trigger", "volatile", recordKey(column))}

-- Followers must learn of it if somebody empties the log by hand.
${entryPoint("record_loss() returns trigger", "volatile", RECORD_LOSS)}
create trigger record_loss after update or delete or truncate on log
  when (current_setting('maybeset.pruning', true) is distinct from 'on')
  execute function record_loss();
alter table log enable always trigger record_loss;`;
