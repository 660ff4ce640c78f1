import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const program = fileURLToPath(new URL("./siblings.js", import.meta.url));
const run = (how, env) =>
  spawnSync(process.execPath, [program, how], { encoding: "utf8", env: { ...process.env, ...env } })
    .stdout;

test.each([
  ["a cluster's worker", "cluster", {}],
  ["a cluster's primary", "primary", {}],
  ["a worker thread", "thread", {}],
  ["one of PM2's instances", "alone", { pm_id: "0", NODE_APP_INSTANCE: "0", instances: "3" }],
])("singleProcessFilter is refused in %s, and names what to use", (_, how, env) => {
  expect(run(how, env)).toMatch(/^MAYBESET_NOT_SINGLE_PROCESS .*RedisBloomFilter/);
});

test("it is accepted in PM2's only instance", () => {
  expect(run("alone", { pm_id: "4", NODE_APP_INSTANCE: "0", instances: "1" })).toBe("accepted");
});
