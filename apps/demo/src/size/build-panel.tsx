import { Button } from "@mantine/core";
import { type Kind, VARIANTS } from "@maybeset/variants";
import { Download } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { countOf, formatBytes, formatDuration, formatRate } from "../figures.js";
import { KeysField } from "../keys/keys-field.js";
import { useOwnKeys } from "../keys/use-own-keys.js";
import { CancelButton } from "../parts/action-button.js";
import type { ViewProps } from "../parts/lazy-view.js";
import { labelOf } from "../parts/series.js";
import { ChoiceField } from "../settings/fields.js";
import { parseChoice } from "../settings/parse.js";
import { useSetting } from "../settings/use-setting.js";
import { optionsFor, type Sizing } from "../sizing.js";
import { type Job, useJob } from "../use-job.js";
import type { Built } from "./build-filter.js";

const ORIGINS = ["pasted", "file"] as const;
const CHOICES = VARIANTS.map((value) => ({ value, label: labelOf(value) }));

function download(file: File): () => void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  return () => URL.revokeObjectURL(href);
}

function outcomeOf({ status, result }: Job<Built>): string | undefined {
  if (status === "running") return "Building…";
  if (status === "cancelled") return "Cancelled.";
  if (status === "old") return "Nothing is built yet from these keys and settings.";
  if (!result) return undefined;
  const { file, origin, keys, remarks } = result;
  return `Built ${file.name} from ${countOf(keys, "key")} of ${origin}: ${formatBytes(file.size)}. ${remarks}`;
}

function describe(kind: Kind, sizing: Sizing): string {
  const { capacity, errorRate, windowMs, seekable } = optionsFor(kind, sizing);
  const keys = capacity ? countOf(capacity, "key") : "however many keys there are";
  const time = windowMs ? `. Its keys expire ${formatDuration(windowMs)} after it is built` : "";
  return `Set as above: for ${keys} at ${formatRate(errorRate)}${seekable ? ", as a seekable file" : ""}${time}.`;
}

interface Props extends ViewProps {
  /** Undefined while a setting is bad. */
  readonly sizing: Sizing | undefined;
  readonly recommended: Kind | undefined;
}

export function BuildPanel({ kinds, sizing, recommended = kinds[0] }: Props): ReactNode {
  const origin = useSetting("from", "pasted", (text) => parseChoice(text, ORIGINS));
  const variant = useSetting("variant", recommended.name, (text) => parseChoice(text, VARIANTS));
  const keys = useOwnKeys(origin.value, "mango\npapaya\nlychee\nguava");
  const source = keys.input?.source;
  const job = useJob<Built>([source, variant.value, sizing]);
  const { result } = job;
  useEffect(() => result && download(result.file), [result]);

  const kind = kinds.find(({ name }) => name === variant.value);
  const build =
    source &&
    kind &&
    sizing &&
    (() => job.start((jobs) => jobs.buildFilter(source, kind.name, sizing)));
  const problem = job.errorAt();
  return (
    <section className="card stack" aria-label="Build a filter">
      <div>
        <h2>Build a filter</h2>
        <p className="aside">
          {sizing
            ? kind && describe(kind, sizing)
            : "First correct the capacity or the error rate above."}
        </p>
      </div>
      <KeysField origins={ORIGINS} origin={origin} keys={keys} error={job.errorAt("keys")} />
      <div className="build-row">
        <ChoiceField label="Variant" choices={CHOICES} setting={variant} />
        <Button leftSection={<Download size={16} />} disabled={!build} onClick={build}>
          Build and download
        </Button>
        <CancelButton job={job} />
      </div>
      <p className={`outcome ${problem ? "problem" : "aside"}`} role="status">
        {problem ?? outcomeOf(job)}
      </p>
    </section>
  );
}
