// The scripts know nothing of filters: they order entries and guard the snapshot. Each takes the
// keys in one order: pointer, log, snapshot, draft. The snapshot lock is stored in the pointer's
// `lease` fields. See docs/specs/replicated-format.md.

import { NOW, script } from "../../client/script.js";

/** The copy has read the whole log, and its entry, if any, is appended. */
export const CURRENT = 0;
/** The log goes on past this page. */
export const MORE = 1;
/** No call may be answered: copies are putting back what Redis lost. */
export const HELD = 2;
/** The log takes no more until there is a new snapshot. */
export const FULL = 3;
/** The log has been trimmed past the copy's position. */
export const BEHIND = 4;
/** The copy's position is not in the log, or a part is missing. */
export const LOST = 5;
export const DROPPED = 6;
export const NEWER = 7;

/** Long enough for every running copy to look at the log, twice over. */
export const HOLD_MS = 600;
/** How long a process waits before it tries again what Redis could not do. */
export const RETRY_MS = 25;
/** What an entry counts for besides its bytes. */
export const ENTRY_OFFSET = 64;

const PAGE_BYTES = 4 * 2 ** 20;
const PAGE_ENTRIES = 2000;
const TRIM_BYTES = 8 * 2 ** 20;

const PRELUDE = `
local pointer, log, snapshot, draft = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local head, held, format, dropped, last, due =
  unpack(redis.call('HMGET', pointer, 'head', 'held', 'format', 'dropped', 'last', 'due'))
if format and format ~= '1' then return {${NEWER}} end
local time = redis.call('TIME')
local micros = time[1] * 1e6 + time[2]
local now = math.floor(micros / 1000)
if held and tonumber(held) <= now then
  redis.call('HDEL', pointer, 'held')
  held = false
end
local function number(field) return tonumber(redis.call('HGET', pointer, field)) or 0 end
-- Redis 7.2.4 passes a round number to a command as 1e+8, so every number is passed as text.
local function text(value) return string.format('%d', value) end
local function offsetOf(id) return tonumber(string.match(id, '^%d+')) end
local function hold(ms)
  redis.call('HSET', pointer, 'format', '1', 'held', text(math.max(tonumber(held) or 0, now + ms)))
end
`;

/** The first argument is when the caller opened the filter. A later drop was a drop of that filter. */
const UNLESS_DROPPED = `
if dropped and tonumber(dropped) > tonumber(ARGV[1]) then return {${DROPPED}} end
`;

const IS_INTACT = `
local function snapshotAt()
  local at, parts = unpack(redis.call('HMGET', snapshot, 'at', 'parts'))
  return at and parts and redis.call('HLEN', snapshot) == parts + 5 and at
end
local function isIntact()
  local at = head and snapshotAt()
  return at and at == redis.call('HGET', pointer, 'snapshot')
    and redis.call('XLEN', log) == last - number('first') + 1
end
`;

/**
 * 0 if the position is the head, and calls may be answered. The write changes nothing, but a replica,
 * whose head may be stale, refuses it.
 */
export const IS_BEHIND = script(`
local found = redis.call('HMGET', KEYS[1], 'head', 'held')
return found[1] == ARGV[1] and not found[2] and redis.call('HDEL', KEYS[1], 'held') or 1
`);

/**
 * Takes the copy's position, then a mode and an entry. Gives the status, the time, whether the caller
 * should make a snapshot, when keys were last lost, and the ids and bytes of the entries that follow
 * the position. With nothing else to say, it gives only the time.
 */
