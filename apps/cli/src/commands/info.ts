import { isInRedis } from "../address.js";
import { load } from "../filters/file.js";
import type { KeyOptions, ReportOptions } from "../options.js";
import { printFigures } from "../output/figures.js";

export default async function info(
  path: string,
  options: ReportOptions & KeyOptions,
): Promise<void> {
  const read = isInRedis(path) ? (await import("../redis/commands.js")).loadFromRedis : load;
  await printFigures(await read(path, options), options);
}
