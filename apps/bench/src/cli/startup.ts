// What a ten-line job costs beyond an empty Node program.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { table } from "../filters/report.js";
import { MAYBESET } from "./timed.js";

const TARGET_MS = 40;
const ROUNDS = 21;
const JOBS = [
  "dedupe ten",
  "dedupe ten --state state.bloom",
  "dedupe ten --state other.bloom -o out",
  "dedupe ten.csv --column url",
  "build ten -o ten.bloom",
  "check ten.bloom ten",
  "add ten.bloom ten",
];

export function compareStartup(folder: string): string {
  const lines = Array.from({ length: 10 }, (_, i) => `https://example.com/${i}\n`);
  writeFileSync(join(folder, "ten"), lines.join(""));
  writeFileSync(
    join(folder, "ten.csv"),
    `id,url\n${lines.map((line, i) => `${i},${line}`).join("")}`,
  );
  writeFileSync(join(folder, "empty.js"), "");
  const [node, main] = MAYBESET;
  const commands = [["empty.js"], ...JOBS.map((job) => [main, ...job.split(" ")])];
  const times = commands.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const state of ["state.bloom", "other.bloom"])
      rmSync(join(folder, state), { force: true });
    for (const [i, args] of commands.entries()) {
      const started = performance.now();
      execFileSync(node, args, { cwd: folder });
      times[i].push(performance.now() - started);
    }
  }
  const [empty, ...jobs] = times.map((all) => median(all));
  const rows = jobs.map((time, i) => [
    JOBS[i],
    (time - empty).toFixed(0),
    `${TARGET_MS} ms: ${time - empty <= TARGET_MS ? "met" : "MISSED"}`,
  ]);
  const head = ["ten lines", "ms more", "target"];
  return `An empty Node program takes ${empty.toFixed(0)} ms\n${table(head, rows, 1)}`;
}
