// A contender's own process. It does each request that it is sent, and answers when done.

import { CONTENDERS, loadPeer } from "./contenders.js";
import { fileKeys, KEY_KINDS, type KeyMaker, USUAL_KINDS } from "./keys.js";
import type { Plan } from "./run.js";
import { OPERATIONS, type Step, Trial } from "./trial.js";

export type Request = { capacity: number; rounds: number } | Step;

const name = process.argv[2];
const { file, keys, peer }: Plan = JSON.parse(process.argv[3]);
const contender = CONTENDERS[name] ?? (await loadPeer(peer as string));
const makersOf = (names: string[]): Record<string, KeyMaker> =>
  Object.fromEntries(names.map((kind) => [kind, KEY_KINDS[kind]]));
const kinds = file ? { file: fileKeys(file) } : makersOf(keys);

// Warms up on every kind of key, so that no time is that of a process which has seen only one.
const allKinds = file ? kinds : makersOf([...USUAL_KINDS, ...keys]);
let trial = await Trial.start(contender, contender.slow ? 5000 : 30_000, allKinds, 1);
for (const operation of OPERATIONS) {
  for (const kind in allKinds) await trial.run({ kind, operation, round: 0 });
}

process.on("message", async (request: Request) => {
  if ("capacity" in request) {
    trial = await Trial.start(contender, request.capacity, kinds, request.rounds);
  }
  process.send?.("capacity" in request ? {} : await trial.run(request));
});
