import { init } from "echarts";
import { geometricMean } from "simple-statistics";
import type { Result } from "./run.js";
import { OPERATIONS } from "./trial.js";

/** The contenders that are close enough to share an axis. */
const COLOURS = {
  "maybeset/batch": "#0b4f9e",
  maybeset: "#5ba3e6",
  bloomfilter: "#e8892b",
  Set: "#9aa0a6",
};
const PANEL_WIDTH = 460;

/** An SVG with a panel for each size: the geometric mean of add, hit and miss, by kind of key. */
export function chart(results: Result[]): string {
  const sizes = [...new Set(results.map(({ size }) => size))];
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  const series = sizes.flatMap((size, panel) =>
    Object.entries(COLOURS).flatMap(([name, color]) => {
      const data = results
        .filter((result) => result.size === size && result.contender === name)
        .map((result) => Math.round(geometricMean(OPERATIONS.map((op) => result[op]))));
      const axes = { xAxisIndex: panel, yAxisIndex: panel };
      const label = { show: true, position: "right", fontSize: 11 };
      return data.length > 0 ? [{ type: "bar", name, color, data, label, ...axes }] : [];
    }),
  );
  const drawing = init(null, null, {
    renderer: "svg",
    ssr: true,
    width: PANEL_WIDTH * sizes.length,
    height: 130 + 76 * kinds.length,
  });
  const left = (panel: number): number => 70 + PANEL_WIDTH * panel;
  drawing.setOption({
    animation: false,
    backgroundColor: "#fff",
    legend: { bottom: 6 },
    title: sizes.map((size, panel) => ({
      text: `Filter of ${size.toLocaleString("en")} keys`,
      subtext: "Nanoseconds a key; shorter is faster",
      left: left(panel),
      top: 6,
    })),
    grid: sizes.map((_, panel) => ({ left: left(panel), width: 350, top: 64, bottom: 60 })),
    xAxis: sizes.map((_, gridIndex) => ({ type: "value", gridIndex })),
    yAxis: sizes.map((_, gridIndex) => ({
      type: "category",
      data: kinds,
      inverse: true,
      gridIndex,
    })),
    series,
  });
  const svg = drawing.renderToSVGString();
  drawing.dispose();
  return svg;
}
