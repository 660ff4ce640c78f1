import type { Measurement } from "@maybeset/measure";
import type { ReactNode } from "react";
import {
  countOf,
  formatBytes,
  formatCount,
  formatMeasured,
  formatRate,
  formatRounded,
} from "../figures.js";
import { colorOf, SERIES, type Series, SeriesName } from "../parts/series.js";
import type { Comparison } from "./run-comparison.js";

function Cell({
  name,
  under,
  children,
}: {
  name: string;
  under?: string | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <td>
      <span className="name" aria-hidden="true">
        {name}
      </span>
      <b>{children}</b>
      {under && <span className="aside">{under}</span>}
    </td>
  );
}

function tallyOf({ measured, errorRate }: Measurement): string {
  const tally = `${formatCount(measured.falsePositives)} of ${formatCount(measured.trials)}`;
  if (measured.verdict === "broken") return `${tally}: over the rate asked for`;
  return measured.rate > errorRate ? `${tally}: within sampling error` : tally;
}

const nanoseconds = (time: number | null): string => (time ? `${formatCount(time)} ns` : "–");
const inBatches = (time: number | null): string | undefined =>
  time ? `${nanoseconds(time)} in batches` : undefined;

function Row({
  series,
  row,
  widest,
}: {
  series: Series;
  row: Measurement;
  widest: number;
}): ReactNode {
  const { measured, byteLength } = row;
  return (
    <tr>
      <th scope="row">
        <SeriesName series={series} />
      </th>
      <Cell name="Memory" under={`${formatRounded(row.bitsPerKey ?? 0)} bits per key`}>
        {row.byteLengthIsEstimate && "about "}
        {formatBytes(byteLength)}
      </Cell>
      <td className="bar" aria-hidden="true">
        <span style={{ width: `${(100 * byteLength) / widest}%`, background: colorOf(series) }} />
      </td>
      <Cell name="Error rate" under={tallyOf(row)}>
        {series === "set" ? formatRate(measured.rate) : formatMeasured(measured)}
      </Cell>
      <Cell name="Add" under={inBatches(row.nsPerBatchAdd)}>
        {nanoseconds(row.nsPerAdd)}
      </Cell>
      <Cell name="Look up" under={inBatches(row.nsPerBatchLookup)}>
        {nanoseconds(row.nsPerLookup)}
      </Cell>
      <Cell name="Keys lost">{formatCount(row.falseNegatives)}</Cell>
    </tr>
  );
}

export function ResultsTable({ comparison }: { comparison: Comparison }): ReactNode {
  const { rows, sizing, distinct, total } = comparison;
  const widest = Math.max(...SERIES.map((series) => rows[series].byteLength));
  return (
    <section className="card stack">
      <div>
        <h2 id="results">{countOf(distinct, "distinct key")}, measured in this browser</h2>
        <p className="aside">
          Filters made for {countOf(sizing.capacity, "key")} at {formatRate(sizing.errorRate)}.{" "}
          {total > distinct && `${countOf(total - distinct, "repeat")} left out. `}
          {distinct > sizing.capacity &&
            "That is fewer than they were given, so two of them are overfull. "}
          The error rate is counted on look-alike keys that were never added. A Set’s memory is an
          estimate, since a page cannot weigh it.
        </p>
      </div>
      <table className="results" aria-labelledby="results">
        <thead>
          <tr>
            <th scope="col">Structure</th>
            <th scope="col">Memory</th>
            <td className="bar" aria-hidden="true" />
            <th scope="col">Measured error rate</th>
            <th scope="col">Add a key</th>
            <th scope="col">Look up a key</th>
            <th scope="col">Keys lost</th>
          </tr>
        </thead>
        <tbody>
          {SERIES.map((series) => (
            <Row key={series} series={series} row={rows[series]} widest={widest} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
