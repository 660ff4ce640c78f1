// Makes large allocations fail, as they do in an engine that is out of memory, as a filter grows.

let starved = false;
for (const name of ["ArrayBuffer", "Int32Array"]) {
  globalThis[name] = new Proxy(globalThis[name], {
    construct(Real, [size, ...rest]) {
      if (starved && size > 1000) throw new RangeError("Array buffer allocation failed");
      return new Real(size, ...rest);
    },
  });
}
const { ScalableBloomFilter } = await import("@maybeset/scalable");

const filter = new ScalableBloomFilter({ errorRate: 1e-9 });
filter.addAll(Array.from({ length: 1000 }, (_, i) => i));
const before = filter.clone();
const same = () => Buffer.from(filter.toBytes()).equals(before.toBytes());

starved = true;
const codes = [() => filter.add("new"), () => filter.addBatch([1, "new"])].map((add) => {
  try {
    return add();
  } catch (error) {
    return error.code;
  }
});
starved = false;

const intact = same();
const recovered = filter.add("new") && before.add("new") && same();
console.log(JSON.stringify({ codes, intact, recovered }));
