// The functions that tell whether the log can be trusted. docs/specs/postgres-format.md gives the reasons.

import { helper } from "./function.js";
import { dollarQuoted, literal } from "./names.js";

const MEMBERS = `
with recursive tree (id, link) as (
  select target::oid, null::xid
  union all
  select inhrelid, pg_inherits.xmin from tree join pg_inherits on inhparent = id
)
select id, link from tree`;

const SESSION_PROBLEM = `
begin
  return case
    when pg_is_in_recovery() then 'standby'
    when pg_client_encoding() <> 'UTF8' then 'encoding'
    -- A transaction that has written sees its own deletes, which it may yet roll back.
    when pg_current_xact_id_if_assigned() is not null then 'transaction'
    -- At these levels, only a transaction's first statement takes a new snapshot.
    when current_setting('transaction_isolation') in ('repeatable read', 'serializable')
      and statement_timestamp() <> transaction_timestamp() then 'transaction'
  end;
end`;

const tableProblem = (column: string): string => `
begin
  return (
    select case
      when bool_or(relkind not in ('r', 'p') or relpersistence = 't' or attgenerated = 'v')
        then 'unsupported'
      when bool_or(attnum is null) then 'no-column'
      when bool_or(tgenabled is distinct from 'A') then 'no-trigger'
    end
    from members(target) join pg_class c on c.oid = id
    left join pg_attribute on attrelid = id and attname = ${literal(column)}
    left join pg_trigger on tgrelid = id and tgname = current_schema()
      and tgfoid = 'record_key'::regproc
  );
end`;

const CURRENT_RUN = `
declare
  marker uuid;
begin
  select token into marker from run;
  -- The file's path tells a database from a copy of it in the same cluster.
  return concat_ws(' ', marker, encode(timestamptz_send(pg_postmaster_start_time()), 'hex'),
    pg_relation_filepath('run'), target::oid);
end`;

const currentRevision = (column: string): string => `
begin
  -- A catalogue row gets a new xmin at every change, even one that is later reversed.
  return (
    select sum(hashtextextended(concat_ws(' ', id, link,
      (select concat(oid, ' ', xmin) from pg_trigger
        where tgrelid = id and tgname = current_schema()),
      (select xmin from pg_attribute where attrelid = id and attname = ${literal(column)})
    ), 0)) || ' ' || (select last_value + is_called::int from lost)
    from members(target)
  );
end`;

export const checksSql = (column: string): string => `
-- PostgreSQL empties an unlogged table after a crash, a promotion or a restore of its files.
create unlogged table run (one boolean primary key default true, token uuid not null);

-- The table, with all its partitions and children.
create function members(target regclass) returns table (id oid, link xid)
language sql stable as ${dollarQuoted(MEMBERS)};

-- Why this connection's view of the table cannot be trusted, or null.
${helper("session_problem() returns text", SESSION_PROBLEM)}

-- Why rows could reach the table without reaching the log, or null.
${helper("table_problem(target regclass) returns text", tableProblem(column))}

-- Changes whenever transaction ids may have gone back, or the name means another table.
${helper("current_run(target regclass) returns text", CURRENT_RUN)}

-- Changes whenever the table may have gained a key that is not in the log.
${helper("current_revision(target regclass) returns text", currentRevision(column))}`;
