// The parts of the long run. Each prints its tables, and returns whether the promise was kept.

import { planLayout } from "@maybeset/core";
import type { MeasuredRate } from "@maybeset/measure";
import { loadKinds } from "@maybeset/variants";
import Table from "cli-table3";
import { type Cell, type CellResult, keepsPromise, measureCell, pool } from "./cell.js";
import { growthKeepsPromise, measureGrowth } from "./growth.js";
import type { KeyKind } from "./keys.js";

export interface Choice {
  readonly rates?: number[];
  readonly kinds: KeyKind[];
}

const SIZES = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
const GRID_RATES = [0.5, 0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7];
const GROWTH_RATES = [0.5, 0.1, 0.01, 1e-3, 1e-6, 1e-12];

/** False positives get dearer as the rate falls: from a million a cell at 0.5, to 20 at 1e-7. */
const trialsFor = (errorRate: number): number =>
  Math.min(Math.round(1.5 * errorRate ** -0.305), 200) * 1e6;

const number = (value: number): string => value.toLocaleString("en-US");
const mark = (kept: boolean): string => (kept ? "" : " BROKEN");

function ratio({ rate, low, high }: MeasuredRate, errorRate: number): string {
  const [mean, least, most] = [rate, low, high].map((value) => (value / errorRate).toFixed(2));
  return `${mean} (${least} to ${most})`;
}

function show(title: string, head: string[], rows: string[][]): void {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(...rows);
  console.log(`${title}\n${table}\n`);
}

const verdictOf = (result: CellResult): string =>
  ratio(result.measured, result.errorRate) + mark(keepsPromise(result));

function gridAt(errorRate: number, kinds: KeyKind[]): boolean {
  const trials = trialsFor(errorRate);
  const rows = SIZES.map((keys) => {
    const seeds = Math.max(2, Math.min(1000, 5e6 / keys));
    return kinds.map((kind) => measureCell({ kind, keys, errorRate, trials, seeds }));
  });
  show(
    `Error rate ${errorRate}: measured over asked, from ${number(trials)} trials a cell`,
    ["Keys", "Seeds", ...kinds],
    rows.map((row) => [number(row[0].keys), number(row[0].seeds), ...row.map(verdictOf)]),
  );
  // Rounding up to whole blocks leaves smaller filters well below their rate.
  const pooled = pool(rows.flat().filter(({ keys }) => keys >= 10_000));
  const summary = ratio(pooled.measured, errorRate) + mark(keepsPromise(pooled));
  console.log(`From 10,000 keys up, together: ${summary}\n`);
  return rows.flat().every(keepsPromise) && keepsPromise(pooled);
}

const TIGHT_BLOCKS = [1, 2, 3, 5, 10];
const TIGHT_RATES = [0.01, 1e-4, 1e-5, 1e-6];

/** The most keys that get so few blocks, which leaves a small filter nothing to spare from rounding. */
function tightCell(blocks: number, errorRate: number): Cell {
  let keys = 1;
  while (planLayout({ capacity: keys + 1, errorRate }).blocksPerRegion <= blocks) keys++;
  return { kind: "sequential", keys, errorRate, trials: trialsFor(errorRate), seeds: 10_000 };
}

function tightAt(rates: number[]): boolean {
  const rows = TIGHT_BLOCKS.map((blocks) =>
    rates.map((rate) => measureCell(tightCell(blocks, rate))),
  );
  show(
    "Small filters with nothing to spare: measured over asked, over 10,000 seeds",
    ["Blocks", ...rates.map(String)],
    rows.map((row, i) => [
      `${TIGHT_BLOCKS[i]}`,
      ...row.map((result) => `${result.keys} keys: ${verdictOf(result)}`),
    ]),
  );
  return rows.flat().every(keepsPromise);
}

