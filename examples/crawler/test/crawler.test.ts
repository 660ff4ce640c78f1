import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { startRedis, until } from "@maybeset/servers";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { crawl, WAVE } from "../dist/crawl.js";
import { startSite } from "../dist/site.js";

test("a crawler that is killed loses no page, and at most one wave is repeated", () => {
  const main = join(import.meta.dirname, "../dist/main.js");
  const output = `${execFileSync(process.execPath, [main])}`;
  expect(Number(output.match(/killed after (\d+)/)[1])).toBeLessThan(3000);
  expect(Number(output.match(/3000 pages in (\d+) requests/)[1])).toBeLessThanOrEqual(3000 + WAVE);
  expect(output).toContain("on the same day made 0 requests");
});

test("a page is fetched again once its window has passed", async () => {
  const windowMs = 1000;
  const site = await startSite(1);
  const server = await startRedis();
  const redis = new Redis(server.port, "127.0.0.1");
  onTestFinished(() => {
    redis.disconnect();
    site.close();
    return server.stop();
  });
  const start = Date.now();
  await until("a second visit", async () => {
    await crawl(redis, site.home, windowMs);
    return [...site.visits.values()][0] === 2;
  });
  expect(Date.now() - start).toBeGreaterThanOrEqual(windowMs);
});
