import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Blocklist } from "../dist/blocklist.js";
import { Client } from "../dist/client.js";
import { serve } from "../dist/server.js";

test("the example blocks exactly the spam, and asks the server about little else", () => {
  const output = `${execFileSync(process.execPath, [join(import.meta.dirname, "../dist/main.js")])}`;
  expect(output).toContain("checked 100000 messages and blocked 500.");
  expect(Number(output.match(/saved (\d+) requests/)[1])).toBeGreaterThan(99_350);
});

test("the download depends on the table's senders alone, and not on how they got there", () => {
  const [list, direct] = [new Blocklist(), new Blocklist()];
  for (let i = 0; i < 2000; i++) list.block(`spam${i % 1000}`);
  const before = list.snapshot();
  for (let i = 0; i < 200; i++) list.unblock(`spam${i % 100}`);
  for (let i = 999; i >= 100; i--) direct.block(`spam${i}`);
  expect(list.snapshot()).not.toEqual(before);
  expect(list.snapshot()).toEqual(direct.snapshot());
});

test("a client sees an unblock at once, and a block when it connects again", async () => {
  const list = new Blocklist();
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
