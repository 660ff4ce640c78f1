// The saved filter, and the functions through which one follower at a time replaces it.

import { entryPoint, GIVE_WAY } from "./function.js";

const TABLES = `
create table state (
  one boolean primary key default true,
  save uuid not null default gen_random_uuid(),
  previous_save uuid,
  scan uuid,
  cluster bigint,
  revision text,
  snapshot pg_snapshot,
  details json,
  lease uuid,
  leased_until timestamptz
);
create table parts (save uuid, number int, bytes bytea not null, primary key (save, number));
-- A filter's bits do not compress.
alter table parts alter bytes set storage external;`;

const TAKE_LEASE = `
begin
  if session_problem() is not null then return false; end if;
  update state set lease = holder, leased_until = clock_timestamp() + seconds * interval '1s'
    where lease is null or lease = holder or leased_until < clock_timestamp();
  return found;
exception when lock_not_available or serialization_failure then
  return false;
end`;

const CLEAR = `
begin
  if session_problem() is not null then return false; end if;
  update state set save = gen_random_uuid(), previous_save = null, scan = null, cluster = null,
    revision = null, snapshot = null, details = null where lease = holder;
  if not found then return false; end if;
  perform set_config('maybeset.pruning', 'on', true);
  delete from log where true;
  delete from parts where true;
  perform set_config('maybeset.pruning', '', true), setval('room', log_room);
  return true;
end`;

const WRITE_PART = `
begin
  if session_problem() is not null then return false; end if;
  -- Whatever an interrupted save has left behind goes first.
  delete from parts using state where lease = holder and parts.save not in (state.save, holder);
  insert into parts select holder, part, decode(base64, 'base64') from state where lease = holder;
  return found;
end`;

const READ_PART = `
begin
  return (select encode(bytes, 'hex') from parts where save = wanted and number = part);
end`;

const PUBLISH = `
declare
  replaced state;
begin
  if session_problem() is not null then return false; end if;
  select * into replaced from state
    where lease = holder and save = (cursor ->> 'save')::uuid
      and current_run(target) = cursor ->> 'run'
    for update;
  if not found then return false; end if;
  update state set save = holder, previous_save = replaced.save, scan = new_scan,
    cluster = (pg_control_system()).system_identifier, revision = cursor ->> 'revision',
    snapshot = (cursor ->> 'snapshot')::pg_snapshot, details = new_details where one;
  delete from parts where save <> holder;
  -- Keys stay until the save after the one that holds them, so followers have time to read them.
  perform set_config('maybeset.pruning', 'on', true);
  delete from log where pg_visible_in_snapshot(xid, replaced.snapshot);
  perform set_config('maybeset.pruning', '', true), setval('room', log_room);
  return true;
end`;

const WRITES = `volatile ${GIVE_WAY}`;

export const savingSql = (): string => `${TABLES}

-- Takes or renews the sole right to scan and save. With 0 seconds, gives it up.
${entryPoint("take_lease(holder uuid, seconds int) returns boolean", WRITES, TAKE_LEASE)}

-- Discards a saved filter that is no longer valid, and the log with it.
${entryPoint("clear(holder uuid, log_room int) returns boolean", WRITES, CLEAR)}

${entryPoint("write_part(holder uuid, part int, base64 text) returns boolean", WRITES, WRITE_PART)}

${entryPoint("read_part(wanted uuid, part int) returns text", `stable ${GIVE_WAY}`, READ_PART)}

-- Makes the holder's parts the saved filter, and makes room in the log.
${entryPoint(
  `publish(target regclass, holder uuid, cursor json, new_scan uuid, new_details json,
  log_room int) returns boolean`,
  WRITES,
  PUBLISH,
)}`;
