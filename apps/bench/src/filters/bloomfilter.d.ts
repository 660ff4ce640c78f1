declare module "bloomfilter" {
  export class BloomFilter {
    constructor(bitsOrWords: number | ArrayLike<number>, hashes: number);
    static withTargetError(capacity: number, errorRate: number): BloomFilter;
    static fromJSON(json: string): BloomFilter;
    static union(a: BloomFilter, b: BloomFilter): BloomFilter;
    static intersection(a: BloomFilter, b: BloomFilter): BloomFilter;
    readonly buckets: Uint32Array;
    readonly k: number;
    add(key: string | number): void;
    test(key: string | number): boolean;
    size(): number;
    error(): number;
  }
}
