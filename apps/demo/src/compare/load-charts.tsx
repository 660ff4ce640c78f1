import type { ReactNode } from "react";
import { FEWEST_FOR_A_RATE, formatBytes, formatMeasured, formatRate } from "../figures.js";
import { planOf, predictRate } from "../plan.js";
import { VARIANTS } from "../variants.js";
import { type Curve, LoadChart } from "./load-chart.js";
import type { Comparison } from "./run-comparison.js";

/** A nearly empty filter's rate is so low that it would flatten the rest of the chart. */
const LOWEST_SHARE_OF_RATE = 1e-3;

export function LoadCharts({ comparison }: { comparison: Comparison }): ReactNode {
  const { sizing, loads, setBytes, distinct } = comparison;
  const multiples = loads.standard.map(({ load }) => load);
  const drawn = (rate: number): number | undefined =>
    rate >= sizing.errorRate * LOWEST_SHARE_OF_RATE ? rate : undefined;
  const rates = VARIANTS.map(
    (series): Curve => ({
      series,
      predicted: loads[series].map(({ keys }) => drawn(predictRate(series, sizing, keys))),
      measured: loads[series].map(({ measured }) =>
        measured.falsePositives < FEWEST_FOR_A_RATE ? undefined : measured.rate,
      ),
    }),
  );
  const sizes = VARIANTS.map(
    (series): Curve => ({
      series,
      predicted: loads[series].map(({ keys }) => planOf(series, sizing, keys).bytes),
      measured: loads[series].map(({ byteLength }) => byteLength),
    }),
  );
  const [standard, counting, scalable] = VARIANTS.map(
    (series) => loads[series][multiples.length - 1],
  );

  return (
    <div className="halves">
      <LoadChart
        title="Error rate as the load grows"
        loads={multiples}
        curves={rates}
        asked={sizing.errorRate}
        format={formatRate}
      >
        At four times capacity, the standard and counting filters are wrong for{" "}
        <b>{formatMeasured(standard.measured)}</b> of new keys and the scalable one for{" "}
        <b>{formatMeasured(scalable.measured)}</b>. A rate too low to count has no mark.
        {standard.keys > distinct && " Look-alike keys fill in once yours run out."}
      </LoadChart>
      <LoadChart
        title="Memory as the load grows"
        loads={multiples}
        curves={[...sizes, { series: "set", predicted: setBytes }]}
        format={formatBytes}
      >
        The standard and counting filters stay at <b>{formatBytes(standard.byteLength)}</b> and{" "}
        <b>{formatBytes(counting.byteLength)}</b>. The scalable one pays for its steady rate by
        growing to <b>{formatBytes(scalable.byteLength)}</b>, and a Set to about{" "}
        <b>{formatBytes(setBytes[setBytes.length - 1])}</b>.
      </LoadChart>
    </div>
  );
}
