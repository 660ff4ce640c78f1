// What the charts have in common.

import { useMediaQuery } from "@mantine/hooks";
import type { ReactNode } from "react";
import { CartesianGrid, LineChart, Tooltip } from "recharts";
import { formatExponent, formatRate, LEAST_PERCENTAGE } from "../figures.js";

export const LABEL = { fill: "var(--soft-ink)", fontSize: 12 };

const AXIS = { type: "number", stroke: "var(--line)", tickLine: false, tick: LABEL } as const;
/** The padding keeps a mark at the top of the scale clear of the label above the chart. */
const Y_AXIS = { ...AXIS, axisLine: false, width: "auto", padding: { top: 10 } } as const;

export function xAxis(title: string): object {
  return { ...AXIS, height: 44, label: { ...LABEL, value: title, position: "insideBottom" } };
}

/** A log axis that just holds the values, with round ticks. */
export function logAxis(
  values: readonly number[],
  format: (tick: number) => string,
  ceiling = Number.POSITIVE_INFINITY,
): object {
  const low = Math.min(...values) / 1.5;
  const high = Math.min(Math.max(...values) * 1.5, ceiling);
  const top = Math.floor(Math.log10(high));
  const decades = Math.log10(high / low);
  const step = Math.ceil(decades / 6);
  const ticks = Array.from({ length: Math.ceil(decades / step) + 1 }, (_, i) => top - i * step)
    .flatMap((power) => (decades < 2 ? [5, 2, 1] : [1]).map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= low && tick <= high)
    .reverse();
  return {
    ...Y_AXIS,
    scale: "log",
    domain: [low, high],
    ticks,
    interval: 0,
    tickFormatter: format,
  };
}

/** All in percentages or all in exponents. */
export function rateAxis(rates: readonly number[]): object {
  return logAxis(
    rates,
    Math.min(...rates) < 1.5 * LEAST_PERCENTAGE ? formatExponent : formatRate,
    1,
  );
}

export const GUIDE = { stroke: "var(--ink)", strokeDasharray: "2 4" } as const;

/** Names the guide at the rate asked for. In the chart, a label would cross some curve. */
export function AskedLegend({ rate }: { rate: number }): ReactNode {
  return (
    <li>
      <svg width={20} height={14} aria-hidden="true">
        <path d="M0 7h20" {...GUIDE} />
      </svg>
      Asked for: {formatRate(rate)}
    </li>
  );
}

interface Props {
  readonly title: string;
  readonly data: readonly object[];
  readonly children: ReactNode;
  /** What the tooltip says at a point. */
  readOut(x: number): ReactNode;
}

export function Chart({ title, data, readOut, children }: Props): ReactNode {
  // There a tooltip that followed the finger would stick out, and widen the page.
  const isNarrow = useMediaQuery("(width < 44rem)");
  return (
    <LineChart
      className="chart"
      responsive
      aria-label={`${title}. The arrow keys read out its points.`}
      data={data}
      margin={{ top: 20, right: 16, bottom: 4, left: 0 }}
    >
      <CartesianGrid stroke="var(--line)" vertical={false} syncWithTicks />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--soft-ink)" }}
        {...(isNarrow && { position: { x: 0, y: 0 } })}
        content={({ active, label }) =>
          active &&
          label !== undefined && (
            <div className="read-out" role="status">
              {readOut(Number(label))}
            </div>
          )
        }
      />
      {children}
    </LineChart>
  );
}
