// Adds keys until a region has to grow, in an engine that will allocate nothing large.

import { CuckooFilter } from "@maybeset/cuckoo";

const [filter, expected] = [0, 1].map(() => new CuckooFilter({ errorRate: 1e-9 }));
const Real = Int32Array;
globalThis.Int32Array = function refuse() {
  throw new RangeError("Array buffer allocation failed");
};
let id = 0;
let code;
try {
  for (; id < 10_000; id++) filter.add(id);
} catch (error) {
  code = error.code;
}
globalThis.Int32Array = Real;

for (let earlier = 0; earlier < id; earlier++) expected.add(earlier);
const intact = filter.equals(expected);
console.log(JSON.stringify({ code, intact, recovered: filter.add(id) }));
