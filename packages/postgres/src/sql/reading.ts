// The functions through which a follower reads the catalogue, the table and the log.

import { entryPoint, GIVE_WAY, helper } from "./function.js";
import { literal } from "./names.js";

const describeColumn = (column: string): string => `
begin
  return (
    with recursive attribute as (
      select * from pg_attribute where attrelid = target and attname = ${literal(column)}
    ), types as (
      select t.* from attribute join pg_type t on t.oid = atttypid
      union all
      select base.* from types join pg_type base on base.oid = types.typbasetype
    )
    select json_build_object(
      'type', (select typname from types where typtype <> 'd'),
      'encoding', getdatabaseencoding(),
      'collation', (select to_json(c) from pg_collation c where c.oid = attcollation),
      'hasCaseIndex', exists (
        select from pg_index where indrelid = target and indexprs::text ~ format(
          ':funcid (%s|%s) .*:varattno %s ',
          'lower(text)'::regprocedure::oid, 'upper(text)'::regprocedure::oid, attnum)))
    from attribute
  );
end`;

const INSPECT = `
declare
  problem text := session_problem();
begin
  if problem is not null then return json_build_object('problem', problem); end if;
  if not exists (select from run, state) then
    insert into run (token) values (gen_random_uuid()) on conflict do nothing;
    insert into state default values on conflict do nothing;
  end if;
  -- One statement, so that all of this is seen in one snapshot.
  return (
    with seen as materialized (select current_revision(target) as revision)
    select json_build_object(
      'problem', coalesce(table_problem(target),
        case when row_security_active(target) then 'row-security' end),
      'column', describe_column(target),
      'files', (select sum(hashoidextended(relfilenode, 0))::text
        from members(target) m join pg_class c on c.oid = m.id),
      'cursor', json_build_object('run', current_run(target), 'revision', seen.revision,
        'save', save, 'snapshot', pg_current_snapshot()),
      'saved', case when state.revision = seen.revision
        and cluster = (pg_control_system()).system_identifier
        then json_build_object('scan', scan, 'snapshot', snapshot, 'details', details) end,
      -- nextval keeps this lock until its transaction ends. It is read after the revision.
      'hasUnloggedWriter', exists (
        select from pg_locks where relation = 'lost'::regclass and mode = 'RowExclusiveLock'
          and database = (select oid from pg_database where datname = current_database())))
    from seen, state
  );
end`;

const CATCH_UP = `
declare
  problem text := session_problem();
  snapshot_now pg_snapshot := pg_current_snapshot();
begin
  if problem is null then
    if current_run(target) <> known_run then problem := 'restarted'; end if;
  end if;
  if problem is not null then
    return next json_build_object('problem', problem);
  elsif snapshot_now::text = since::text then
    -- No transaction has ended, so neither the log nor the catalogue has changed.
    return next '{}';
  else
    return query
      select key from log
        where xid >= pg_snapshot_xmax(since) and xid < pg_snapshot_xmax(snapshot_now)
      union all
      select key from pg_snapshot_xip(since) was_open join log on xid = was_open
        where pg_visible_in_snapshot(was_open, snapshot_now);
    -- The revision is read last, because a TRUNCATE of the log does not respect snapshots.
    return next (
      select json_build_object('snapshot', snapshot_now, 'revision', current_revision(target),
        'save', save, 'previousSave', previous_save, 'scan', scan)
      from (values (1)) always left join state on true
    );
  end if;
end`;

const planScan = (column: string): string => `
declare
  plan json;
begin
  if table_problem(target) is not null then return null; end if;
  execute format('explain (format json) select %1$I from %2$s where %1$I is not null',
    ${literal(column)}, target) into plan;
  return json_build_object(
    'rows', plan #> '{0,Plan,Plan Rows}',
    'keyBytes', plan #> '{0,Plan,Plan Width}',
    'isIndexed', index_operators(target) is not null);
end`;

const indexOperators = (column: string): string => `
begin
  return (
    select opcnamespace from pg_index
    join pg_attribute on attrelid = indrelid and attnum = indkey[0]
    join pg_opclass class on class.oid = indclass[0] join pg_am am on am.oid = opcmethod
    where indrelid = target and attname = ${literal(column)} and amname = 'btree' and opcdefault
      and indisvalid and indpred is null and indcollation[0] = attcollation
      -- The two default places for nulls. With another, every page would need a sort.
      and indoption[0] in (0, 3)
    limit 1
  );
end`;

// Both kinds of page choose rows by their keys. A row's place on disk would not do, because an
// update of another column can move the row to a place that has been read, and is not logged.
const scanPage = (column: string): string => `
declare
  operators regnamespace := coalesce(index_operators(target), 'pg_catalog');
  line text := 'key::text';
  choice text;
  page text;
begin
  if session_problem() is not null then return null; end if;
  if table_problem(target) is not null or current_run(target) <> known_run then return null; end if;
  if (select attcollation <> 0 from pg_attribute
    where attrelid = target and attname = ${literal(column)})
  then
    line := 'replace(replace(key::text collate "C", ''%'', ''%25''), chr(10), ''%0A'')';
  end if;
  if bucket is not null then
    choice := format('and abs(hashtext(key::text collate "C") %% %s) = %s', size, bucket);
  else
    choice := format('order by key using operator(%s.<) limit %s', operators, size);
    if after is not null then
      choice := format('and key operator(%s.>) %L ', operators, after) || choice;
    end if;
  end if;
  execute format('select string_agg(%s, chr(10)) from (
    select key from (select %I as key from %s) keys where key is not null %s) chosen',
    line, ${literal(column)}, target, choice) into page;
  if octet_length(page) > 2 ^ 28 then
    raise 'the keys are too long: one page of them takes more than 256 MiB';
  end if;
  return coalesce(page || chr(10), '');
end`;

/** The log is often empty when it is planned for, and the plan must still suit a full one. */
const FIXED_PLAN = `set plan_cache_mode = force_generic_plan set jit = off
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off`;

export const readingSql = (column: string): string => `
-- What decides which spellings of a key are equal.
${helper("describe_column(target regclass) returns json", describeColumn(column))}

-- The schema of the operators that order a B-tree index on the column, or null without one.
${helper("index_operators(target regclass) returns regnamespace", indexOperators(column))}

-- All that a follower needs to load the saved filter, or to begin a scan.
${entryPoint("inspect(target regclass) returns json", `volatile ${GIVE_WAY}`, INSPECT)}

-- A row for each key that was committed since a snapshot, and then a row of JSON.
${entryPoint(
  "catch_up(target regclass, known_run text, since pg_snapshot) returns setof text",
  `stable ${GIVE_WAY} ${FIXED_PLAN}`,
  CATCH_UP,
)}

-- The planner's estimate of the column's size.
${entryPoint("plan_scan(target regclass) returns json", "volatile", planScan(column))}

-- The next keys in the index's order or, given a bucket, the keys whose hashes fall into it.
-- Each is a line, with its own line feeds and percent signs percent-encoded.
${entryPoint(
  "scan_page(target regclass, known_run text, size int, after text, bucket int) returns text",
  "volatile set row_security = off set jit = off",
  scanPage(column),
)}`;
