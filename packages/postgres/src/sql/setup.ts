// The two migrations. Each is one statement, so it is atomic and every client can run it.

import { checkTableOptions, type TableOptions } from "../options.js";
import { checksSql } from "./checks.js";
import { logSql } from "./log.js";
import { dollarQuoted, FORMAT, homeSql, literal, locateSql, placesOf, tableSql } from "./names.js";
import { readingSql } from "./reading.js";
import { savingSql } from "./saving.js";

/** Writers lock the table before the log, so taking the locks in that order avoids a deadlock. */
const DROP_HOME = `
    if target is not null then execute format('lock table %s', target); end if;
    perform set_config('client_min_messages', 'warning', true);
    execute format('drop schema %I cascade', home);
    perform set_config('client_min_messages', callers_messages, true);`.trim();

const CHECK_EXISTING = `
  if exists (select from pg_namespace where nspname = home) then
    if exists (
      select from pg_namespace where nspname = home and pg_get_userbyid(nspowner) = table_owner
        and obj_description(oid, 'pg_namespace') = '${FORMAT}'
    ) then
      begin
        perform 'log'::regclass, 'room'::regclass, 'lost'::regclass, 'run'::regclass,
          'state'::regclass, 'parts'::regclass;
        is_sound := table_problem(target) is null;
      exception when undefined_table or undefined_function then null;
      end;
    end if;
    if not is_sound then
    ${DROP_HOME}
    end if;
  end if;`;

const REVOKE_DEFAULTS = `
  -- Takes back what PostgreSQL, or ALTER DEFAULT PRIVILEGES, has granted on the new objects.
  for role_name in
    select 'public' union
    select grantee::regrole::text from pg_default_acl, aclexplode(defaclacl)
      where grantee <> 0 and pg_get_userbyid(grantee) <> current_user
  loop
    execute format('revoke all on schema %1$I from %2$s;
      revoke all on all tables in schema %1$I from %2$s;
      revoke all on all sequences in schema %1$I from %2$s;
      revoke all on all functions in schema %1$I from %2$s', home, role_name);
  end loop;`;

const CREATE_TRIGGERS = `
  -- The trigger names no column, so that it does not stand in the way of a change to one.
  -- A partition gets the trigger from its parent, but a child of plain inheritance does not.
  for member in select id from members(target) group by id order by id <> target loop
    if not exists (select from pg_trigger where tgrelid = member and tgname = home) then
      execute format('create trigger %I after insert or update on %s
        for each row execute function record_key()', home, member);
    end if;
    execute format('alter table %s enable always trigger %I', member, home);
  end loop;`;

/**
 * The SQL that prepares a column to be followed, for a migration. If it is run again, it leaves a
 * sound set-up as it is, and replaces a broken one.
 */
export function setupSql(options: TableOptions): string {
  const checked = checkTableOptions(options);
  const { table, column, grantTo } = checked;
  return `do ${dollarQuoted(`
declare
  callers_path text := current_setting('search_path');
  callers_messages text := current_setting('client_min_messages');
  callers_role text := current_setting('role');
  target regclass;
  table_owner text;
  home name;
  is_sound boolean := false;
  member regclass;
  role_name text;
begin
  if current_setting('server_version_num')::int < 130000 then
    raise 'maybeset needs PostgreSQL 13 or later, and this is %', current_setting('server_version');
  end if;
  select * into target, home from (${locateSql(checked)}) located;
  if not exists (select from pg_class where oid = target and relkind in ('r', 'p')) then
    raise 'maybeset: there is no table "%"', ${literal(table)};
  end if;
  if not exists (
    select from pg_attribute where attrelid = target and attname = ${literal(column)} and attnum > 0
  ) then
    raise 'maybeset: the table % has no column "%"', target, ${literal(column)};
  end if;
  perform pg_advisory_xact_lock(hashtextextended(home, 0));
  table_owner := (select pg_get_userbyid(relowner) from pg_class where oid = target);
  perform set_config('search_path', home || ', pg_temp', true);
${CHECK_EXISTING}

  if not is_sound then
  -- The functions run with their owner's rights, which should be no greater than the table's.
  execute format('create schema %I authorization %I', home, table_owner);
  perform set_config('role', table_owner, true);
  execute format('comment on schema %I is %L', home, '${FORMAT}');
${logSql(column)}
${checksSql(column)}
${savingSql()}
${readingSql(column)}
${REVOKE_DEFAULTS}
  perform set_config('role', callers_role, true);
${CREATE_TRIGGERS}
  end if;

  -- A role that could put these triggers on a table of its own could run code as their owner.
  foreach role_name in array array_remove(array[${grantTo.map(literal).join(", ")}]::text[], table_owner) loop
    execute format('grant usage on schema %1$I to %2$I;
      grant execute on all functions in schema %1$I to %2$I;
      revoke execute on function record_key, record_loss from %2$I', home, role_name);
  end loop;
  perform set_config('search_path', callers_path, true);
end`)};\n`;
}

/** The SQL that removes all that `setupSql` made. It also works once the table is gone. */
export function teardownSql(options: TableOptions): string {
  const checked = checkTableOptions(options);
  const homes = placesOf(checked).map(([schema, table]) => {
    const schemas = schema === undefined ? "current_schemas(false)" : `array[${literal(schema)}]`;
    return `select ${homeSql("place", literal(table), checked.column)} from unnest(${schemas}) place`;
  });
  return `do ${dollarQuoted(`
declare
  callers_messages text := current_setting('client_min_messages');
  target regclass := ${tableSql(checked)};
  home name;
begin
  if target is not null then
    select located.home into home from (${locateSql(checked)}) located;
  else
    select name into home from (${homes.join(" union all ")}) homes (name)
      where to_regnamespace(name) is not null;
  end if;
  if to_regnamespace(home::text) is not null then
    ${DROP_HOME}
  end if;
end`)};\n`;
}
