import type { ReactNode } from "react";
import { Line, ReferenceLine, XAxis, YAxis } from "recharts";
import { formatRounded } from "../figures.js";
import { Chart, guide, logAxis, xAxis } from "../parts/chart.js";
import { colorOf, LABELS, Mark, type Series, SeriesName } from "../parts/series.js";

export interface Curve {
  readonly series: Series;
  /** One for each load; undefined where there is nothing to draw. */
  readonly predicted: readonly (number | undefined)[];
  readonly measured?: readonly (number | undefined)[];
}

interface Props {
  readonly title: string;
  readonly loads: readonly number[];
  readonly curves: readonly Curve[];
  /** On a chart of error rates: the rate asked for. */
  readonly asked?: number;
  /** What the chart shows, in words. */
  readonly children: ReactNode;
  format(value: number): string;
}

const DASHES: Record<Series, string> = { standard: "", counting: "6 6", scalable: "", set: "2 4" };

const formatLoad = (load: number): string => `${formatRounded(load)}×`;

/** Predictions as lines and measurements as marks, on a log scale. */
export function LoadChart({ title, loads, curves, asked, format, children }: Props): ReactNode {
  const values = curves.flatMap(({ predicted, measured = [] }) => [...predicted, ...measured]);
  return (
    <section className="card aligned load" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="aside">{children}</p>
      </div>
      <Chart
        title={title}
        data={loads.map((load, index) => ({ load, index }))}
        formatX={(load) => `${formatLoad(load)} capacity`}
        formatY={format}
      >
        <XAxis
          {...xAxis("Keys added, as a multiple of the capacity")}
          dataKey="load"
          domain={[0, 4]}
          ticks={[0, 1, 2, 3, 4]}
          tickFormatter={formatLoad}
        />
        <YAxis
          {...logAxis(
            [...values, asked].filter((value) => value !== undefined),
            asked && 1,
          )}
          tickFormatter={format}
        />
        <ReferenceLine x={1} {...guide("Capacity", "top")} />
        {asked && (
          <ReferenceLine y={asked} {...guide(`Asked for: ${format(asked)}`, "insideBottomRight")} />
        )}
        {curves.map(({ series, predicted, measured }) => (
          <Line
            key={series}
            name={`${LABELS[series]}, ${measured ? "predicted" : "estimated"}`}
            dataKey={({ index }) => predicted[index]}
            stroke={colorOf(series)}
            strokeWidth={1.5}
            strokeDasharray={DASHES[series]}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        {curves.map(
          ({ series, measured }) =>
            measured && (
              <Line
                key={series}
                name={`${LABELS[series]}, measured`}
                dataKey={({ index }) => measured[index]}
                stroke={colorOf(series)}
                strokeWidth={0}
                dot={({ cx, cy }) => cx && cy && <Mark series={series} x={cx} y={cy} />}
                activeDot={false}
                isAnimationActive={false}
              />
            ),
        )}
      </Chart>
      <ul className="legend aside">
        {curves.map(({ series, measured }) => (
          <li key={series}>
            {measured ? (
              <SeriesName series={series} />
            ) : (
              <>
                <svg width={20} height={14} aria-hidden="true">
                  <path
                    d="M0 7h20"
                    stroke={colorOf(series)}
                    strokeWidth={1.5}
                    strokeDasharray={DASHES[series]}
                  />
                </svg>
                {LABELS[series]}, estimated
              </>
            )}
          </li>
        ))}
        <li className="whole-row">Marks are measured; lines are predicted.</li>
      </ul>
    </section>
  );
}
