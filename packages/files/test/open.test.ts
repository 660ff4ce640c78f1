// What is particular to searching a file on disk. The search itself is tested in @maybeset/static.

import {
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadFilter, openFilter, saveFilter } from "@maybeset/files";
import { BloomFilter } from "@maybeset/standard";
import { StaticFilter } from "@maybeset/static";
import { afterAll, afterEach, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "maybeset-open-"));
const path = join(folder, "list.maybeset");
afterAll(() => rmSync(folder, { recursive: true }));

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);
const build = (keys, options = {}) =>
  StaticFilter.from(keys, { errorRate: 1e-6, seekable: true, ...options });
const refusal = (reason, text = "") =>
  expect.objectContaining({ reason, message: expect.stringMatching(`^${path}: .*${text}`) });

// No test may leave a file open. Only Linux lists them.
afterEach(() => {
  const targetOf = (fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`);
    } catch {
      return "";
    }
  };
  const open = process.platform === "linux" ? readdirSync("/proc/self/fd").map(targetOf) : [];
  expect(open.filter((target) => target.startsWith(folder))).toEqual([]);
});

test("it answers as the loaded filter does, for every form of batch", async () => {
  await saveFilter(path, build(ids(600_000), { errorRate: 0.01, seed: 3 }));
  const [loaded, list] = [await loadFilter(path), await openFilter(pathToFileURL(path))];
  const packed = { bytes: Buffer.from("17-1"), starts: [0, 2], ends: [2, 4] };
  for (const batch of [ids(100_000, 550_000), ["7", 8n, Buffer.from("x")], packed, []]) {
    expect((await list.hasBatch(batch)).join("")).toBe(loaded.hasBatch(batch).join(""));
  }
  expect([await list.has(5), await list.has("five")]).toEqual([true, false]);
  await expect(list.hasBatch("five")).rejects.toThrow("one key");
  await list.close();
});

test("it applies normalize, and needs the filter's secret", async () => {
  const secret = new Uint8Array(16).fill(1);
  await saveFilter(path, build(["Apple"], { secret, normalize: ["lowercase"] }));
  const list = await openFilter(path, { secret });
  expect(await list.hasBatch(["APPLE", "pear"])).toEqual(Uint8Array.of(1, 0));
  await list.close();
  await expect(openFilter(path)).rejects.toEqual(refusal("needs-secret"));
  const other = { secret: new Uint8Array(16) };
  await expect(openFilter(path, other)).rejects.toEqual(refusal("wrong-secret"));
});

test("what cannot be searched is refused, by its path", async () => {
  for (const filter of [
    build([1], { seekable: false }),
    BloomFilter.from([1], { errorRate: 0.1 }),
  ]) {
    await saveFilter(path, filter);
    await expect(openFilter(path)).rejects.toEqual(refusal("not-seekable", "--seekable"));
  }
  writeFileSync(path, build([1]).toBytes().subarray(0, -1));
  await expect(openFilter(path)).rejects.toEqual(refusal("cut-short"));
  await expect(openFilter(`${path}.missing`)).rejects.toMatchObject({ code: "ENOENT" });
  await expect(openFilter(folder)).rejects.toMatchObject({ code: "EISDIR" });
  await expect(openFilter(path, { secrets: 1 })).rejects.toThrow('unknown option "secrets"');
});

test.each([
  ["renamed over", (filter) => saveFilter(path, filter)],
  ["written over", (filter) => writeFileSync(path, filter.toBytes())],
])("the next lookup follows a file that is %s", async (_, replace) => {
  await replace(build(ids(5000)));
  const list = await openFilter(path);
  for (const count of [5001, 60_000, 2]) {
    await replace(build(ids(count, 1)));
    expect(await Promise.all([0, count].map(list.has))).toEqual([false, true]);
  }
  await list.close();
});

test("while the file is replaced again and again, a key of every version is never absent", async () => {
  await saveFilter(path, build(ids(20_000)));
  const list = await openFilter(path);
  let isReplacing = true;
  const answers = new Set();
  const asking = Array.from({ length: 8 }, async (_, i) => {
    while (isReplacing) answers.add(await list.has(i).catch(({ reason }) => reason));
  });
  for (let i = 1; i <= 10; i++) await saveFilter(path, build(ids(20_000 + 1000 * i)));
  isReplacing = false;
  await Promise.all(asking);
  // A lookup fails only if the file is replaced during both of its tries.
  answers.delete("damaged");
  expect([...answers]).toEqual([true]);
  expect(await list.has(29_999)).toBe(true);
  await list.close();
});

test("a file that is cut or removed is an error until it is back", async () => {
  await saveFilter(path, build(ids(5000)));
  const list = await openFilter(path);
  truncateSync(path, 200);
  await expect(list.has(1)).rejects.toEqual(refusal("cut-short"));
  rmSync(path);
  await saveFilter(path, build(ids(5000)));
  expect(await list.has(1)).toBe(true);
  rmSync(path);
  await expect(list.has(1)).rejects.toMatchObject({ code: "ENOENT" });
  await list.close();
});

test("close waits for the lookups under way, and refuses later ones", async () => {
  await saveFilter(path, build(ids(200_000)));
  const list = await openFilter(path);
  const lookup = list.hasBatch(ids(50));
  await Promise.all([list.close(), list.close()]);
  expect((await lookup).includes(0)).toBe(false);
  await expect(list.has(1)).rejects.toMatchObject({ code: "MAYBESET_CLOSED" });
});
