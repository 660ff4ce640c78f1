import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { crawl, WAVE } from "../dist/crawl.js";
import { startSite } from "../dist/site.js";

const dist = join(import.meta.dirname, "../dist");

test("the example visits each page once, in two processes", () => {
  const output = `${execFileSync(process.execPath, [join(dist, "main.js")])}`;
  expect(Number(output.match(/stopped after (\d+)/)[1])).toBeLessThan(1500);
  expect(output).toContain("3000 pages in 3000 requests");
  // Seven links a page, of which 2999 were new.
  expect(output).toContain("saved 18001 repeat visits");
});

test("a crawler that is killed loses no page, and repeats at most one wave", async () => {
  const site = await startSite(2000);
  const folder = mkdtempSync(join(tmpdir(), "maybeset-crawler-"));
  onTestFinished(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, "frontier.json");

  const child = spawn(process.execPath, [join(dist, "crawler.js"), site.home, file]);
  const exited = once(child, "exit");
  await vi.waitUntil(() => site.visits.size > 300, { interval: 1, timeout: 60_000 });
  child.kill("SIGKILL");
  await exited;
  expect(site.visits.size).toBeLessThan(2000);

  await crawl(site.home, file, Infinity);
  expect(site.visits.size).toBe(2000);
  expect([...site.visits.values()].filter((count) => count > 1).length).toBeLessThanOrEqual(WAVE);
});
