// Prints the runtime's name, and a digest of the bytes of each of many filters. Every runtime
// must print the same digests.

import { type Filter, type Key, planLayout } from "@maybeset/core";
import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";

const CAPACITY = 3000;
const ERROR_RATES = [0.5, 0.1, 0.01, 1e-3, 1e-6, 1e-9, 1e-12];

const KEYS: Record<string, (i: number) => Key> = {
  ascii: (i) => `${i}`.padEnd(i % 300, "abc/"),
  unicode: (i) => `${"é中😀".repeat(i % 40)}${i}`,
  "lone surrogates": (i) => `\udc00${i}${"x".repeat(i % 50)}\ud83d`,
  bytes: (i) => Uint8Array.from({ length: i % 70 }, (_, at) => i * 31 + at),
  numbers: (i) => (i - 1500) ** 3 * 1000,
  bigints: (i) => BigInt(i - 1500) ** 9n,
};

const FILTERS: Record<string, (options: { errorRate: number; seed: number }) => Filter> = {
  standard: (options) => new BloomFilter({ ...options, capacity: CAPACITY }),
  shared: (options) => new BloomFilter({ ...options, capacity: CAPACITY, shared: true }),
  counting: (options) => new CountingBloomFilter({ ...options, capacity: CAPACITY }),
  scalable: (options) => new ScalableBloomFilter({ ...options, capacity: 100 }),
};

const digests: Record<string, string> = {};

async function record(name: string, content: Uint8Array | object): Promise<void> {
  const bytes =
    content instanceof Uint8Array ? content : new TextEncoder().encode(JSON.stringify(content));
  const digest = await crypto.subtle.digest("SHA-256", new Uint8Array(bytes));
  digests[name] = btoa(String.fromCharCode(...new Uint8Array(digest)));
}

for (const [index, errorRate] of ERROR_RATES.entries()) {
  // Sizing rests on Math.log1p and Math.expm1, whose last digits differ between engines.
  const capacities = Array.from({ length: 300 }, (_, step) => Math.ceil(1.068 ** step));
  await record(
    `sizing at ${errorRate}`,
    capacities.map((capacity) => planLayout({ capacity, errorRate })),
  );

  for (const [kind, keyOf] of Object.entries(KEYS)) {
    const keys = Array.from({ length: CAPACITY }, (_, i) => keyOf(i));
    for (const [variant, create] of Object.entries(FILTERS)) {
      const name = `${variant} at ${errorRate}, ${kind}`;
      const options = { errorRate, seed: index * 0x2aaaaaaa };
      const [single, batched] = [create(options), create(options)];
      for (const key of keys) single.add(key);
      batched.addBatch(keys);
      await record(`${name}, one by one`, single.toBytes());
      await record(`${name}, in a batch`, batched.toBytes());
      await record(`${name}, as JSON`, batched);
    }
  }
}

const { bun, deno, node } = process.versions;
const runtime = bun ? `bun@${bun}` : deno ? `deno@${deno}` : `node@${node}`;
console.log(JSON.stringify({ runtime, digests }));
