import type { AnyFilter } from "@maybeset/variants";
import { isInRedis } from "../address.js";
import { load } from "../filters/file.js";
import type { KeyOptions, ReportOptions } from "../options.js";
import { printFigures } from "../output/figures.js";

export default async function info(
  path: string,
  options: ReportOptions & KeyOptions,
): Promise<void> {
  if (!isInRedis(path)) return printFigures(await load(path, options), options);
  const { withFilter } = await import("../redis/open.js");
  const filter = await withFilter(path, options, false, (shared) => shared.download());
  await printFigures(filter as AnyFilter, options);
}
