// The scripts that touch regions. ARGV[1] is always the generation's identity, and each script checks
// a region's header in the same step as its bits. None of them knows how a key maps to bits.

import { EVEN_WHEN_FULL, NOW, ON_PRIMARY, script } from "../../client/script.js";
import {
  BLOCK_BYTES,
  BLOCKS_AT,
  HEADER_BYTES,
  REPLID_AT,
  SET_BITS_AT,
  STATE_AT,
} from "./generation.js";

/** What a script found a region to be. The first three are also stored, in its header. */
export const BUILDING = 1;
export const READY = 2;
export const RETIRED = 3;
export const EVICTED = 4;
export const ROLLED_BACK = 5;
export const DAMAGED = 6;
/** Of a key only: it was new, and its region had no room. */
export const REFUSED = 7;
/** Of a key only: its command failed, so that nothing is known. */
export const FAILED = 8;

/** Outlasts the wait between two pieces of a region. */
const SCRATCH_MS = 600_000;

const OPEN = `${ON_PRIMARY}
local call, identity = redis.call, ARGV[1]
local function header(state) return identity .. replid .. string.char(state) end
local ready = header(${READY})
local function stateOf(key)
  local head = redis.pcall('GETRANGE', key, '0', '${STATE_AT}')
  if head == ready then return ${READY} end
  if head == '' then return ${EVICTED} end
  if type(head) == 'table' then
    if not string.find(head.err, 'WRONGTYPE', 1, true) then error(head) end
    return ${DAMAGED}
  end
  if string.sub(head, 1, ${REPLID_AT}) ~= identity then return ${DAMAGED} end
  if head == header(${BUILDING}) then return ${BUILDING} end
  if head == header(${RETIRED}) then return ${RETIRED} end
  return ${ROLLED_BACK}
end
local length = ${HEADER_BYTES} + ${BLOCK_BYTES} * struct.unpack('<I2', identity, ${BLOCKS_AT + 1})
local function wholeStateOf(key)
  local state = stateOf(key)
  if state == ${EVICTED} or state == ${DAMAGED} or call('STRLEN', key) == length then return state end
  return ${DAMAGED}
end
local function setBitsOf(key)
  return (struct.unpack('<I4', call('GETRANGE', key, '${SET_BITS_AT}', '${SET_BITS_AT + 3}')))
end
local function storeSetBits(key, count)
  call('SETRANGE', key, '${SET_BITS_AT}', struct.pack('<I4', count))
end
`;

/** For the scripts that take one region, KEYS[1]. */
const OPEN_ONE = `${OPEN}
local key = KEYS[1]
local state = wholeStateOf(key)
local function create(state)
  call('SETRANGE', key, length - 1, '\\0')
  call('SETRANGE', key, 0, header(state))
end
`;

/**
 * KEYS: regions. ARGV[2]: for each, a count and that many byte ranges. Replies with the regions'
 * states, then the ranges of the ready ones end to end, in pieces.
 */
export const FETCH = script(`#!lua flags=no-writes${OPEN}
local plan, at = cmsgpack.unpack(ARGV[2]), 1
local states, ranges, count = {}, {}, 0
for region, key in ipairs(KEYS) do
  local last = at + 2 * plan[at]
  states[region] = stateOf(key)
  if states[region] == ${READY} then
    for i = at + 1, last, 2 do
      count = count + 1
      ranges[count] = call('GETRANGE', key, plan[i], plan[i + 1])
    end
  end
  at = last + 1
end
-- Lua hashes every string that it makes, and builds a long one in several steps.
local reply = { string.char(unpack(states)) }
for i = 1, count, 128 do reply[#reply + 1] = table.concat(ranges, '', i, math.min(i + 127, count)) end
return reply
`);

const WORDS = Array.from({ length: 16 }, (_, i) => `words[${i + 1}]`).join(", ");

/**
 * KEYS: regions, then the first one's receipts if ARGV[6] is given. ARGV[2]: for each region a count
 * of keys; for each run of a key its block's byte range, its number of probes, and a word and a bit
 * for each. ARGV[3]: runs for a key. ARGV[4]: the set bits past which a region refuses new keys.
 * ARGV[5]: "1" to write also where no answer can be given. ARGV[6..8]: the receipt's lane, serial
 * number and milliseconds. Replies with a byte for each key, twice its region's state plus one if
 * it was absent, and a second element if that came from a receipt.
 */
