import type { Kind } from "@maybeset/variants";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes, formatCount, formatMeasured, formatRate, formatRounded } from "../figures.js";
import { formatAbilities } from "../parts/abilities.js";
import { lookOf, type Series, SeriesName } from "../parts/series.js";
import type { Comparison, Figures } from "./comparison.js";

interface Cell {
  readonly figure: string;
  readonly under?: string | undefined;
  /** A figure that nobody would want. */
  readonly bad?: boolean;
}

type Columns = Record<string, (row: Figures, asked: number) => Cell>;

function rateCell({ measured, errorRate }: Figures, asked: number): Cell {
  const tally = `${formatCount(measured.falsePositives)} of ${formatCount(measured.trials)}`;
  const figure = errorRate === 0 ? formatRate(measured.rate) : formatMeasured(measured);
  if (measured.verdict === "broken") {
    return { figure, under: `${tally}: over the rate asked for`, bad: true };
  }
  return { figure, under: measured.rate > asked ? `${tally}: within sampling error` : tally };
}

function timeCell(single?: number | null, batched?: number | null): Cell {
  if (!single && batched) return { figure: `${formatCount(batched)} ns`, under: "as it is built" };
  const inBatches = batched ? `${formatCount(batched)} ns in batches` : undefined;
  return { figure: single ? `${formatCount(single)} ns` : "–", under: inBatches };
}

const lostCell = ({ falseNegatives }: Figures): Cell => ({
  figure: formatCount(falseNegatives),
  bad: falseNegatives > 0,
});

const ADDING: Columns = {
  "Error rate": rateCell,
  "Add a key": (row) => timeCell(row.nsPerAdd, row.nsPerBatchAdd),
  "Look up a key": (row) => timeCell(row.nsPerLookup, row.nsPerBatchLookup),
  "Keys lost": lostCell,
};

const TURNOVER: Columns = {
  "Error rate": rateCell,
  "Old keys still present": ({ lingering = 0 }) => ({
    figure: formatRate(lingering),
    bad: lingering === 1,
  }),
  "Keys lost": lostCell,
};

function FigureCell({ name, cell }: { name: string; cell: Cell }): ReactNode {
  return (
    <td data-bad={cell.bad}>
      <span className="name" aria-hidden="true">
        {name}
      </span>
      <b>
        {cell.bad && <TriangleAlert size={15} />}
        {cell.figure}
      </b>
      {cell.under && <span className="aside">{cell.under}</span>}
    </td>
  );
}

interface Props {
  readonly kinds: readonly Kind[];
  readonly comparison: Comparison;
  readonly running: boolean;
}

export function ResultsTable({ kinds, comparison, running }: Props): ReactNode {
  const { rows, sizing, workload } = comparison;
  const columns = Object.entries(workload === "add" ? ADDING : TURNOVER);
  const structures = kinds.map(({ name, can }) => [name, formatAbilities(can)]);
  if (workload === "add") structures.push(["set", "Exact, and keeps the keys"]);
  const widest = Math.max(
    ...Object.values(rows).map((row) => (typeof row === "string" ? 0 : row.byteLength)),
  );

  const cellsOf = (series: Series): ReactNode => {
    const row = rows[series] ?? (running ? "Waiting…" : "Not measured.");
    if (typeof row === "string") {
      return (
        <td colSpan={columns.length + 2} className="instead">
          {row}
        </td>
      );
    }
    const memory = {
      figure: `${row.byteLengthIsEstimate ? "about " : ""}${formatBytes(row.byteLength)}`,
      under: `${formatRounded(row.bitsPerKey ?? 0)} bits per key`,
    };
    return (
      <>
        <FigureCell name="Memory" cell={memory} />
        <td className="bar" aria-hidden="true">
          <span
            style={{
              width: `${(100 * row.byteLength) / widest}%`,
              background: lookOf(series).color,
            }}
          />
        </td>
        {columns.map(([name, cellOf]) => (
          <FigureCell key={name} name={name} cell={cellOf(row, sizing.errorRate)} />
        ))}
      </>
    );
  };

  return (
    <table className="results" aria-labelledby="results">
      <thead>
        <tr>
          <th scope="col">Structure, and what it can do</th>
          <th scope="col">Memory</th>
          <td className="bar" aria-hidden="true" />
          {columns.map(([name]) => (
            <th scope="col" key={name}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {structures.map(([series, abilities]) => (
          <tr key={series}>
            <th scope="row">
              <SeriesName series={series} />
              <span className="aside">{abilities}</span>
            </th>
            {cellsOf(series)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
