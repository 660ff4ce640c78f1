import { Button, Progress as ProgressBar } from "@mantine/core";
import { proxy } from "comlink";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { SHAPES, type Shape } from "../keys/generate.js";
import { KeysField } from "../keys/keys-field.js";
import { useOwnKeys } from "../keys/use-own-keys.js";
import { MAX_COMPARED_KEYS } from "../limits.js";
import { CancelButton } from "../parts/action-button.js";
import type { ViewProps } from "../parts/lazy-view.js";
import { ChoiceField, NumberField, RateField, YesNoField } from "../settings/fields.js";
import { type Parsed, parseChoice, parseCount, parseRate } from "../settings/parse.js";
import { useSetting, useYesNo } from "../settings/use-setting.js";
import { useJob } from "../use-job.js";
import { type Comparison, type Progress, WORKLOADS, type Workload } from "./comparison.js";
import { Results } from "./results.js";

const ORIGINS = ["generated", "pasted", "file"] as const;
const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];
const SHAPE_CHOICES = SHAPE_NAMES.map((value) => ({ value, label: SHAPES[value].label }));
const WORKLOAD_NAMES = Object.keys(WORKLOADS) as Workload[];
const WORKLOAD_CHOICES = WORKLOAD_NAMES.map((value) => ({ value, label: WORKLOADS[value] }));
const STARTING: Progress = { doing: "Starting", fraction: 0 };

const parseKeyCount = (text: string): Parsed<number> => parseCount(text, MAX_COMPARED_KEYS);
const parseCapacity = (text: string): Parsed<number | null> =>
  text.trim() === "" ? { value: null } : parseKeyCount(text);

export function Compare({ kinds }: ViewProps): ReactNode {
  const origin = useSetting("source", "generated", (text) => parseChoice(text, ORIGINS));
  const shape = useSetting("shape", "urls", (text) => parseChoice(text, SHAPE_NAMES));
  const count = useSetting("count", "50k", parseKeyCount);
  const workload = useSetting("workload", "add", (text) => parseChoice(text, WORKLOAD_NAMES));
  const capacity = useSetting("room", "", parseCapacity);
  const rate = useSetting("rate", "1%", parseRate);
  const told = useYesNo("told");
  const keys = useOwnKeys(origin.value);
  const settings = [origin, shape, count, workload, capacity, rate, told];
  const job = useJob<Comparison>([keys.input?.source, ...settings.map(({ value }) => value)]);
  const [progress, setProgress] = useState(STARTING);

  const generated = shape.value && count.value && { shape: shape.value, count: count.value };
  const source = origin.value === "generated" ? generated : keys.input?.source;
  const request = source &&
    workload.value &&
    capacity.value !== undefined &&
    told.value !== undefined &&
    rate.value && {
      source,
      workload: workload.value,
      capacity: capacity.value,
      errorRate: rate.value,
      told: told.value,
    };
  const measure = (): void => {
    if (!request) return;
    setProgress(STARTING);
    job.start((jobs, showPart) => jobs.runComparison(request, proxy(setProgress), proxy(showPart)));
  };
  // The view opens on results, unless it has to wait for the user's own keys.
  const measureExample = useEffectEvent(() => origin.value === "generated" && measure());
  useEffect(() => void measureExample(), []);

  const { status, result } = job;
  const outcome = {
    idle: undefined,
    running: `${progress.doing}…`,
    done: "Done.",
    failed: job.errorAt(),
    cancelled: "Cancelled.",
    old: "Not measured yet with these keys and settings.",
  }[status];
  return (
    <div className="view">
      <div className="intro">
        <h1>Compare them on your keys</h1>
        <p>
          Every filter and a plain <code>Set</code>, filled and measured here and now: how much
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
        <div className="stack">
          <KeysField origins={ORIGINS} origin={origin} keys={keys} error={job.errorAt("keys")}>
            <div className="fields">
              <ChoiceField label="Kind of key" choices={SHAPE_CHOICES} setting={shape} />
              <NumberField label="How many" setting={count} />
            </div>
          </KeysField>
          <ChoiceField label="Workload" choices={WORKLOAD_CHOICES} setting={workload} />
        </div>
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
          <YesNoField
            label="Give the capacity to the filters that grow, too"
            hint="They need none, but can take less memory with one."
            setting={told}
          />
          <div className="run buttons">
            <Button type="submit" disabled={!request}>
              Measure
            </Button>
            <CancelButton job={job} />
            <div>
              <p className={status === "failed" ? "problem" : "aside"} role="status">
                {outcome}
              </p>
              {status === "running" && (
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
      {result && status === "old" && (
        <p className="old-note">
          <b>These results are old.</b> They are for earlier keys or settings. Press Measure to
          renew them.
        </p>
      )}
      {result ? (
        <div className="stack" data-old={status === "old"}>
          <Results kinds={kinds} comparison={result} running={status === "running"} />
        </div>
      ) : (
        <p className="waiting aside">A table and two charts will appear here.</p>
      )}
    </div>
  );
}
