import { subjectOf } from "@maybeset/harness";
import { BloomFilter } from "@maybeset/standard";
import { loadKinds } from "@maybeset/variants";

/** Every kind in the catalogue, by its name. */
export const SUBJECTS = Object.fromEntries(
  (await loadKinds()).map((kind) => [kind.name, subjectOf(kind)]),
);

export const { standard, counting, scalable } = SUBJECTS;

export const shared = {
  ...standard,
  create: (options) => new BloomFilter({ ...options, shared: true }),
  loader: {
    fromBytes: (bytes, options) => BloomFilter.fromBytes(bytes, { ...options, shared: true }),
    fromChunks: (chunks, options) => BloomFilter.fromChunks(chunks, { ...options, shared: true }),
    fromJSON: BloomFilter.fromJSON,
  },
};