export const SYNC = script(`${PRELUDE}${UNLESS_DROPPED}${IS_INTACT}
local at, mode, entry = ARGV[2], ARGV[3], ARGV[4]
local reply = {${CURRENT}, micros, 0, mode == 'check' and number('lost') or 0}
local sound = head and redis.call('EXISTS', log, snapshot) == 2 and (mode ~= 'check' or isIntact())
if sound and at ~= head then
  local from = offsetOf(at)
  if from < number('floor') then return {${BEHIND}} end
  local page = redis.call('XRANGE', log, text(from + 1), text(from + ${PAGE_BYTES}), 'COUNT', '${PAGE_ENTRIES}')
  sound = #page > 0
  for i, found in ipairs(page) do
    sound = sound and found[2][4] == at
    at = found[1]
    reply[2 * i + 3], reply[2 * i + 4] = at, found[2][6]
  end
end
if not sound then
  hold(${HOLD_MS})
  return {${LOST}}
end
if at ~= head then reply[1] = ${MORE}
elseif held then reply[1] = ${HELD}
elseif not entry then redis.call('HDEL', pointer, 'held')
else
  local offset = offsetOf(head)
  if offset >= tonumber(due) then
    if number('leaseUntil') <= now then reply[3] = 1 end
    if mode ~= 'force' and offset >= number('full') then
      reply[1] = ${FULL}
      return reply
    end
  end
  local id = string.format('%d-%d', offset + #entry + ${ENTRY_OFFSET}, micros)
  last = text(last + 1)
  redis.call('XADD', log, id, 'number', last, 'after', head, 'entry', entry)
  redis.call('HSET', pointer, 'head', id, 'last', last)
end
if #reply == 4 and reply[1] == ${CURRENT} and reply[3] + reply[4] == 0 then return micros end
return reply
`);

export const DESCRIBE = script(`${PRELUDE}${UNLESS_DROPPED}${IS_INTACT}
redis.call('HDEL', pointer, 'none')
local isAbsent = not head and redis.call('EXISTS', log, snapshot) == 0
local reply = {${CURRENT}, micros, dropped or '0', number('lost'), head or '', held and 1 or 0,
  isIntact() and 1 or 0, isAbsent and 1 or 0}
if snapshotAt() then reply[9] = redis.call('HMGET', snapshot, 'at', 'maker', 'parts', 'variant', 'state') end
return reply
`);

/** Nothing, if the snapshot has been replaced. */
export const READ_PART = script(`return redis.call('HGET', KEYS[3], ARGV[1])`);

/** A page of whatever is left in the log, from an offset on. */
export const READ_BROKEN_LOG = script(`
local reply = {}
local first = redis.call('XRANGE', KEYS[2], ARGV[1], '+', 'COUNT', '1')[1]
if not first then return reply end
local to = string.format('%d', string.match(first[1], '^%d+') + ${PAGE_BYTES})
for i, found in ipairs(redis.call('XRANGE', KEYS[2], first[1], to, 'COUNT', '${PAGE_ENTRIES}')) do
  reply[2 * i - 1], reply[2 * i] = found[1], found[2][6]
end
return reply
`);

export const HOLD = script(`${PRELUDE}${UNLESS_DROPPED}
hold(${HOLD_MS})
return {${CURRENT}}
`);

/** Takes a token, a duration and a purpose. */
export const TAKE_LOCK = script(`${PRELUDE}${UNLESS_DROPPED}
local token, ms, purpose = ARGV[2], ARGV[3], ARGV[4]
if redis.call('HGET', pointer, 'lease') == token then return {${CURRENT}} end
if number('leaseUntil') > now
  or purpose == 'snapshot' and (held or not head or offsetOf(head) < tonumber(due))
  or purpose == 'create' and (held or head or redis.call('EXISTS', log, snapshot) > 0)
then return {${HELD}} end
redis.call('HSET', pointer, 'format', '1', 'lease', token, 'leaseUntil', text(now + ms))
redis.call('UNLINK', draft)
if purpose == 'recover' then hold(ms) end
return {${CURRENT}}
`);

export const RELEASE_LOCK = script(`
if redis.call('HGET', KEYS[1], 'lease') ~= ARGV[1] then return 0 end
redis.call('UNLINK', KEYS[4])
return redis.call('HDEL', KEYS[1], 'lease', 'leaseUntil')
`);

/**
 * Follows each part of a draft. Lua takes a nanosecond for each byte that it is given, so parts are
 * written with a plain command. Their names hold the lock's token, so a late part replaces no other.
 */
