import { load } from "../filters/file.js";
import type { KeyOptions, ReportOptions } from "../options.js";
import { printFigures } from "../output/figures.js";

export default async function info(
  path: string,
  options: ReportOptions & KeyOptions,
): Promise<void> {
  await printFigures(await load(path, options), options);
}
