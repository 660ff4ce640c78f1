// A contender's own process. It does each request that it is sent, and answers when done.

import { CONTENDERS } from "./contenders.js";
import { fileKeys, KEY_KINDS } from "./keys.js";
import { OPERATIONS, type Step, Trial } from "./trial.js";

export type Request = { capacity: number; rounds: number } | Step;

const [name, file] = process.argv.slice(2);
const contender = CONTENDERS[name];
const kinds = file ? { file: fileKeys(file) } : KEY_KINDS;

// Warms up on every kind of key, so that no time is that of a process which has seen only one.
let trial = new Trial(contender, contender.slow ? 5000 : 30_000, kinds, 1);
for (const operation of OPERATIONS)
  for (const kind in kinds) trial.run({ kind, operation, round: 0 });

process.on("message", (request: Request) => {
  if ("capacity" in request) trial = new Trial(contender, request.capacity, kinds, request.rounds);
  process.send?.("capacity" in request ? {} : trial.run(request));
});
