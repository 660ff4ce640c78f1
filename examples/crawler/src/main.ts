import { fork } from "node:child_process";
import { once } from "node:events";
import { startRedis, until } from "@maybeset/servers";
import { ensurePrograms } from "@maybeset/servers/programs";
import { startSite } from "./site.js";

ensurePrograms("redis-server");
const site = await startSite(3000);
const redis = await startRedis();
const startCrawler = () =>
  fork(new URL("crawler.js", import.meta.url), [site.home, `redis://127.0.0.1:${redis.port}`]);
const requests = (): number => [...site.visits.values()].reduce((sum, count) => sum + count, 0);

try {
  const crawlers = [startCrawler(), startCrawler(), startCrawler()];
  const ended = Promise.all(crawlers.map((crawler) => once(crawler, "exit")));
  await until("the crawl to be under way", () => site.visits.size >= 500);
  crawlers[0].kill("SIGKILL");
  console.log(`Three crawlers started. One was killed after ${site.visits.size} pages.`);
  await ended;
  const first = requests();
  console.log(`The others finished the site: ${site.visits.size} pages in ${first} requests.`);

  await once(startCrawler(), "exit");
  console.log(`A later crawl on the same day made ${requests() - first} requests.`);
} finally {
  site.close();
  await redis.stop();
}
