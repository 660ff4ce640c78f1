import { hash128 } from "@maybeset/core";

const hexOf = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");

/** The same keys at every run, and no key twice. */
export const SHAPES = {
  ids: {
    label: "Ids, like user:1234",
    origin: "generated ids",
    keyAt: (index: number): string => `user:${index}`,
  },
  uuids: {
    label: "UUIDs",
    origin: "generated UUIDs",
    keyAt: (index: number): string =>
      Array.from(hash128(index), hexOf)
        .join("")
        .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
  },
  urls: {
    label: "URLs",
    origin: "generated URLs",
    keyAt: (index: number): string =>
      `https://site${index % 997}.example/articles/${index.toString(36)}?page=${index % 13}`,
  },
};

export type Shape = keyof typeof SHAPES;
