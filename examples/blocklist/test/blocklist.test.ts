import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BloomFilter } from "@maybeset/standard";
import { expect, onTestFinished, test } from "vitest";
import { Blocklist } from "../dist/blocklist.js";
import { Client } from "../dist/client.js";
import { serve } from "../dist/server.js";

test("the example blocks exactly the spam, and asks the server about little else", () => {
  const output = `${execFileSync(process.execPath, [join(import.meta.dirname, "../dist/main.js")])}`;
  expect(output).toContain("checked 100000 messages and blocked 500.");
  expect(Number(output.match(/saved (\d+) requests/)[1])).toBeGreaterThan(99_350);
});

test("repeated blocks and needless unblocks leave the filter of just the table's senders", () => {
  const list = new Blocklist(1000);
  for (let i = 0; i < 2000; i++) list.block(`spam${i % 1000}`);
  // Enough strangers that some are false positives.
  for (let i = 0; i < 50_000; i++) list.unblock(`friend${i}`);
  for (let i = 0; i < 200; i++) list.unblock(`spam${i % 100}`);
  expect(list.table.size).toBe(900);
  const expected = BloomFilter.from(list.table, { capacity: 1000, errorRate: 0.001 });
  expect(BloomFilter.fromBytes(list.snapshot()).equals(expected)).toBe(true);
});

test("a client sees an unblock at once, and a block when it connects again", async () => {
  const list = new Blocklist(100);
  const [first, second] = ["a+b&c=d@mail.example", "é@mail.example"];
  list.block(first);
  const server = await serve(list);
  onTestFinished(server.close);
  const client = await Client.connect(server.url);
  expect(await client.isBlocked(first)).toBe(true);

  list.unblock(first);
  list.block(second);
  expect(await client.isBlocked(first)).toBe(false);
  expect(await (await Client.connect(server.url)).isBlocked(second)).toBe(true);
});
