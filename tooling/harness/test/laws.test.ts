import { describeFilter } from "@maybeset/harness";
import { SUBJECTS, shared } from "./subjects.ts";

for (const [name, subject] of Object.entries(SUBJECTS)) describeFilter(name, subject);
describeFilter("standard, in shared memory", shared);
