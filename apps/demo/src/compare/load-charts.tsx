import type { Kind } from "@maybeset/variants";
import type { ReactNode } from "react";
import {
  FEWEST_FOR_A_RATE,
  formatBytes,
  formatRate,
  formatRounded,
  isMeasurable,
} from "../figures.js";
import type { Comparison, Point } from "./comparison.js";
import { type Curve, LoadChart } from "./load-chart.js";

/** A nearly empty filter's rate is so low that it would flatten the rest of the chart. */
const LOWEST_SHARE_OF_RATE = 1e-3;

const list = new Intl.ListFormat("en-GB");

const isDrawn = ({ expected, measured }: Curve): boolean =>
  [...expected, ...measured].some(Boolean);

function rateInWords({ measured, expectedRate }: Point): string | undefined {
  if (!measured) return undefined;
  if (isMeasurable(measured)) return formatRate(measured.rate);
  return expectedRate === undefined ? undefined : `${formatRate(expectedRate)} (predicted)`;
}

interface Props {
  readonly kinds: readonly Kind[];
  readonly comparison: Comparison;
}

export function LoadCharts({ kinds, comparison }: Props): ReactNode {
  const { sizing, curves, distinct, workload, maxLoad } = comparison;
  const all = Object.entries(curves).filter(([, points]) => points.length > 0);
  const filters = all.filter(([series]) => series !== "set");
  const loads = curves.set.map(({ keys }) => keys / sizing.capacity);
  const axis = {
    loads,
    own: distinct / sizing.capacity,
    ownLabel: workload === "add" ? "Your keys" : "Keys start to leave",
    lines: workload === "add" ? "predicted" : "estimated",
  } as const;
  const rates = filters.map(
    ([series, points]): Curve => ({
      series,
      expected: points.map(({ expectedRate: rate = 0 }) =>
        rate >= sizing.errorRate * LOWEST_SHARE_OF_RATE ? rate : undefined,
      ),
      measured: points.map(({ measured }) =>
        measured && measured.falsePositives >= FEWEST_FOR_A_RATE ? measured.rate : undefined,
      ),
    }),
  );
  const sizes = all.map(
    ([series, points]): Curve => ({
      series,
      expected: points.map(({ expectedBytes }) => expectedBytes || undefined),
      measured: points.map(({ byteLength }) => byteLength || undefined),
    }),
  );
  const atTheEnd = (format: (point: Point) => string | undefined): string =>
    list.format(
      all.flatMap(([series, points]) => {
        const figure = points.length < loads.length ? undefined : format(points[loads.length - 1]);
        return figure ? `${series} ${figure}` : [];
      }),
    );
  const end = `At ${formatRounded(maxLoad)} times capacity:`;
  const undrawn = rates.filter((curve) => !isDrawn(curve)).map(({ series }) => series);
  const expiring = kinds.filter(({ can }) => can.expire).map(({ name }) => name);
  const stopped = filters.some(([, points]) => points.length < loads.length);

  return (
    <div className="halves">
      <LoadChart
        title="Error rate as the load grows"
        {...axis}
        curves={rates.filter(isDrawn)}
        asked={sizing.errorRate}
        format={formatRate}
      >
        {end} {atTheEnd(rateInWords)}. A rate too low to measure has no mark.
        {undrawn.length > 0 && ` Too low to draw: ${list.format(undrawn)}.`}
        {stopped && " A line ends where its filter refused more keys."}
      </LoadChart>
      <LoadChart title="Memory as the load grows" {...axis} curves={sizes} format={formatBytes}>
        {end}{" "}
        {atTheEnd(({ byteLength, expectedBytes = 0 }) =>
          byteLength === undefined
            ? `about ${formatBytes(expectedBytes)}`
            : formatBytes(byteLength),
        )}
        . Look-alike keys fill in once yours run out.
        {workload === "add" && " A filter that is built once is planned anew for each size."}
        {workload === "add" &&
          ` The ${list.format(expiring)} line is for a steady flow, which keeps an eighth more keys than these marks do, so it doubles sooner.`}
      </LoadChart>
    </div>
  );
}
