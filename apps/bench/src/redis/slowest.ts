import type { RedisServer } from "@maybeset/servers";

/** The longest that any one command has held the server, by its own slow log, in milliseconds. */
export async function slowestCommandMs(server: RedisServer): Promise<number> {
  const entries = (await server.call("SLOWLOG", "GET", -1)) as [number, number, number][];
  return entries.reduce((most, [, , microseconds]) => Math.max(most, microseconds), 0) / 1000;
}
