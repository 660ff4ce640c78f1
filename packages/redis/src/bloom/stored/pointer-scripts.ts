// The scripts that touch the pointer, KEYS[1]. Each replies with the pointer as it then stands.

import { EVEN_WHEN_FULL, NOW, ON_PRIMARY, script } from "../../client/script.js";
import { DIGEST_FORMAT, FORMAT_VERSION, HASHER_FORMAT } from "./generation.js";

export const INTENT_PREFIX = "intent:";
export const DOUBT_PREFIX = "doubt:";
/** Recorded by a guard whose write could not reach a generation, because that has another key form. */
export const KEY_FORM_DOUBT = "doubt:key-form";

const OPEN = `${ON_PRIMARY}${NOW}
local key = KEYS[1]
local kind = redis.call('TYPE', key).ok
local function get(field) return kind == 'hash' and redis.call('HGET', key, field) end
local function fields()
  local reply = redis.call('TYPE', key).ok == 'hash' and redis.call('HGETALL', key) or {}
  table.insert(reply, 'now')
  table.insert(reply, string.format('%.0f', now))
  return reply
end
local format = get('format') or '${FORMAT_VERSION}'
if format ~= '${FORMAT_VERSION}' and format ~= '${HASHER_FORMAT}' and format ~= '${DIGEST_FORMAT}' then return fields() end
-- The old replication id is erased, or a slot that moved away and back would be trusted again.
if (get('replid') or replid) ~= replid then redis.call('HDEL', key, 'replid') end
`;

const OPEN_TO_WRITE = `${EVEN_WHEN_FULL}${OPEN}
if kind ~= 'hash' then redis.call('DEL', key) end
`;

/** Stores the lowest format whose readers would get right answers. Others then refuse the filter. */
const STORE_FORMAT = `
local named = (get('next') or '') .. (get('current') or '') .. (get('previous') or '')
local hashed = string.find(named, '"normalize"') or string.find(named, '"secretCheck"')
local digests = string.find(named, '"keyForm"') or get('${KEY_FORM_DOUBT}')
redis.call('HSET', key, 'format', digests and '${DIGEST_FORMAT}' or hashed and '${HASHER_FORMAT}' or '${FORMAT_VERSION}')
`;

/** With no "#!lua" line, so that it runs on a primary that is refusing writes. */
export const READ = script(`${OPEN} return fields()`);

/** ARGV: token, milliseconds. Takes the lease unless somebody else holds it. */
export const ACQUIRE = script(`${OPEN_TO_WRITE}
if not get('replid') then
  if get('current') then redis.call('HSET', key, 'doubted', '1') end
  redis.call('HSET', key, 'format', format, 'replid', replid, 'unsettled', '1')
elseif get('lease') ~= ARGV[1] and (tonumber(get('leaseUntil')) or 0) > now then
  return fields()
end
redis.call('HSET', key, 'lease', ARGV[1], 'leaseUntil', now + ARGV[2])
return fields()
`);

/**
 * ARGV: token, milliseconds, a time before which ended intents and doubts are dropped, then fields and
 * values, where an empty value deletes. Does nothing unless the token still holds the lease.
 */
export const UPDATE = script(`${OPEN_TO_WRITE}
if not get('replid') or get('lease') ~= ARGV[1] then return fields() end
redis.call('HSET', key, 'leaseUntil', now + ARGV[2])
for _, field in ipairs(redis.call('HKEYS', key)) do
  if string.find(field, '^${INTENT_PREFIX}') or string.find(field, '^${DOUBT_PREFIX}') then
    local late = string.match(field, '^${INTENT_PREFIX}%x+:(%d+)$') or 0
    if (tonumber(get(field)) or 0) + late < tonumber(ARGV[3]) then redis.call('HDEL', key, field) end
  end
end
for i = 4, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', key, ARGV[i])
  else redis.call('HSET', key, ARGV[i], ARGV[i + 1]) end
end
${STORE_FORMAT}
return fields()
`);

/** ARGV: an intent's or a doubt's field, and the milliseconds until it ends, or nothing to withdraw it. */
export const RECORD = script(`${OPEN_TO_WRITE}
local field = ARGV[1]
if ARGV[2] then redis.call('HSET', key, field, now + ARGV[2]) else redis.call('HDEL', key, field) end
if field == '${KEY_FORM_DOUBT}' then ${STORE_FORMAT} end
return fields()
`);

/** Replies with the pointer as it was. */
export const DELETE = script(`${OPEN_TO_WRITE}
local before = fields()
redis.call('DEL', key)
return before
`);
