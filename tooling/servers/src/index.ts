export { CLIENTS, type Client, type ClientName, connect } from "./clients.js";
export { type RedisCluster, startCluster } from "./cluster.js";
export { type NginxServer, startNginx } from "./nginx.js";
export { type PostgresServer, startPgBouncer, startPostgres } from "./postgres.js";
export { type RedisServer, startRedis, startReplica } from "./redis.js";
export { type Relay, startRelay } from "./relay.js";
export { until } from "./until.js";