function growthAt(errorRate: number): boolean {
  const trials = Math.min(Math.round(10_000 / errorRate), 3_000_000);
  const checks = measureGrowth({ errorRate, keys: 10_000_000, trials, seeds: 3 });
  show(
    `Scalable filter at ${errorRate}: ${number(trials)} trials a check, over 3 seeds`,
    ["Keys", "Layers", "Measured over asked", "Estimated", "Memory over standard", "Once grown"],
    checks.map((check) => [
      number(check.keys) + mark(growthKeepsPromise(errorRate, check)),
      `${check.layers}`,
      check.measured.verdict === "too-low-to-measure"
        ? `${check.measured.falsePositives} false positives`
        : ratio(check.measured, errorRate),
      (check.estimated / errorRate).toFixed(2),
      check.memoryRatio.toFixed(2),
      check.grownMemoryRatio?.toFixed(2) ?? "",
    ]),
  );
  return checks.every((check) => growthKeepsPromise(errorRate, check));
}

const VARIANT_SIZES = [100, 10_000, 2_000_000];
const VARIANT_RATES = [0.5, 0.01, 1e-4, 1e-6];
const SUBJECTS: [name: string, cell: Partial<Cell>][] = [
  ...(await loadKinds()).map((variant): [string, Partial<Cell>] => [variant.name, { variant }]),
  ["standard, with a secret", { secret: new Uint8Array(16).fill(1) }],
];

/** Seeds start at 4, the hash's worst for four-byte keys. Each figure is the highest of its sizes and keys. */
function variantsAt(rates: number[], kinds: KeyKind[]): boolean {
  const rows = SUBJECTS.map(([, subject]) =>
    rates.map((errorRate) => {
      const trials = Math.min(2e7, 1e4 / errorRate);
      const cells = VARIANT_SIZES.flatMap((keys) => {
        const seeds = Math.ceil(2e4 / keys);
        return kinds.map((kind) => ({
          ...subject,
          kind,
          keys,
          errorRate,
          trials,
          seeds,
          firstSeed: 4,
        }));
      });
      return cells.map(measureCell).sort((a, b) => b.measured.rate - a.measured.rate);
    }),
  );
  show(
    "Every variant at its capacity: measured over asked, in its highest cell",
    ["Variant", ...rates.map(String)],
    rows.map((row, i) => [
      SUBJECTS[i][0],
      ...row.map((cells) => verdictOf(cells.find((cell) => !keepsPromise(cell)) ?? cells[0])),
    ]),
  );
  return rows.flat(2).every(keepsPromise);
}

const LARGE = { errorRate: 0.01, trials: 10_000_000, seeds: 1 };

/** Where 32-bit arithmetic or a weak seed would show. */
const CORNERS: Record<string, Cell> = {
  "Four-byte keys with seed 4": { ...LARGE, kind: "four-byte", keys: 1e8, firstSeed: 4 },
  "The same at 1e-6": {
    kind: "four-byte",
    keys: 1e7,
    firstSeed: 4,
    errorRate: 1e-6,
    trials: 2e8,
    seeds: 1,
  },
  "About 3 * 2^29 bits": { ...LARGE, kind: "sequential", keys: 162_393_000 },
  "Past 2^32 bits": { ...LARGE, kind: "sequential", keys: 440_000_000 },
};

export const PARTS = {
  grid: ({ rates = GRID_RATES, kinds }) => rates.map((rate) => gridAt(rate, kinds)).every(Boolean),
  tight: ({ rates = TIGHT_RATES }) => tightAt(rates),
  growth: ({ rates = GROWTH_RATES }) => rates.map(growthAt).every(Boolean),
  variants: ({ rates = VARIANT_RATES, kinds }) => variantsAt(rates, kinds),
  corners() {
    const results = Object.values(CORNERS).map(measureCell);
    show(
      "Large filters",
      ["Case", "Keys", "Measured over asked"],
      Object.keys(CORNERS).map((name, i) => [name, number(results[i].keys), verdictOf(results[i])]),
    );
    return results.every(keepsPromise);
  },
} satisfies Record<string, (choice: Choice) => boolean>;
