import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import prettyBytes from "pretty-bytes";
import { loadFrontier } from "./crawl.js";
import { startSite } from "./site.js";

const site = await startSite(3000);
const folder = await mkdtemp(join(tmpdir(), "maybeset-crawler-"));
const file = join(folder, "frontier.json");
const crawler = fileURLToPath(new URL("crawler.js", import.meta.url));
const runCrawler = (...waves: string[]): Promise<unknown> =>
  promisify(execFile)(process.execPath, [crawler, site.home, file, ...waves]);

try {
  await runCrawler("25");
  console.log(`The first process stopped after ${site.visits.size} pages.`);
  await runCrawler();
  const requests = [...site.visits.values()].reduce((sum, count) => sum + count);
  console.log(`A second one finished the site: ${site.visits.size} pages in ${requests} requests.`);

  const { seen, repeats } = await loadFrontier(file);
  const urls = [...site.visits.keys()].map((path) => new URL(path, site.home)).join("");
  console.log(
    `The filter saved ${repeats} repeat visits. It takes ${prettyBytes(seen.byteLength)}, ` +
      `where the text of the URLs alone takes ${prettyBytes(urls.length)}.`,
  );
} finally {
  site.close();
  await rm(folder, { recursive: true });
}