export const ADD = script(`${EVEN_WHEN_FULL}${OPEN}
local runs, limit, evenIfUnready = tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5] == '1'
local lane, serial = ARGV[6], tonumber(ARGV[7])
local receipts = lane and KEYS[#KEYS]
local receipt = lane and call('HGET', receipts, lane)
if receipt and struct.unpack('<d', receipt) == serial then return { string.sub(receipt, 17), '' } end

local plan, at = cmsgpack.unpack(ARGV[2]), 1
local decode, encode, BLOCK = struct.unpack, struct.pack, '<IIIIIIIIIIIIIIII'
local words, masks, codes, count, changed = {}, {}, {}, 0, false
for i = 0, 31 do masks[i] = 2 ^ i end
for region = 1, lane and #KEYS - 1 or #KEYS do
  local key = KEYS[region]
  local state = wholeStateOf(key)
  local reads = state ~= ${EVICTED} and state ~= ${DAMAGED}
  local writes = state == ${READY} or evenIfUnready and reads and state ~= ${RETIRED}
  -- The old replication id is erased, or a slot that moved away and back would be trusted again.
  if state == ${ROLLED_BACK} then call('SETRANGE', key, ${REPLID_AT}, string.rep('0', 40)) end
  local before = reads and setBitsOf(key) or 0
  local setBits, keys = before, plan[at]
  at = at + 1
  for _ = 1, keys do
    local absent, sets = 0, writes and setBits <= limit
    for _ = 1, runs do
      local last = at + 2 + 2 * plan[at + 2]
      if reads then
        ${WORDS} = decode(BLOCK, (call('GETRANGE', key, plan[at], plan[at + 1])))
        local fresh = 0
        for i = at + 3, last, 2 do
          local index, mask = plan[i], masks[plan[i + 1]]
          local word = words[index]
          -- Arithmetic, since a call to the bit library costs several times as much.
          if word % (mask + mask) < mask then words[index], fresh = word + mask, fresh + 1 end
        end
        if fresh > 0 then
          absent = 1
          if sets then
            call('SETRANGE', key, plan[at], encode(BLOCK, ${WORDS}))
            setBits = setBits + fresh
          end
        end
      end
      at = last + 1
    end
    count = count + 1
    codes[count] = 2 * (absent == 1 and writes and not sets and ${REFUSED} or state) + absent
  end
  if setBits > before then
    storeSetBits(key, setBits)
    changed = true
  end
end
local reply = string.char(unpack(codes))

-- An add that changed nothing gives the same answers when it is run again.
if lane and changed then
  ${NOW}
  if call('HSET', receipts, lane, encode('<dd', serial, now + ARGV[8]) .. reply) == 1 then
    local sample = call('HRANDFIELD', receipts, 4, 'WITHVALUES')
    for i = 1, #sample, 2 do
      if decode('<d', sample[i + 1], 9) < now then call('HDEL', receipts, sample[i]) end
    end
  end
  if call('PTTL', receipts) < tonumber(ARGV[8]) then call('PEXPIRE', receipts, ARGV[8]) end
end
return { reply }
`);

/** This and RESTORE are the only scripts that make a region. An add never does. */
export const CREATE = script(`#!lua${OPEN_ONE}
if state == ${EVICTED} then create(${BUILDING}) end
return { stateOf(key) }
`);

/**
 * KEYS[2]: scratch. ARGV[2]: an offset into the bits. ARGV[3]: a piece of them, to merge later. Only
 * the first piece makes the scratch, so that one which is evicted halfway stays missing.
 */
export const STAGE = script(`#!lua${OPEN_ONE}
if ARGV[2] == '0' then call('SETRANGE', KEYS[2], length - 1, '\\0') end
if call('PEXPIRE', KEYS[2], ${SCRATCH_MS}) == 1 then
  call('SETRANGE', KEYS[2], ${HEADER_BYTES} + ARGV[2], ARGV[3])
end
return { state }
`);

/**
 * KEYS[2]: scratch, if there is one. Merges it by OR, which keeps the adds made meanwhile, and marks
 * the region ready. Replies with its state and set bits.
 */
export const SEAL = script(`#!lua${OPEN_ONE}
if state == ${BUILDING} then
  if KEYS[2] then
    if call('EXISTS', KEYS[2]) == 0 then return { ${EVICTED} } end
    call('BITOP', 'OR', key, key, KEYS[2])
    call('DEL', KEYS[2])
    storeSetBits(key, call('BITCOUNT', key, ${HEADER_BYTES}, -1))
  end
  call('SETRANGE', key, 0, ready)
  state = ${READY}
end
return { state, state == ${READY} and setBitsOf(key) or 0 }
`);

/** Makes a region read-only. It can then still show whether a key had been added before the swap. */
export const RETIRE = script(`${EVEN_WHEN_FULL}${OPEN_ONE}
if state == ${READY} then call('SETRANGE', key, 0, header(${RETIRED})) end
return { state }
`);

/** Marks a region as ready again, or starts it afresh if it is gone. */
export const RESTORE = script(`#!lua${OPEN_ONE}
if state == ${EVICTED} or state == ${DAMAGED} then
  call('DEL', key)
  create(${READY})
end
call('SETRANGE', key, 0, ready)
return { ${READY} }
`);

/** Replies with the state and set bits. */
export const INSPECT = script(`#!lua flags=no-writes${OPEN_ONE}
return { state, state == ${READY} and setBitsOf(key) or 0 }
`);

/** ARGV[2]: an offset into the bits. ARGV[3]: a length. Replies with the state and that piece. */
export const READ_BITS = script(`#!lua flags=no-writes${OPEN_ONE}
local first = ${HEADER_BYTES} + ARGV[2]
return { state, state == ${READY} and call('GETRANGE', key, first, first + ARGV[3] - 1) or '' }
`);

export const UNLINK = script(`${EVEN_WHEN_FULL}
return redis.call('UNLINK', unpack(KEYS))
`);
