import type { RedisServer } from "@maybeset/servers";

/** The longest that any one of the filter's commands has held the server, by its own slow log, in milliseconds. */
export async function slowestCommandMs(server: RedisServer): Promise<number> {
  const entries = (await server.call("SLOWLOG", "GET", -1)) as [number, number, number, string[]][];
  const scripts = entries.filter(([, , , [command]]) => /^eval/i.test(command));
  return scripts.reduce((most, [, , microseconds]) => Math.max(most, microseconds), 0) / 1000;
}
