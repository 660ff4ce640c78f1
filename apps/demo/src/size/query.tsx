import { Textarea } from "@mantine/core";
import type { Figures } from "@maybeset/variants";
import { type ReactNode, useMemo, useState } from "react";
import { countOf, formatCount, formatRate } from "../figures.js";
import { KeyText } from "../parts/key-text.js";
import { Verdict } from "../parts/verdict.js";
import { useAnswer } from "../use-answer.js";
import { useLeaveWarning } from "../use-leave-warning.js";

/** A filter that a worker holds. */
export interface Queryable {
  /** How soon its answers should be asked for again, if its keys expire. */
  readonly refreshMs: number | undefined;
  describe(): Promise<Figures>;
  hasBatch(keys: string[]): Promise<Uint8Array>;
}

const MOST_SHOWN = 10;

export function Query({ filter, figures }: { filter: Queryable; figures: Figures }): ReactNode {
  const [text, setText] = useState("");
  const keys = useMemo(() => [...new Set(text.match(/[^\r\n]+/g))], [text]);
  const { value: answers, error } = useAnswer(keys, filter.hasBatch, filter.refreshMs);
  useLeaveWarning(keys.length > 1);
  const absent = filter.refreshMs ? "was never added, or has expired." : "is not in this filter.";
  const chance = formatRate(figures.estimatedErrorRate);
  return (
    <>
      <Textarea
        label="Keys to look up"
        placeholder="One key a line"
        rows={2}
        wrap="off"
        resize="vertical"
        error={error?.message}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      <div className="stack verdicts" role="status">
        {keys.length === 0 && (
          <Verdict name="unasked">
            A filter cannot list its keys. It can only be asked about them.
          </Verdict>
        )}
        {answers &&
          keys.slice(0, MOST_SHOWN).map((key, i) => (
            <Verdict key={key} name={answers[i] ? "present" : "absent"}>
              <KeyText>{key}</KeyText>{" "}
              {answers[i]
                ? `is in this filter, or is a false positive. A new key passes with a chance of ${chance}.`
                : absent}
            </Verdict>
          ))}
        {answers && keys.length > MOST_SHOWN && (
          <p className="aside">
            Those are the first {MOST_SHOWN}. Of all {countOf(keys.length, "key")}, probably
            present: {formatCount(answers.filter(Boolean).length)}.
          </p>
        )}
      </div>
    </>
  );
}
