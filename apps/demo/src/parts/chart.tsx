// What the charts have in common.

import "./chart.css";
import type { ReactNode } from "react";
import { CartesianGrid, LineChart, Tooltip } from "recharts";

const text = { fill: "var(--soft-ink)", fontSize: 12 };

export const AXIS = { type: "number", stroke: "var(--line)", tickLine: false, tick: text } as const;
export const Y_AXIS = { ...AXIS, axisLine: false, width: "auto" } as const;

export function xAxis(title: string): object {
  return { ...AXIS, height: 44, label: { ...text, value: title, position: "insideBottom" } };
}

/** A log axis that just holds the values, with round ticks. */
export function logAxis(values: readonly number[], ceiling = Number.POSITIVE_INFINITY): object {
  const low = Math.min(...values) / 1.5;
  const high = Math.min(Math.max(...values) * 1.5, ceiling);
  const top = Math.floor(Math.log10(high));
  const decades = Math.log10(high / low);
  const step = Math.ceil(decades / 6);
  const ticks = Array.from({ length: Math.ceil(decades / step) + 1 }, (_, i) => top - i * step)
    .flatMap((power) => (decades < 2 ? [5, 2, 1] : [1]).map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= low && tick <= high)
    .reverse();
  return { ...Y_AXIS, scale: "log", domain: [low, high], ticks, interval: 0 };
}

export function guide(
  value: string,
  position: "insideBottomRight" | "insideTopRight" | "top",
): object {
  return { stroke: "var(--soft-ink)", strokeDasharray: "2 4", label: { ...text, value, position } };
}

interface Props {
  readonly title: string;
  readonly data: readonly object[];
  readonly children: ReactNode;
  formatX(x: number): string;
  formatY(y: number): string;
}

export function Chart({ title, data, formatX, formatY, children }: Props): ReactNode {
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
        separator=": "
        cursor={{ stroke: "var(--soft-ink)" }}
        labelFormatter={(x) => formatX(Number(x))}
        formatter={(y) => formatY(Number(y))}
        itemStyle={{ padding: 0 }}
        contentStyle={{ background: "var(--card)", borderColor: "var(--line)", borderRadius: 8 }}
      />
      {children}
    </LineChart>
  );
}
