import { workerData } from "node:worker_threads";
import { BloomFilter } from "@maybeset/standard";
import { batches } from "./fill.js";

const filter = BloomFilter.attach(workerData.handle);
for (const batch of batches(workerData.from, workerData.to)) filter.addAll(batch);
