import { existsSync } from "node:fs";
import { autosaveFilter, loadFilter, saveFilter, updateFilter } from "@maybeset/files";
import { loadKind } from "@maybeset/variants";
import { expect } from "vitest";
import { filterOf, it } from "./writers.ts";

const secret = new Uint8Array(16).fill(7);
const errorRate = 1e-9;

it("loads and updates a keyed filter with its secret only", async ({ path }) => {
  const kind = await loadKind("cuckoo");
  const create = () => kind.create({ errorRate, secret });
  for (const key of ["a", "b"]) await updateFilter(path, (f) => f.add(key), { create, secret });
  expect([...(await loadFilter(path, { secret })).hasBatch(["a", "b", "c"])]).toEqual([1, 1, 0]);
  await expect(loadFilter(path)).rejects.toMatchObject({ reason: "needs-secret" });
  const wrong = updateFilter(path, () => {}, { secret: secret.with(0, 8) });
  await expect(wrong).rejects.toMatchObject({ reason: "wrong-secret" });
});

it("does not save a new filter that lacks the secret", async ({ path }) => {
  const saving = updateFilter(path, () => {}, { create: () => filterOf(), secret });
  await expect(saving).rejects.toMatchObject({ reason: "wrong-secret" });
  expect(existsSync(path)).toBe(false);
});

const DAY = 86_400_000;
const creating = ({ variant = "windowed", ...options }) => ({
  create: async () => (await loadKind(variant)).create({ errorRate, windowMs: DAY, ...options }),
});

it.for([
  [{ windowMs: 7 * DAY }, "has windowMs 86400000, but create asks for 604800000"],
  [{ variant: "cuckoo" }, "is a windowed filter, but create asks for a cuckoo one"],
  [{ normalize: ["trim"] }, "has normalize [], but create asks for normalize [trim]"],
  [{ errorRate: 1e-10 }, "has errorRate 1e-9, but create asks for errorRate 1e-10"],
  [{ secret }, "has no secret, but create asks for one"],
])("refuses a stored filter when create asks for %o", async ([asked, cause], { path }) => {
  await updateFilter(path, (filter) => filter.add("a"), creating({}));
  const refusal = { code: "MAYBESET_MISMATCH", message: expect.stringContaining(cause) };
  await expect(autosaveFilter(path, creating(asked))).rejects.toMatchObject(refusal);
  await expect(updateFilter(path, () => {}, creating(asked))).rejects.toMatchObject(refusal);
  for (const options of [{}, creating({ errorRate: 0.01, seed: 7 })]) {
    expect((await updateFilter(path, () => {}, options)).has("a")).toBe(true);
  }
});

it("gives a windowed filter the caller's clock", async ({ path }) => {
  const kind = await loadKind("windowed");
  await saveFilter(path, kind.from(["a"], { errorRate, windowMs: 1000, now: () => 5000 }));
  expect((await loadFilter(path, { now: () => 5999 })).has("a")).toBe(true);
  expect((await loadFilter(path, { now: () => 6200 })).has("a")).toBe(false);
});

it("loads a static filter, and refuses to update it", async ({ path }) => {
  await saveFilter(path, (await loadKind("static")).from(["a"], { errorRate }));
  expect((await loadFilter(path)).has("a")).toBe(true);
  await expect(updateFilter(path, () => {})).rejects.toThrow("takes no more keys");
});
