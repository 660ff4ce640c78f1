import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { publicPackages } from "@maybeset/build/workspace";
import { execa } from "execa";
import { expect } from "vitest";
import { env } from "./consumers.js";

/** Needs `withServers`. */
export async function expectCommand(project: string) {
  const maybeset = async (args: string, input = "") => {
    const bin = join(project, "node_modules/.bin/maybeset");
    return (await execa(bin, args.split(" "), { cwd: project, input })).stdout;
  };
  expect(await maybeset("--version")).toBe(publicPackages()[0].packageJson.version);
  expect(await maybeset("dedupe", "a\nb\na\n")).toBe("a\nb");
  expect(await maybeset("dedupe --state seen.bloom", "a\n")).toBe("a");
  expect(await maybeset("dedupe --state seen.bloom", "a\nb\n")).toBe("b");

  await maybeset("build --variant counting --capacity 9 -o one.bloom", "a\nb\n");
  await maybeset("add one.bloom", "c\n");
  await maybeset("delete one.bloom", "a\n");
  await maybeset("merge one.bloom one.bloom -o two.bloom");
  expect(await maybeset("check two.bloom", "a\nb\nc\n")).toBe("b\nc");
  expect(await maybeset("info two.bloom")).toMatch(/counting/i);
  expect(await maybeset("plan --capacity 1M")).toMatch(/scalable/i);

  // These reach outside the main bundle: for the worker's script, and for the Redis client.
  writeFileSync(join(project, "large.txt"), `${"a".repeat(999)}\n`.repeat(20_000));
  expect(await maybeset("dedupe large.txt")).toHaveLength(999);
  const shared = `dedupe --state ${env.REDIS_URL}/0#${randomUUID()}`;
  expect(await maybeset(shared, "a\n")).toBe("a");
  expect(await maybeset(shared, "a\nb\n")).toBe("b");
}
