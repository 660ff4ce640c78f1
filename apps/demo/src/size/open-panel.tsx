import { upperFirst } from "@mantine/hooks";
import type { Figures } from "@maybeset/variants";
import { type ReactNode, useState } from "react";
import { formatBytes, formatCount, formatRate } from "../figures.js";
import { Facts } from "../parts/facts.js";
import { FileDrop } from "../parts/file-drop.js";
import { SeriesName } from "../parts/series.js";
import { useJob } from "../use-job.js";
import { Query, type Queryable } from "./query.js";

/** `layerCount` as "Layer count". */
const wordsOf = (name: string): string =>
  upperFirst(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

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
          ...Object.fromEntries(
            Object.entries(own).map(([name, value]) => [wordsOf(name), formatCount(value)]),
          ),
          Seed: `${figures.seed}`,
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

export function OpenPanel(): ReactNode {
  const [file, setFile] = useState<File>();
  const job = useJob<Queryable>();
  const open = (chosen: File | undefined): void => {
    setFile(chosen);
    if (!chosen) return;
    job.start(async (jobs) => ({
      figures: await jobs.openFilter(chosen),
      hasBatch: (keys) => jobs.queryFilter(keys),
    }));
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
        hint="A filter of any variant, as bytes or as JSON"
        file={file}
        error={job.errorAt("file") ?? job.errorAt()}
        onFile={open}
      />
      {file && job.status === "running" && <p className="aside">Reading…</p>}
      {file && job.result && (
        <>
          <Info figures={job.result.figures} />
          <Query filter={job.result} />
        </>
      )}
    </section>
  );
}
