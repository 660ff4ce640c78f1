import "./compare.css";
import { Button, Progress as ProgressBar } from "@mantine/core";
import { proxy } from "comlink";
import { memo, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { SHAPES, type Shape } from "../keys/generate.js";
import { KeysField } from "../keys/keys-field.js";
import { useOwnKeys } from "../keys/use-own-keys.js";
import { MAX_COMPARED_KEYS } from "../limits.js";
import { ChoiceField, NumberField, RateField } from "../settings/fields.js";
import { type Parsed, parseChoice, parseCount, parseRate } from "../settings/parse.js";
import { useSetting } from "../settings/use-setting.js";
import { useJob } from "../use-job.js";
import { LoadCharts } from "./load-charts.js";
import { ResultsTable } from "./results-table.js";
import type { Comparison, Progress } from "./run-comparison.js";

const ORIGINS = ["generated", "pasted", "file"] as const;
const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];
const SHAPE_CHOICES = SHAPE_NAMES.map((value) => ({ value, label: SHAPES[value].label }));
const STARTING: Progress = { doing: "Starting", fraction: 0 };

const parseKeyCount = (text: string): Parsed<number> => parseCount(text, MAX_COMPARED_KEYS);
const parseCapacity = (text: string): Parsed<number | null> =>
  text.trim() === "" ? { value: null } : parseKeyCount(text);

const Results = memo(({ comparison }: { comparison: Comparison }) => (
  <>
    <ResultsTable comparison={comparison} />
    <LoadCharts comparison={comparison} />
  </>
));

export default function Compare(): ReactNode {
  const origin = useSetting("source", "generated", (text) => parseChoice(text, ORIGINS));
  const shape = useSetting("shape", "urls", (text) => parseChoice(text, SHAPE_NAMES));
  const count = useSetting("count", "50k", parseKeyCount);
  const capacity = useSetting("room", "", parseCapacity);
  const rate = useSetting("rate", "1%", parseRate);
  const keys = useOwnKeys("");
  const own = origin.value && origin.value !== "generated" ? keys[origin.value] : undefined;
  const job = useJob<Comparison>([own]);
  const [progress, setProgress] = useState(STARTING);

  const generated = shape.value && count.value && { shape: shape.value, count: count.value };
  const source = origin.value === "generated" ? generated : own;
  const request = source &&
    capacity.value !== undefined &&
    rate.value && { source, capacity: capacity.value, errorRate: rate.value };
  const measure = (): void => {
    if (!request) return;
    setProgress(STARTING);
    job.start((jobs) => jobs.runComparison(request, proxy(setProgress)));
  };
  // The view opens on results, unless it has to wait for the user's own keys.
  const measureExample = useEffectEvent(() => origin.value === "generated" && measure());
  useEffect(() => void measureExample(), []);

  const { result } = job;
  const running = job.status === "running";
  const idle = (result && "Done.") || (job.status === "cancelled" && "Cancelled.");
  return (
    <div className="view">
      <div className="intro">
        <h1>Compare them on your keys</h1>
        <p>
          The three filters and a plain <code>Set</code>, filled and measured here and now: how much
          memory each takes, how often it is wrong, and how fast it is.
        </p>
      </div>
      <form
        className="card halves setup"
        onSubmit={(event) => {
          event.preventDefault();
          measure();
        }}
      >
        <KeysField origins={ORIGINS} origin={origin} keys={keys} error={job.errorAt("keys")}>
          <div className="fields">
            <ChoiceField label="Kind of key" choices={SHAPE_CHOICES} setting={shape} />
            <NumberField label="How many" setting={count} />
          </div>
        </KeysField>
        <div className="stack">
          <div className="fields">
            <NumberField
              label="Capacity"
              placeholder="All the keys"
              hint="What the filters are made for."
              setting={capacity}
            />
            <RateField setting={rate} />
          </div>
          <div className="run">
            <Button type="submit" disabled={!request}>
              Measure
            </Button>
            <Button
              variant="default"
              data-disabled={!running || undefined}
              aria-disabled={!running}
              onClick={running ? job.cancel : undefined}
            >
              Cancel
            </Button>
            <div>
              <p className={job.errorAt() ? "problem" : "aside"} role="status">
                {running ? `${progress.doing}…` : (job.errorAt() ?? idle)}
              </p>
              {running && (
                <ProgressBar
                  aria-label="Progress"
                  size="sm"
                  value={Math.round(100 * progress.fraction)}
                />
              )}
            </div>
          </div>
        </div>
      </form>
      {result ? (
        <Results comparison={result} />
      ) : (
        <p className="waiting aside">A table and two charts will appear here.</p>
      )}
    </div>
  );
}
