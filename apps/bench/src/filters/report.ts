import Table from "cli-table3";
import prettyBytes from "pretty-bytes";
import { geometricMean } from "simple-statistics";
import { PEER } from "./contenders.js";
import type { Result } from "./run.js";
import { OPERATIONS } from "./trial.js";

/** The first of each pair is held up against the second. */
const PAIRS = [
  ["maybeset", "bloomfilter"],
  ["maybeset/batch", "bloomfilter"],
  ["maybeset", PEER],
  ["maybeset/batch", PEER],
  ["maybeset/batch", "maybeset"],
  ["maybeset", "mnemonist"],
  ["maybeset", "Set"],
  ["maybeset", "bloom-filters"],
  ["maybeset/counting", "bloom-filters/counting"],
  ["maybeset/scalable", "bloom-filters/scalable"],
  ["maybeset", "maybeset/counting"],
  ["maybeset", "maybeset/scalable"],
];

export function table(head: string[], rows: string[][], textColumns: number): string {
  const colAligns = head.map((_, i) => (i < textColumns ? "left" : "right"));
  const drawn = new Table({ head, colAligns, style: { head: [], border: [], compact: true } });
  drawn.push(...rows);
  return drawn.toString();
}

function timesTable(results: Result[]): string {
  const head = ["keys", "contender", "add ns", "hit ns", "miss ns", "error rate", "lost", "memory"];
  const rows = results.map((result) => [
    result.kind,
    result.contender,
    ...OPERATIONS.map((operation) => result[operation].toFixed(1)),
    `${(100 * result.errorRate).toFixed(2)}%`,
    `${result.falseNegatives}`,
    prettyBytes(result.bytes),
  ]);
  return table(head, rows, 2);
}

function comparison(results: Result[], first: string, second: string): string[][] {
  const cells = results
    .filter(({ contender }) => contender === first)
    .flatMap((ours) => {
      const { size, kind } = ours;
      const theirs = results.find(
        (r) => r.contender === second && r.size === size && r.kind === kind,
      );
      if (!theirs) return [];
      return OPERATIONS.map((op) => ({
        name: `${kind} ${op} at ${size}`,
        ratio: theirs[op] / ours[op],
      }));
    })
    .sort((a, b) => a.ratio - b.ratio);
  if (cells.length === 0) return [];
  const show = ({ name, ratio }: (typeof cells)[0]): string => `${name}: ${ratio.toFixed(2)}x`;
  const mean = `${geometricMean(cells.map(({ ratio }) => ratio)).toFixed(2)}x`;
  return [[first, second, `${cells.length}`, mean, show(cells[0]), show(cells[cells.length - 1])]];
}

export function report(results: Result[]): string {
  const sizes = [...new Set(results.map(({ size }) => size))];
  const parts = sizes.flatMap((size) => [
    `Filters of ${size.toLocaleString("en")} keys`,
    timesTable(results.filter((result) => result.size === size)),
  ]);
  const head = ["speed of", "against", "cells", "geometric mean", "lowest", "highest"];
  const rows = PAIRS.flatMap(([first, second]) => comparison(results, first, second));
  return [
    ...parts,
    table(head, rows, 2),
    "A Set's memory is its table alone, without the keys.",
  ].join("\n");
}
