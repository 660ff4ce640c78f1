// The filters join here and not in their own packages, which the harness depends on.

import { describeFilter } from "@maybeset/harness";
import { counting, scalable, shared, standard } from "./subjects.ts";

describeFilter("BloomFilter", standard);
describeFilter("BloomFilter in shared memory", shared);
describeFilter("CountingBloomFilter", counting);
describeFilter("ScalableBloomFilter", scalable);
