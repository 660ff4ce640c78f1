import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import prettyBytes from "pretty-bytes";
import { type Cell, Store } from "./store.js";

const SEGMENTS = 20;
const ROWS = 500;
const LOOKUPS = 1000;

const cellsOf = (id: number): Cell[] => [
  [`user:${id}`, "name", `User ${id}`],
  [`user:${id}`, "email", `user${id}@mail.example`],
];

const lookups: Record<string, (store: Store, id: number) => Promise<unknown>> = {
  "Present cells": (store, id) => store.get(`user:${id}`, "email"),
  "Absent columns": (store, id) => store.get(`user:${id}`, "phone"),
  "Absent rows": async (store, id) => (await store.getRow(`visitor:${id}`)).size,
};

const folder = await mkdtemp(join(tmpdir(), "maybeset-segments-"));
try {
  const writer = await Store.open(folder);
  for (let segment = 0; segment < SEGMENTS; segment++) {
    await writer.write(Array.from({ length: ROWS }, (_, i) => cellsOf(segment * ROWS + i)).flat());
  }
  const bytes = writer.filters.reduce((sum, filter) => sum + filter.byteLength, 0);
  console.log(`${SEGMENTS} segments of ${ROWS} rows, with ${prettyBytes(bytes)} of filters.`);

  for (const [name, lookUp] of Object.entries(lookups)) {
    const store = await Store.open(folder);
    let found = 0;
    for (let i = 0; i < LOOKUPS; i++) {
      if (await lookUp(store, (i * SEGMENTS * ROWS) / LOOKUPS)) found++;
    }
    console.log(
      `${name}: found ${found} of ${LOOKUPS}. ` +
        `The filters saved ${store.skipped} of ${store.skipped + store.reads} disk reads.`,
    );
  }
} finally {
  await rm(folder, { recursive: true });
}
