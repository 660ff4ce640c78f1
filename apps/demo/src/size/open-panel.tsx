import { TextInput } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { formatBytes, formatCount, formatRate } from "../figures.js";
import { Facts } from "../parts/facts.js";
import { FileDrop } from "../parts/file-drop.js";
import { KeyText } from "../parts/key-text.js";
import { SeriesName } from "../parts/series.js";
import { Verdict } from "../parts/verdict.js";
import { useJob } from "../use-job.js";
import type { Opened } from "./open-filter.js";

interface Queryable extends Opened {
  has(key: string): Promise<boolean>;
}

function Query({ filter }: { filter: Queryable }): ReactNode {
  const [key, setKey] = useState("");
  const [answer, setAnswer] = useState({ key, present: false });
  // The worker answers in order, so the last answer is for the last key.
  useEffect(() => {
    filter.has(key).then((present) => setAnswer({ key, present }));
  }, [filter, key]);

  return (
    <>
      <Facts
        facts={{
          Variant: <SeriesName series={filter.variant} />,
          Memory: formatBytes(filter.bytes),
          "Keys, estimated": formatCount(filter.keys),
          "Error rate now": formatRate(filter.errorRate),
        }}
      />
      <TextInput
        label="Key to look up"
        value={key}
        onChange={(event) => setKey(event.currentTarget.value)}
      />
      <div role="status">
        {answer.key === "" ? (
          <Verdict name="unasked">
            A filter cannot list its keys. It can only be asked about one.
          </Verdict>
        ) : (
          <Verdict name={answer.present ? "present" : "absent"}>
            <KeyText>{answer.key}</KeyText>{" "}
            {answer.present
              ? `is in this filter, or is a false positive. A new key passes with a chance of ${formatRate(filter.errorRate)}.`
              : "is not in this filter."}
          </Verdict>
        )}
      </div>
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
      ...(await jobs.openFilter(chosen)),
      has: (key) => jobs.queryFilter(key),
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
        hint="A standard, counting or scalable filter"
        file={file}
        error={job.errorAt("file") ?? job.errorAt()}
        onFile={open}
      />
      {job.status === "running" && <p className="aside">Reading…</p>}
      {job.result && <Query filter={job.result} />}
    </section>
  );
}
