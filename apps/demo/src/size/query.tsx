import { Textarea } from "@mantine/core";
import type { Figures } from "@maybeset/variants";
import { type ReactNode, useMemo, useState } from "react";
import { countOf, formatCount, formatRate } from "../figures.js";
import { KeyText } from "../parts/key-text.js";
import { Verdict } from "../parts/verdict.js";
import { useAnswer } from "../use-answer.js";

export interface Queryable {
  readonly figures: Figures;
  hasBatch(keys: string[]): Promise<Uint8Array>;
}

const MOST_SHOWN = 10;

export function Query({ filter }: { filter: Queryable }): ReactNode {
  const [text, setText] = useState("");
  const keys = useMemo(() => [...new Set(text.match(/[^\r\n]+/g))], [text]);
  const { value: answers, error } = useAnswer(keys, filter.hasBatch);
  const chance = formatRate(filter.figures.estimatedErrorRate);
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
                : "is not in this filter."}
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
