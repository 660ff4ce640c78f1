import { hash128 } from "@maybeset/core";
import { createHasher, hashAll, hashWords } from "@maybeset/core/internal";
import { describe, expect, test } from "vitest";
import { chaskey, scheduleKey } from "../dist/hash/chaskey.js";
import { load, SCRATCH_BYTES } from "../dist/keys/scratch.js";

const hex = (words) =>
  Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, "0")).join(" ");
const hashOf = (key, options) => hex(hashAll("test", [key], createHasher(options)).words);
const counting = (length) => Uint8Array.from({ length }, (_, i) => i + (i >> 8));
const secret = counting(32);
/** Around the ends of the scratch, where a key is hashed in parts. */
const EDGES = [1, 2].flatMap((n) =>
  [-17, -16, -1, 0, 1, 15, 16, 17, 32].map((d) => n * SCRATCH_BYTES + d),
);

describe("Chaskey-12", () => {
  const key = scheduleKey(Int32Array.of(0x833d3433, 0x009f389f, 0x2398e64f, 0x417acf39));
  const tagOf = (message, under = key) => {
    load(message);
    chaskey(0, message.length, under, 0);
    return hex(hashWords.subarray(0, 4));
  };

  // In all these vectors, the message is the bytes 0, 1, 2 and so on.
  test("gives the 64-bit tags of Nicky Mouha's reference code", () => {
    const under = scheduleKey(Int32Array.of(0x33221100, 0x77665544, 0xbbaa9988, 0xffeeddcc));
    const tags = [0, 1, 2, 3].map((length) => tagOf(counting(length), under).slice(0, 17));
    expect(tags).toEqual([
      "49183edd 554582d6",
      "9ea81ded ca7931c9",
      "a320fe98 6f66cd43",
      "ac18f4f6 a19f7ddd",
    ]);
  });

  // Whole tags, from the tests of a Rust implementation.
  test.each([
    [0, "43cb1f41 51eba0c2 ff0a8ac3 7ee3f642"],
    [1, "f9ac2067 9c35a846 441aad3d 777b7330"],
    [4, "0b2b62db 1e9e3f50 a1b8dcad b4279ae0"],
    [7, "b7d29cb8 40a2819d ae403cdb 6fbefa95"],
    [10, "dea5ba76 741d87ed 72cfef1a 91749fc9"],
    [15, "03cfb44b 283c8163 fca71448 c40a0aea"],
    [16, "5dd0e2a9 fb5eac8c 633a392e 500c36f3"],
    [17, "8b5f6d5a 202314f6 22092368 9639e606"],
    [32, "77962784 07c647fa dd752c0f d2f5a799"],
    [63, "2dd072e1 42b89efe fb26b615 049aa451"],
  ])("gives the published tag for %d bytes", (length, tag) => {
    expect(tagOf(counting(length))).toBe(tag);
  });

  test("reads every byte of a key that overflows the scratch, and none of an earlier key", () => {
    for (const length of EDGES) {
      const message = counting(length);
      const tag = tagOf(message);
      for (const at of [0, SCRATCH_BYTES - 18, length - 17, length - 1]) {
        expect(tagOf(message.with(at, ~message[at]))).not.toBe(tag);
      }
      tagOf(new Uint8Array(3 * SCRATCH_BYTES).fill(7));
      expect(tagOf(message)).toBe(tag);
    }
  });
});

test("every byte of a secret counts, and so does the seed", () => {
  const secrets = [
    secret,
    secret.subarray(0, 16),
    ...Array.from(secret, (byte, i) => secret.with(i, ~byte)),
  ];
  const hashes = [
    ...secrets.map((secret) => hashOf("a", { secret })),
    hashOf("a", { secret, seed: 1 }),
  ];
  expect(new Set(hashes).size).toBe(35);
  expect(new Set(secrets.map((secret) => createHasher({ secret }).secretCheck)).size).toBe(34);
  expect(hashOf("a", { secret: Buffer.from([9, ...secret]).subarray(1) })).toBe(hashes[0]);
});

describe("normalize", () => {
  const normalize = ["trim", "lowercase", "nfc"];

  test("treats each byte as text would, at each place in a word", () => {
    for (let byte = 0; byte < 256; byte++) {
      for (let at = 0; at < 6; at++) {
        const key = Buffer.from("AbCdEf").fill(byte, at, at + 1);
        const latin = key.toString("latin1").replace(/^[\t-\r ]|[\t-\r ]$/g, "");
        const expected = Buffer.from(
          latin.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
          "latin1",
        );
        expect(hashOf(key, { normalize })).toBe(hex(hash128(expected)));
      }
    }
  });

  test("treats each character as the engine does, between others that it could join", () => {
    const hasher = createHasher({ normalize });
    for (const before of ["E", "\u1100", "\uac00", "\u0b47", "\u304b"]) {
      const texts = Array.from(
        { length: 2 ** 16 },
        (_, code) => before + String.fromCharCode(code),
      );
      const normal = texts.map((text) => text.trim().toLowerCase().normalize());
      const [got, expected] = [
        hashAll("test", texts, hasher),
        hashAll("test", normal, createHasher()),
      ];
      expect(got.words.findIndex((word, i) => word !== expected.words[i])).toBe(-1);
    }
  });

  test("works on keys that overflow the scratch, before or after", () => {
    for (const length of EDGES) {
      for (const text of [
        " A".padEnd(length, "B"),
        "É".padEnd(length - 1, "B"),
        "b".repeat(length),
        "İ".repeat(length >> 1),
      ]) {
        const expected = hex(hash128(text.trim().toLowerCase().normalize()));
        for (const key of [text, Buffer.from(text)])
          expect(hashOf(key, { normalize })).toBe(expected);
      }
    }
  });

  test("leaves the caller's bytes as they are, also where packed keys overlap", () => {
    const bytes = Buffer.from(" ÉA B ");
    const { words } = hashAll(
      "test",
      { bytes, starts: [0, 1, 3], ends: [7, 4, 6] },
      createHasher({ normalize }),
    );
    expect(hex(words)).toBe(["éa b", "éa", "a b"].map((key) => hex(hash128(key))).join(" "));
    expect(`${bytes}`).toBe(" ÉA B ");
  });
});
