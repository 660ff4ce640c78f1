// One of several writing processes. It says when it is ready, and on a word adds its keys.

import { once } from "node:events";
import { ReplicatedFilter } from "@maybeset/redis";
import { connect } from "@maybeset/servers";
import { BATCH_KEYS, idsFrom, urlsOf } from "./urls.js";

const [port, first, count] = process.argv.slice(2).map(Number);
const { client, close } = await connect("ioredis", { port });
const filter = await ReplicatedFilter.open(client, "fleet", { timeoutMs: 60_000 });
const keys = urlsOf(idsFrom(first, count));
process.send?.("ready");
await once(process, "message");
const before = process.cpuUsage();
for (let from = 0; from < count; from += BATCH_KEYS) {
  await filter.addBatch(keys.slice(from, from + BATCH_KEYS));
}
const { user, system } = process.cpuUsage(before);
process.send?.(user + system);
await filter.close();
close();
process.disconnect();
