// Run without `require` of ES modules, so that `import` and `require` give separate copies.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const load = async (from) => ({
  kinds: await (await from("@maybeset/variants")).loadKinds(),
  files: await from("@maybeset/files"),
});
const builds = [await load((name) => import(name)), await load(require)];
const options = { errorRate: 1e-9, capacity: 100, windowMs: 3_600_000 };

for (const [one, other] of [builds, builds.toReversed()]) {
  for (const [i, kind] of one.kinds.entries()) {
    assert.notEqual(kind, other.kinds[i]);
    const [ours, theirs] = [kind.from(["a"], options), other.kinds[i].from(["b"], options)];
    if (kind.can.merge) assert.equal(ours.union(theirs).hasBatch(["a", "b", "c"]).join(""), "110");
    await one.files.saveFilter("both.bloom", theirs);
    const loaded = await one.files.loadFilter("both.bloom");
    assert.equal(loaded.hasBatch(["a", "b"]).join(""), "01");
    assert.ok(loaded.equals(theirs), kind.name);
  }
}
console.log(builds[0].kinds.length);