export const KEEP_PART = script(`
local token, ms, field = unpack(ARGV)
if redis.call('HGET', KEYS[1], 'lease') ~= token then
  redis.call('HDEL', KEYS[4], field)
  return 0
end
${NOW}
redis.call('PEXPIRE', KEYS[4], string.format('%d', 10 * ms))
redis.call('HSET', KEYS[1], 'leaseUntil', string.format('%d', now + ms))
return 1
`);

/**
 * Makes the draft the snapshot, at a position in the log. To start a new log instead, the position
 * must still be the head, and a drop that Redis has lost is put back. Gives the snapshot's position.
 */
export const COMMIT = script(`${PRELUDE}
local token, purpose, at, parts, variant, state, dueBytes, fullBytes, lastDrop = unpack(ARGV)
if redis.call('HGET', pointer, 'lease') ~= token or redis.call('HLEN', draft) ~= tonumber(parts) then
  return {${LOST}}
end
for part = 0, parts - 1 do
  if redis.call('HEXISTS', draft, token .. ':' .. part) == 0 then return {${LOST}} end
end
if purpose == 'snapshot' then
  local next = at ~= head and redis.call('XRANGE', log, text(offsetOf(at) + 1), '+', 'COUNT', '1')[1]
  if held or not (at == head or next and next[2][4] == at) then return {${LOST}} end
else
  if at ~= (head or '') then return {${LOST}} end
  at = string.format('0-%d', micros)
  redis.call('UNLINK', log)
  redis.call('XADD', log, at, 'number', '0', 'after', '', 'entry', '')
  redis.call('HSET', pointer, 'head', at, 'first', '0', 'last', '0', 'floor', '0')
  if held then redis.call('HSET', pointer, 'held', text(now + ${HOLD_MS})) end
  if tonumber(lastDrop) > (tonumber(dropped) or 0) then redis.call('HSET', pointer, 'dropped', lastDrop) end
end
redis.call('UNLINK', snapshot)
redis.call('HSET', draft, 'at', at, 'maker', token, 'parts', parts, 'variant', variant, 'state', state)
redis.call('PERSIST', draft)
redis.call('RENAME', draft, snapshot)
local offset = offsetOf(at)
redis.call('HSET', pointer, 'snapshot', at, 'due', text(offset + dueBytes), 'full', text(offset + fullBytes))
redis.call('HDEL', pointer, 'lease', 'leaseUntil')
return {${CURRENT}, at}
`);

/** Trims a stretch of the log, towards so many bytes before the snapshot. */
export const TRIM = script(`${PRELUDE}${IS_INTACT}
if not isIntact() then return {${CURRENT}} end
local floor, target = number('floor'), offsetOf(snapshotAt()) - ARGV[1]
if target <= floor then return {${CURRENT}} end
local to = math.min(target, floor + ${TRIM_BYTES})
local kept = redis.call('XRANGE', log, text(to), '+', 'COUNT', '1')[1][2]
redis.call('XTRIM', log, 'MAXLEN', text(last - kept[2] + 1))
redis.call('HSET', pointer, 'first', kept[2], 'floor', text(offsetOf(kept[4])))
return {to < target and ${MORE} or ${CURRENT}}
`);

/**
 * What stays is the time of the drop, by which copies tell it from a loss. That time is after the
 * last entry's, even if the server's clock has gone back.
 */
export const DROP = script(`${PRELUDE}${UNLESS_DROPPED}
redis.call('UNLINK', pointer, log, snapshot, draft)
local headTime = head and math.floor(string.match(head, '%d+$') / 1000) or 0
local at = math.max(now, headTime + 1, (tonumber(dropped) or 0) + 1)
redis.call('HSET', pointer, 'format', '1', 'dropped', text(at))
return {${CURRENT}}
`);

/** Notes that keys were lost for good, for every copy to find at its next check. */
export const RECORD_LOSS = script(`${PRELUDE}${UNLESS_DROPPED}
redis.call('HSET', pointer, 'format', '1', 'lost', text(math.max(now, number('lost') + 1)))
return {${CURRENT}}
`);
