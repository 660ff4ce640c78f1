import type { ReactNode } from "react";
import { Line, ReferenceLine, XAxis, YAxis } from "recharts";
import { formatRounded } from "../figures.js";
import { AskedLegend, Chart, GUIDE, LABEL, logAxis, rateAxis, xAxis } from "../parts/chart.js";
import { labelOf, lookOf, Mark, type Series } from "../parts/series.js";

export interface Curve {
  readonly series: Series;
  /** One for each load; undefined where there is nothing to draw. */
  readonly expected: readonly (number | undefined)[];
  readonly measured: readonly (number | undefined)[];
}

interface Props {
  readonly title: string;
  readonly loads: readonly number[];
  /** The load of the user's own keys, which is marked. */
  readonly own: number;
  readonly ownLabel: string;
  /** How the lines were come by. */
  readonly lines: "predicted" | "estimated";
  readonly curves: readonly Curve[];
  /** On a chart of error rates: the rate asked for. */
  readonly asked?: number;
  /** What the chart shows, in words. */
  readonly children: ReactNode;
  format(value: number): string;
}

const formatLoad = (load: number): string => `${formatRounded(load)}×`;

function strokeOf(series: Series): object {
  const { color, dashes = "" } = lookOf(series);
  return { stroke: color, strokeWidth: 1.5, strokeDasharray: dashes };
}

/** Shows a line and a mark only if the chart does. */
function CurveLegend({ curve: { series, expected, measured } }: { curve: Curve }): ReactNode {
  return (
    <li>
      <svg width={30} height={14} aria-hidden="true">
        {expected.some(Boolean) && <line x2={30} y1={7} y2={7} {...strokeOf(series)} />}
        {measured.some(Boolean) && <Mark series={series} x={15} y={7} />}
      </svg>
      {labelOf(series)}
    </li>
  );
}

/** Predictions as lines and measurements as marks, on a log scale. */
export function LoadChart(props: Props): ReactNode {
  const { title, loads, own, ownLabel, lines, curves, asked, format, children } = props;
  const values = curves
    .flatMap(({ expected, measured }) => [...expected, ...measured])
    .filter((value) => value !== undefined);
  const most = loads[loads.length - 1];
  const step = Math.ceil(most / 6);
  // Two lines a curve would make a tooltip taller than the chart.
  const readOut = (index: number): ReactNode =>
    curves.map(({ series, expected, measured }) => {
      const figures = Object.entries({
        measured: measured[index],
        [lines]: expected[index],
      }).flatMap(([name, value]) => (value === undefined ? [] : `${format(value)} ${name}`));
      return (
        figures.length > 0 && <p key={series}>{`${labelOf(series)}: ${figures.join(", ")}`}</p>
      );
    });

  return (
    <section className="card aligned load" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="aside">{children}</p>
      </div>
      <Chart
        title={title}
        data={loads.map((load, index) => ({ load, index }))}
        readOut={(load) => (
          <>
            <b>{formatLoad(load)} capacity</b>
            {readOut(loads.indexOf(load))}
          </>
        )}
      >
        <XAxis
          {...xAxis("Keys added, in multiples of the capacity")}
          dataKey="load"
          domain={[0, most]}
          ticks={Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step)}
          tickFormatter={formatLoad}
        />
        <YAxis {...(asked ? rateAxis([...values, asked]) : logAxis(values, format))} />
        <ReferenceLine
          x={own}
          stroke="var(--ink)"
          label={{
            ...LABEL,
            value: `${ownLabel}: ${formatLoad(own)}`,
            position: "top",
            textAnchor: own < most / 2 ? "start" : "end",
          }}
        />
        {asked && <ReferenceLine y={asked} {...GUIDE} />}
        {curves.map(({ series, expected }) => (
          <Line
            key={series}
            dataKey={({ index }) => expected[index]}
            {...strokeOf(series)}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        {curves.map(({ series, measured }) => (
          <Line
            key={series}
            dataKey={({ index }) => measured[index]}
            strokeWidth={0}
            dot={({ cx, cy }) => cx && cy && <Mark series={series} x={cx} y={cy} />}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
      </Chart>
      <ul className="legend aside">
        {curves.map((curve) => (
          <CurveLegend key={curve.series} curve={curve} />
        ))}
        {asked && <AskedLegend rate={asked} />}
        <li className="whole-row">Marks are measured; lines are {lines}.</li>
      </ul>
    </section>
  );
}
