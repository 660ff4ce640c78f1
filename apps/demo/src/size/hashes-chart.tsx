import { MAX_HASHES, planLayout, positionCount, predictErrorRate } from "@maybeset/core";
import type { ReactNode } from "react";
import { Line, ReferenceDot, ReferenceLine, XAxis, YAxis } from "recharts";
import { countOf, formatBytes, formatRate } from "../figures.js";
import { AskedLegend, Chart, GUIDE, rateAxis, xAxis } from "../parts/chart.js";
import type { Sizing } from "../sizing.js";

const TITLE = "More hashes are not always better";
const CHOSEN = { r: 7, fill: "var(--lit)", stroke: "var(--on-lit)", strokeWidth: 1.75 };
const formatHashes = (hashes: number): string => countOf(hashes, "hash", "hashes");

export function HashesChart(sizing: Pick<Sizing, "capacity" | "errorRate">): ReactNode {
  const { capacity, errorRate } = sizing;
  const layout = planLayout(sizing);
  const all = Array.from({ length: MAX_HASHES }, (_, i) => ({
    hashes: i + 1,
    rate: predictErrorRate({ ...layout, hashes: i + 1 }, capacity),
  })).filter(({ rate }) => rate > 0);
  const best = all.reduce((least, point) => (point.rate < least.rate ? point : least));
  const most = Math.min(MAX_HASHES, 8 * Math.max(3, Math.ceil(best.hashes / 3)));
  const points = all.filter(({ hashes }) => hashes <= most);
  const chosen = predictErrorRate(layout, capacity);
  const last = points[points.length - 1];

  return (
    <section className="card hashes" aria-label={TITLE}>
      <div className="stack">
        <h2>{TITLE}</h2>
        <p className="aside">
          In a standard filter, each hash is one more bit that an absent key has to match, but also
          one more bit that every key sets. Past a point, the filter fills faster than the test gets
          harder.
        </p>
        <p className="aside">
          With {countOf(capacity, "key")} in {formatBytes(positionCount(layout) / 8)}, one hash is
          wrong for <b>{formatRate(points[0].rate)}</b> of new keys, and {last.hashes} for{" "}
          <b>{formatRate(last.rate)}</b>. maybeset takes the least memory that keeps your rate, then
          the fewest hashes: <b>{layout.hashes}</b>, for <b>{formatRate(chosen)}</b>.
        </p>
        {best.rate < errorRate / 2 && (
          <p className="aside">
            A filter this small has room to spare, since memory comes in blocks of 64 bytes. More
            hashes would beat your rate, but each one costs time.
          </p>
        )}
      </div>
      <div>
        <Chart
          title="Error rate by number of hashes"
          data={points}
          readOut={(hashes) =>
            `${formatHashes(hashes)}: ${formatRate(predictErrorRate({ ...layout, hashes }, capacity))}`
          }
        >
          <XAxis
            {...xAxis("Hashes, with the memory held fixed")}
            dataKey="hashes"
            domain={[1, most]}
            ticks={[
              1,
              ...points
                .map(({ hashes }) => hashes)
                .filter((hashes) => hashes % (most > 32 ? 8 : 4) === 0),
            ]}
          />
          <YAxis {...rateAxis([errorRate, ...points.map(({ rate }) => rate)])} />
          <ReferenceLine y={errorRate} {...GUIDE} />
          <Line
            dataKey="rate"
            stroke={"var(--blue)"}
            strokeWidth={2}
            dot={{ r: 2, fill: "var(--blue)" }}
            isAnimationActive={false}
          />
          <ReferenceDot x={layout.hashes} y={chosen} zIndex={1500} {...CHOSEN} />
        </Chart>
        <ul className="legend aside">
          <li>
            <svg width={16} height={16} aria-hidden="true">
              <circle cx={8} cy={8} {...CHOSEN} />
            </svg>
            Chosen: {layout.hashes}
          </li>
          <AskedLegend rate={errorRate} />
        </ul>
      </div>
    </section>
  );
}
