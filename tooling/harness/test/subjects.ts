import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";

export const standard = { create: (options) => new BloomFilter(options), loader: BloomFilter };

export const shared = {
  create: (options) => new BloomFilter({ ...options, shared: true }),
  loader: {
    fromBytes: (bytes) => BloomFilter.fromBytes(bytes, { shared: true }),
    fromChunks: (chunks, options) => BloomFilter.fromChunks(chunks, { ...options, shared: true }),
    fromJSON: BloomFilter.fromJSON,
  },
};

export const counting = {
  create: (options) => new CountingBloomFilter(options),
  loader: CountingBloomFilter,
  deletes: true,
};

export const scalable = {
  create: (options) => new ScalableBloomFilter(options),
  loader: ScalableBloomFilter,
  grows: true,
};
