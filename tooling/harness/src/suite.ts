import { describe, test } from "vitest";
import { accuracyLaws } from "./laws/accuracy.js";
import { batchLaws } from "./laws/batches.js";
import { buildingLaws } from "./laws/building.js";
import { deletingLaws } from "./laws/deleting.js";
import { capacityLaws, ceilingLaws, overfillingLaws, unlimitedLaws } from "./laws/fullness.js";
import { growingLaws } from "./laws/growing.js";
import { hashingLaws } from "./laws/hashing.js";
import { keyLaws } from "./laws/keys.js";
import { membershipLaws } from "./laws/membership.js";
import { savingLaws } from "./laws/saving.js";
import { timeLaws } from "./laws/time.js";
import type { Law, Subject } from "./subject.js";

/** The laws that hold for a subject, by name. */
export function lawsOf(subject: Subject): Record<string, Law> {
  const { can } = subject;
  return {
    ...keyLaws,
    ...hashingLaws,
    ...savingLaws,
    ...accuracyLaws,
    ...(can.add && { ...membershipLaws, ...batchLaws }),
    ...(can.fillUp && { ...capacityLaws, ...(can.grow ? ceilingLaws : overfillingLaws) }),
    ...(can.add && !can.fillUp && unlimitedLaws),
    ...(can.grow && growingLaws),
    ...(!can.add && buildingLaws),
    ...(can.delete && deletingLaws),
    ...(can.expire && timeLaws),
  };
}

/** Joins a filter to the suite: one test for each law. */
export function describeFilter(name: string, subject: Subject): void {
  describe(name, () => {
    for (const [title, law] of Object.entries(lawsOf(subject))) test(title, () => law(subject));
  });
}
