import { upperFirst } from "@mantine/hooks";
import type { KeySource } from "@maybeset/core";
import type { Figures } from "@maybeset/variants";
import { type ReactNode, useState } from "react";
import { formatBytes, formatCount, formatDuration, formatRate } from "../figures.js";
import { Facts } from "../parts/facts.js";
import { FileDrop } from "../parts/file-drop.js";
import type { ViewProps } from "../parts/lazy-view.js";
import { SeriesName } from "../parts/series.js";
import { useAnswer } from "../use-answer.js";
import { useJob } from "../use-job.js";
import { Query, type Queryable } from "./query.js";
import type { Secret } from "./secret.js";
import { SecretField } from "./secret-field.js";

/** A windowed filter's keys expire while it is open, so the page keeps asking it. */
const REFRESH_MS = 500;

/** A variant's own figure in words: `layerCount` as "Layer count", and `windowMs` as a "Window" of time. */
function factOf([name, value]: [string, number]): [string, string] {
  const words = name.replace(/Ms$/, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return [upperFirst(words), name.endsWith("Ms") ? formatDuration(value) : formatCount(value)];
}

function formatSource(source: KeySource): string {
  if (source.kind === "rows") return "Whole rows";
  return `${source.kind === "columns" ? "Column" : "Field"} ${source.names.join(", ")}`;
}

/** What `maybeset info` shows. */
function Info({ figures }: { figures: Figures }): ReactNode {
  const { capacity, errorRate, estimatedKeyCount, normalize, own, full } = figures;
  return (
    <>
      <Facts
        facts={{
          Variant: <SeriesName series={figures.variant} />,
          Memory: formatBytes(figures.byteLength),
          "Keys, estimated": formatCount(estimatedKeyCount),
          Capacity: capacity && formatCount(capacity),
          "Error rate now": formatRate(figures.estimatedErrorRate),
          "Error rate asked": errorRate && formatRate(errorRate),
          Full: full ? "Yes" : "No",
          ...Object.fromEntries(Object.entries(own).map(factOf)),
          Seed: `${figures.seed}`,
          "Keys are taken from": figures.source && formatSource(figures.source),
          "Keys are normalised by": normalize.join(", "),
        }}
      />
      {full && (
        <p className="problem">
          This filter is full. To keep its error rate with more keys, build a larger one.
        </p>
      )}
    </>
  );
}

const describe = (filter: Queryable): Promise<Figures> => filter.describe();

function Opened({ filter }: { filter: Queryable }): ReactNode {
  const { value: figures } = useAnswer(filter, describe, filter.refreshMs);
  if (!figures) return undefined;
  return (
    <>
      <Info figures={figures} />
      <Query filter={filter} figures={figures} />
    </>
  );
}

export function OpenPanel({ kinds }: ViewProps): ReactNode {
  const [file, setFile] = useState<File>();
  const [needsSecret, setNeedsSecret] = useState(false);
  const job = useJob<Queryable | undefined>();
  const open = (chosen: File | undefined, secret?: Secret): void => {
    setFile(chosen);
    setNeedsSecret(secret !== undefined);
    if (!chosen) return;
    job.start(async (jobs) => {
      const variant = await jobs.openFilter(chosen, secret);
      setNeedsSecret(variant === undefined);
      const kind = kinds.find(({ name }) => name === variant);
      return (
        kind && {
          refreshMs: kind.can.expire ? REFRESH_MS : undefined,
          describe: () => jobs.describeFilter(),
          hasBatch: (keys) => jobs.queryFilter(keys),
        }
      );
    });
  };
  return (
    <section className="card stack open" aria-label="Open a filter">
      <div>
        <h2>Open a filter</h2>
        <p className="aside">
          Ask a filter that was built here, by a program or by <code>maybeset build</code>.
        </p>
      </div>
      <FileDrop
        label="Filter file"
        hint="A filter of any variant, as bytes or as JSON; gzip works too"
        file={file}
        error={job.errorAt("file") ?? job.errorAt()}
        onFile={(chosen) => open(chosen)}
      />
      {file && needsSecret && (
        <SecretField error={job.errorAt("secret")} onSecret={(secret) => open(file, secret)} />
      )}
      {file && job.status === "running" && <p className="aside">Reading…</p>}
      {file && job.result && <Opened filter={job.result} />}
    </section>
  );
}
