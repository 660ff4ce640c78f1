// Each of these filters has one fault that a real library has had. The law for it must fail.

import { AssertionError } from "node:assert";
import { readHeader } from "@maybeset/core";
import { lawsOf } from "@maybeset/harness";
import { BloomFilter } from "@maybeset/standard";
import { expect, test } from "vitest";
import { counting, SUBJECTS, scalable, standard } from "./subjects.ts";

/** The subject, with some of each new filter's methods replaced. `real` has the originals. */
const patched = (subject, patch) => ({
  ...subject,
  create(options) {
    const filter = subject.create(options);
    const methods = Object.getPrototypeOf(filter);
    const real = new Proxy({}, { get: (_, name) => methods[name].bind(filter) });
    return Object.assign(filter, patch(real, options));
  },
});

const mappingKeys = (map) =>
  patched(standard, (real) => ({
    add: (key) => real.add(map(key)),
    addAll: (keys) => real.addAll(keys.map(map)),
    has: (key) => real.has(map(key)),
  }));

const loadingWith = (subject, fromBytes) => {
  const { fromChunks, fromJSON } = subject.loader;
  return { ...subject, loader: { fromBytes, fromChunks, fromJSON } };
};

const tooSmall = (subject) => ({
  ...subject,
  create: (options) =>
    subject.create({
      ...options,
      capacity: Math.ceil(0.8 * options.capacity),
      whenFull: "degrade",
    }),
});

const builtWith = (change) => ({
  ...SUBJECTS.static,
  from: (keys, options) => SUBJECTS.static.from(...change(keys, options)),
});

