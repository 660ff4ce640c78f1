// The keys that are timed. Each is a function of its index, so every process makes the same ones.

import { readFileSync } from "node:fs";
import { xoroshiro128plus } from "pure-rand";
import { v4 as uuid } from "uuid";

export type BenchKey = string | number | Uint8Array;

/** Distinct keys for distinct indices. */
export type KeyMaker = (from: number, count: number) => BenchKey[];

const WORDS = ["news", "shop", "river", "garden", "profile", "winter", "archive", "photos"];

function generated(make: (index: number, random: () => number) => BenchKey): KeyMaker {
  return (from, count) => {
    const generator = xoroshiro128plus(from + 1);
    const random = (): number => generator.unsafeNext() >>> 0;
    return Array.from({ length: count }, (_, i) => make(from + i, random));
  };
}

function chinese(index: number, random: () => number): string {
  const offsets = [index % 20_000, Math.floor(index / 20_000)];
  while (offsets.length < 12) offsets.push(random() % 20_000);
  return String.fromCharCode(...offsets.map((offset) => 0x4e00 + offset));
}

function url(index: number, random: () => number): string {
  const word = (): string => WORDS[(random() >>> 8) % WORDS.length];
  const path = `${word()}/${word()}/${word()}-${word()}-${word()}`;
  return `https://www.${word()}${random() % 1000}.example.com/${path}?id=${index}`;
}

/** Random words, cut to this length, that end in the index. */
function text(length: number): KeyMaker {
  return generated((index, random) => {
    let words = "";
    while (words.length < length) words += `${WORDS[(random() >>> 8) % WORDS.length]}/`;
    return `${words}${index}`.slice(-length);
  });
}

/** Each in a `Buffer` of its own, as `createHash` gives them. */
function digests(length: number): KeyMaker {
  return generated((index, random) => {
    const digest = Buffer.alloc(length);
    for (let at = 4; at < length; at += 4) digest.writeUInt32LE(random(), at);
    digest.writeUInt32LE(index);
    return digest;
  });
}

/** The kinds of a default run. Every contender is warmed up on them. */
export const USUAL_KINDS: string[] = ["ids", "uuids", "urls", "chinese", "integers"];

export const KEY_KINDS: Record<string, KeyMaker> = {
  ids: generated((index) => `user:${index}`),
  uuids: generated((_, random) =>
    uuid({ random: new Uint8Array(Uint32Array.of(random(), random(), random(), random()).buffer) }),
  ),
  urls: generated(url),
  chinese: generated(chinese),
  integers: generated((index) => index),
  text30: text(30),
  text50: text(50),
  text80: text(80),
  text260: text(260),
  bytes16: digests(16),
  bytes32: digests(32),
  bytes64: digests(64),
};

/** A file's distinct lines. Once they are used up they come round again, each time with a suffix. */
export function fileKeys(path: string): KeyMaker {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  const lines = [...new Set(text.split(/\r?\n/))].filter((line) => line !== "");
  if (lines.length === 0) throw new Error("it holds no keys");
  return generated((index) => {
    const lap = Math.floor(index / lines.length);
    return lines[index % lines.length] + (lap > 0 ? `\t${lap.toString(36)}` : "");
  });
}
