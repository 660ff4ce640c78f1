// Each of these filters has one fault in how it keeps time. The law for it must fail.

import { AssertionError } from "node:assert";
import { createHasher, hashKey, hashWords } from "@maybeset/core/internal";
import { lawsOf } from "@maybeset/harness";
import { expect, test } from "vitest";
import { timeLaws } from "../dist/laws/time.js";
import { SUBJECTS } from "./subjects.ts";

const { windowed } = SUBJECTS;

/** The real filter, with other options and some methods replaced. `real` has the originals. */
const altered = ({ options = () => ({}), methods = () => ({}) }) => ({
  ...windowed,
  create(given) {
    const filter = windowed.create({ ...given, ...options(given) });
    const own = Object.getPrototypeOf(filter);
    const real = new Proxy({}, { get: (_, name) => own[name].bind(filter) });
    return Object.defineProperties(filter, Object.getOwnPropertyDescriptors(methods(real, given)));
  },
});

const stretched = (factor) =>
  altered({ options: ({ windowMs }) => ({ windowMs: Math.ceil(factor * windowMs) }) });

/** Keeps each key's time in a `Map`, and asks `isLive` about its age in windows. */
const byAge = (isLive) =>
  altered({
    methods(_, { now, windowMs }) {
      const times = new Map();
      const add = (key) => times.set(key, now());
      const has = (key) => isLive((now() - times.get(key)) / windowMs);
      return {
        add,
        has,
        addBatch: (keys) => keys.map(add),
        hasBatch: (keys) => keys.map((key) => +has(key)),
      };
    },
  });

const latestOf = new WeakMap();
const neverBack = (now) => () =>
  latestOf.set(now, Math.max(now(), latestOf.get(now) ?? now())).get(now);

const FAULTS = {
  "counts the present slice as a whole one": ["a key is present for the whole", stretched(8 / 9)],
  "keeps a slice too many": ["a key is gone by", stretched(9 / 8)],
  "skips a key that is present": [
    "add renews",
    altered({ methods: (real) => ({ addBatch: real.addIfAbsentBatch }) }),
  ],
  "renews in addIfAbsent": [
    "addIfAbsent does not",
    altered({ methods: (real) => ({ addIfAbsent: real.add }) }),
  ],
  "believes a clock that steps back": ["when the clock steps back", byAge((age) => age <= 1)],
  "waits for a clock that is far behind": [
    "when the clock is set far back",
    {
      ...windowed,
      create: (options) => windowed.create({ ...options, now: neverBack(options.now) }),
      loader: {
        fromBytes: (bytes, { now }) => windowed.loader.fromBytes(bytes, { now: neverBack(now) }),
      },
    },
  ],
  "renews the other filter's keys in a union": [
    "in a union",
    altered({
      methods: (real) => ({
        union(other) {
          const union = real.union(other);
          union.addAll([...Array(41).keys()].filter((key) => other.has(key)));
          return union;
        },
      }),
    }),
  ],
  "lets its stamps wrap round": ["after standing idle", byAge((age) => age % 50 <= 1)],
  "stands still while it is saved": [
    "a saved filter keeps",
    {
      ...altered({
        methods: (real, { now }) => ({
          toBytes: () => Object.assign(real.toBytes(), { savedAt: now() }),
        }),
      }),
      loader: {
        fromBytes(bytes, { now }) {
          const away = now() - (bytes.savedAt ?? now());
          return windowed.loader.fromBytes(bytes, { now: () => now() - away });
        },
      },
    },
  ],
  "gives each window the whole error rate": [
    "the rate holds",
    altered({
      methods(_, options) {
        const windows = [];
        return {
          addAll(keys) {
            windows.push(SUBJECTS.standard.create({ errorRate: 0.01, capacity: options.capacity }));
            windows.at(-1).addAll(keys);
          },
          hasBatch: (keys) =>
            windows
              .slice(-2)
              .map((filter) => filter.hasBatch(keys))
              .reduce((a, b) => a.map((answer, i) => answer | b[i])),
        };
      },
    }),
  ],
  "stores a key again in each slice": [
    "repeats take no memory",
    altered({
      methods: (real, { now }) => ({
        addAll: (keys) => real.addAll(Array.from(keys, (key) => `${now()} ${key}`)),
      }),
    }),
  ],
  "never shrinks": [
    "memory comes back",
    altered({
      methods(real) {
        let byteLength = 0;
        return {
          addAll(keys) {
            real.addAll(keys);
            byteLength = Math.max(byteLength, real.toBytes().length);
          },
          get byteLength() {
            return byteLength;
          },
        };
      },
    }),
  ],
  "reads its clock after it has hashed": [
    "its clock may call",
    altered({
      methods: (real, { now, seed }) => ({
        add(key) {
          const hasher = createHasher({ seed });
          hashKey(key, hasher, 0);
          now();
          return real.addBatch({ words: hashWords.slice(0, 4), hasher })[0] === 1;
        },
      }),
    }),
  ],
};

test("there is a fault for each law of time", () => {
  const titles = Object.values(FAULTS).map(([title]) => title);
  for (const law of Object.keys(timeLaws)) {
    expect(titles.filter((title) => law.startsWith(title))).toHaveLength(1);
  }
});

test.each(Object.entries(FAULTS))("catches a filter that %s", async (_, [title, subject]) => {
  const [, law] = Object.entries(lawsOf(subject)).find(([name]) => name.startsWith(title));
  const error = await (async () => law(subject))().catch((thrown) => thrown);
  expect(error?.cause ?? error).toBeInstanceOf(AssertionError);
});
