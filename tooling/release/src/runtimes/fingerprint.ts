// Prints the runtime's name, and a digest of the bytes of each of many filters. Every runtime
// must print the same digests.

import { type Filter, type Key, planLayout } from "@maybeset/core";
import { BloomFilter } from "@maybeset/standard";
import { loadKinds } from "@maybeset/variants";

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

/** For the kinds that expire. The others ignore it. */
const CLOCK = { windowMs: 60_000, now: () => 1e12 };
const HASHINGS = {
  plain: {},
  keyed: { secret: new Uint8Array(16).fill(7), normalize: ["trim", "lowercase", "nfc"] },
} as const;

const kinds = await loadKinds();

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

  for (const [keyKind, keyOf] of Object.entries(KEYS)) {
    const keys = Array.from({ length: CAPACITY }, (_, i) => keyOf(i));
    const seed = index * 0x2aaaaaaa;
    const shared = BloomFilter.from(keys, { capacity: CAPACITY, errorRate, seed, shared: true });
    await record(`shared at ${errorRate}, ${keyKind}`, shared.toBytes());
    for (const kind of kinds) {
      for (const [hashing, hashOptions] of Object.entries(HASHINGS)) {
        const name = `${kind.name} at ${errorRate}, ${keyKind}, ${hashing}`;
        // One that grows is left to do so.
        const capacity = kind.can.grow ? undefined : CAPACITY;
        const options = { ...CLOCK, ...hashOptions, capacity, errorRate, seed };
        const batched = kind.from(keys, options);
        await record(`${name}, in a batch`, batched.toBytes());
        await record(`${name}, as JSON`, batched);
        if (!kind.can.add) continue;
        const single = kind.create(options) as Filter;
        for (const key of keys) single.add(key);
        await record(`${name}, one by one`, single.toBytes());
      }
    }
  }
}

const { bun, deno, node } = process.versions;
const runtime = bun ? `bun@${bun}` : deno ? `deno@${deno}` : `node@${node}`;
console.log(JSON.stringify({ runtime, digests }));
