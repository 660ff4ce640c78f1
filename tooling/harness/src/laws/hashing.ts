// `normalize` and `secret` belong to the filter: every call, copy and file goes by them.

import assert from "node:assert/strict";
import { inspect } from "node:util";
import { type Key, type KeySource, type Normalization, readHeader } from "@maybeset/core";
import fc from "fast-check";
import { bytesOf, ids, pack, RUNS } from "../arbitraries.js";
import { EXACT, filterOf, type Law, type Tested } from "../subject.js";

const SECRET = Uint8Array.from({ length: 32 }, (_, i) => 200 - i);
const OTHER_SECRET = SECRET.with(31, 0);

const anySteps = fc.shuffledSubarray<Normalization>(["trim", "lowercase", "nfc"]);
const anyText = fc.string({
  unit: fc.constantFrom(..."aAzZ@[`{ \t\n\u00a0\ufeffÉée\u0301İΣ中", "\ud83d"),
  maxLength: 6,
});
const anyTexts = fc.array(anyText, { maxLength: 60, size: "max" });

function normalFormOf(text: string, steps: readonly Normalization[]): string {
  const trimmed = steps.includes("trim") ? text.trim() : text;
  const lowered = steps.includes("lowercase") ? trimmed.toLowerCase() : trimmed;
  return Buffer.from(steps.includes("nfc") ? lowered.normalize() : lowered).toString("hex");
}

export const hashingLaws: Record<string, Law> = {
  "keys are one just when they normalise alike, as text or bytes, also once loaded"(subject) {
    const anySecret = fc.constantFrom(undefined, SECRET);
    const property = fc.property(
      anySteps,
      anySecret,
      anyTexts,
      anyTexts,
      (normalize, secret, added, others) => {
        const made = filterOf(subject, added, { ...EXACT, normalize, secret });
        assert.ok(
          made.equals(
            filterOf(subject, added.map(bytesOf), {
              ...EXACT,
              normalize: normalize.toReversed(),
              secret,
            }),
          ),
        );
        const model = new Set(added.map((text) => normalFormOf(text, normalize)));
        const asked = [...others, ...added.map((text) => ` ${text.toUpperCase()}`), ...added];
        const expected = Uint8Array.from(
          asked,
          (text) => +model.has(normalFormOf(text, normalize)),
        );
        for (const filter of [made, subject.loader.fromBytes(made.toBytes(), { secret })]) {
          assert.deepEqual(filter.normalize.toSorted(), normalize.toSorted());
          assert.deepEqual(
            Uint8Array.from(asked, (text) => +filter.has(text)),
            expected,
          );
          for (const batch of [asked, asked.map(bytesOf), pack(asked)]) {
            assert.deepEqual(filter.hasBatch(batch), expected);
          }
        }
      },
    );
    fc.assert(property, RUNS);
  },

  "it remembers where its keys came from, also once loaded, cloned or merged"(subject) {
    const sources: KeySource[] = [
      { kind: "rows" },
      { kind: "columns", names: ["E-Mail", "狗 🐕"] },
      { kind: "columns", names: ["1"], header: false },
      { kind: "fields", names: ["event.id"] },
    ];
    for (const source of sources) {
      const made = filterOf(subject, ["a"], { ...EXACT, source });
      const loaded = subject.loader.fromBytes(made.toBytes());
      const copies = [
        loaded,
        (loaded as Tested).clone?.(),
        (loaded as Tested).union?.(made as never),
      ];
      for (const copy of copies) {
        if (copy) assert.deepEqual(readHeader(copy.toBytes()).source, source);
      }
      assert.equal(loaded.has('"a"'), source.kind === "rows");
      assert.equal(loaded.equals(filterOf(subject, ["a"], EXACT)), source.kind !== "rows");
    }
  },

  async "its secret is never saved or shown, and no other opens it"(subject) {
    const { loader } = subject;
    const keys: Key[] = [...ids(100)];
    const filter = filterOf(subject, keys, { ...EXACT, secret: SECRET });
    const bytes = Buffer.from(filter.toBytes());
    assert.ok(!bytes.includes(Buffer.from(SECRET.subarray(0, 8))));
    assert.doesNotMatch(inspect(filter, { depth: null, showHidden: true }), /\d{3},/);
    for (const loaded of [
      loader.fromBytes(bytes, { secret: SECRET }),
      loader.fromJSON(filter.toJSON(), { secret: SECRET }),
      await loader.fromChunks([bytes], { secret: SECRET }),
    ]) {
      assert.ok(loaded.equals(filter) && !loaded.hasBatch(keys).includes(0));
    }
    const refusal = (reason: string): object => ({
      name: "FormatError",
      reason,
      message: /secret/,
    });
    assert.throws(() => loader.fromBytes(bytes), refusal("needs-secret"));
    assert.throws(() => loader.fromBytes(bytes, { secret: OTHER_SECRET }), refusal("wrong-secret"));
    const plain = filterOf(subject, keys).toBytes();
    assert.throws(() => loader.fromBytes(plain, { secret: SECRET }), refusal("wrong-secret"));
  },

  "filters that hash differently are not equal, and do not merge"(subject) {
    const filters: Tested[] = [
      {},
      { seed: 1 },
      { normalize: ["trim"] as const },
      { normalize: ["lowercase"] as const },
      { secret: SECRET },
      { secret: OTHER_SECRET },
    ].map((options) => filterOf(subject, [], { ...EXACT, ...options }));
    for (const a of filters) {
      for (const b of filters.filter((other) => other !== a)) {
        assert.ok(!a.equals(b));
        if (subject.can.merge)
          assert.throws(() => a.union?.(b as never), { code: "MAYBESET_MISMATCH" });
      }
    }
  },

  "a bad normalize or secret gets an error that names it, and shows no secret"(subject) {
    const bad = {
      normalize: ["lowercase", ["upper"], [undefined], null],
      secret: ["hunter2 hunter2 hunter2", new Uint8Array(15), new ArrayBuffer(32), null],
    };
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) {
        assert.throws(() => filterOf(subject, [], { ...EXACT, [name]: value }), {
          message: new RegExp(`^${name} (?!.*hunter)`),
          code: "MAYBESET_INVALID_ARGUMENT",
        });
      }
    }
  },
};