const FAULTS = {
  "is built with one column too few": [
    "the measured rate keeps",
    builtWith((keys, options) => [
      keys,
      { ...options, errorRate: Math.min(2 * options.errorRate, 0.5) },
    ]),
  ],
  "is built without its last key": [
    "it builds from any number",
    builtWith((keys, options) => [keys.slice(0, -1), options]),
  ],
  "takes its seed from how many keys were given, repeats and all": [
    "neither order, repeats",
    builtWith((keys, options) => [keys, { ...options, seed: keys.length }]),
  ],
  "ignores its seed when it is built from parts": [
    "fromParts gives the same bytes",
    {
      ...SUBJECTS.static,
      fromParts: (parts, options) => SUBJECTS.static.fromParts(parts, { ...options, seed: 0 }),
    },
  ],
  "never says that it is full": [
    "isFull is false below",
    patched(standard, () => ({ isFull: () => false })),
  ],
  "has a ceiling that its kind does not admit to": [
    "it takes a thousand times",
    { ...SUBJECTS.cuckoo, can: { ...SUBJECTS.cuckoo.can, fillUp: false } },
  ],
  "is 20% too small": ["the measured rate keeps", tooSmall(standard)],
  "has 20% too few counters": ["the measured rate keeps", tooSmall(counting)],
  "drops the last key of a batch": [
    "no false negative",
    patched(standard, (real) => ({
      addBatch: (keys) => real.addBatch(Array.isArray(keys) ? keys.slice(0, -1) : keys),
    })),
  ],
  "shares its bits with its clone": [
    "no false negative",
    {
      ...standard,
      create(options) {
        const filter = new BloomFilter({ ...options, shared: true });
        return Object.assign(filter, { clone: () => BloomFilter.attach(filter.share()) });
      },
    },
  ],
  "says yes to everything": ["at a rate of 1e-12", patched(standard, () => ({ has: () => true }))],
  "keeps one byte of each character": [
    "keys whose bytes differ",
    mappingKeys((key) => (typeof key === "string" ? Buffer.from(key, "latin1") : key)),
  ],
  "ignores a view's offset": [
    "every spelling",
    mappingKeys((key) => (key.buffer ? new Uint8Array(key.buffer, 0, key.length) : key)),
  ],
  "turns objects into text": ["what is not a key", mappingKeys(String)],
  "answers a batch before it adds any of it": [
    "a batch gives the same answers",
    patched(standard, (real) => ({
      addBatch(batch) {
        const answers = real.hasBatch(batch).map((present) => 1 - present);
        real.addAll(batch);
        return answers;
      },
    })),
  ],
  "adds the keys before a bad one": [
    "a bad key in a batch",
    patched(standard, (real) => ({ addBatch: real.addAll })),
  ],
  "reads a generator ahead": [
    "a generator may use filters",
    patched(standard, (real) => ({ addAll: (keys) => real.addAll([...keys]) })),
  ],
  "forgets its seed when loaded": [
    "saving and loading changes nothing",
    loadingWith(standard, (bytes) => {
      const loaded = BloomFilter.fromBytes(bytes);
      const { capacity, errorRate, seed } = loaded;
      return seed === 0 ? loaded : new BloomFilter({ capacity, errorRate });
    }),
  ],
  "checks only the header of a file": [
    "a file with any bit flipped",
    loadingWith(standard, (bytes) => {
      const { capacity, errorRate } = readHeader(bytes);
      return new BloomFilter({ capacity, errorRate });
    }),
  ],
  "lowers the case of text, but not of bytes": [
    "keys are one just when",
    {
      ...standard,
      create({ normalize, ...options }) {
        const filter = new BloomFilter(options);
        const lower = (key) =>
          normalize.includes("lowercase") ? (key.toLowerCase?.() ?? key) : key;
        return Object.assign(filter, { addAll: (keys) => filter.addBatch(keys.map(lower)) });
      },
    },
  ],
  "ignores its secret": [
    "its secret is never saved",
    {
      ...standard,
      create: ({ secret, ...options }) => new BloomFilter(options),
      loader: {
        fromBytes: (bytes) => BloomFilter.fromBytes(bytes),
        fromChunks: (chunks) => BloomFilter.fromChunks(chunks),
        fromJSON: (json) => BloomFilter.fromJSON(json),
      },
    },
  ],
  "counts a present key in addIfAbsent": [
    "no false negative",
    patched(counting, (real) => ({ addIfAbsent: real.add })),
  ],
  "overfills in silence": [
    "it refuses new keys",
    { ...standard, create: (options) => new BloomFilter({ ...options, whenFull: "degrade" }) },
  ],
  "estimates its rate by the textbook": [
    "its estimates are close",
    patched(standard, (real, options) => ({
      estimatedErrorRate() {
        const { bits, hashes } = new BloomFilter(options);
        return (-Math.expm1((-hashes * real.estimatedKeyCount()) / bits)) ** hashes;
      },
    })),
  ],
  "does not count a key that seems present": [
    "without repeats, deleting",
    patched(counting, (real) => ({
      addAll: (keys) => [...keys].filter((key) => !real.has(key) && real.add(key)).length,
    })),
  ],
  "claims to delete absent keys": [
    "deleting a key that tests absent",
    patched(counting, (real) => ({ delete: (key) => real.delete(key) || true })),
  ],
  "stops counting early": [
    "a key added 20 times",
    patched(counting, (real) => ({ add: (key) => real.estimatedCount(key) < 7 && real.add(key) })),
  ],
  "gives its first layer the whole error rate": [
    "grown 1,000-fold",
    {
      ...scalable,
      create: (options) =>
        scalable.create({ ...options, errorRate: Math.min(options.errorRate / 0.15, 0.5) }),
    },
  ],
  "spends capacity on repeats": [
    "repeated keys use no capacity",
    patched(scalable, (real) => ({
      add: (key) => real.add(key) || (real.add(`${key}+`) && false),
    })),
  ],
};

test.each(Object.entries(FAULTS))("catches a filter that %s", async (_, [title, subject]) => {
  const [, law] = Object.entries(lawsOf(subject)).find(([name]) => name.startsWith(title));
  const error = await (async () => law(subject))().catch((thrown) => thrown);
  // An assertion, and not a slip in the broken filter itself. fast-check wraps it.
  expect(error?.cause ?? error).toBeInstanceOf(AssertionError);
});
