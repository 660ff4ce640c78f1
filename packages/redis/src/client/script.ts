import { createHash } from "node:crypto";

export interface Script {
  readonly source: string;
  readonly sha: string;
}

export function script(source: string): Script {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}

/** Lets a script that barely takes memory run on a server that has none left. */
export const EVEN_WHEN_FULL = "#!lua flags=allow-oom";

/**
 * Refuses to run on a replica, and sets `replid`. Redis changes its replication id whenever it
 * restarts or is promoted, which is every time that it can have gone back to an earlier state.
 * Clients look for the word READONLY to learn that they should reconnect after a failover.
 */
export const ON_PRIMARY = `
local info = redis.pcall('INFO', 'replication')
if type(info) == 'table' then
  return redis.error_reply('ERR the script cannot run INFO, for which an ACL needs +info: ' .. info.err)
end
local _, replidAt = string.find(info, 'master_replid:', 1, true)
if not replidAt then return redis.error_reply('UNSUPPORTED INFO replication has no master_replid') end
if not string.find(info, 'role:master', 1, true) then
  return redis.error_reply('READONLY this server is a replica')
end
local replid = string.sub(info, replidAt + 1, replidAt + 40)
`;

/** Sets `now`, in milliseconds by the server's clock. */
export const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
`;
