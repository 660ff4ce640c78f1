export type { Client, QueryFunction } from "./database.js";
export { FollowError, type Reason } from "./errors.js";
export { type FollowerStats, followTable, type TableFollower } from "./follower.js";
export type { TableKey } from "./keys/spelling.js";
export type { TableOptions } from "./options.js";
export { setupSql, teardownSql } from "./sql/setup.js";
