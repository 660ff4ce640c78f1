import { useEffect, useState } from "react";

export interface Answer<Value> {
  readonly value?: Value;
  readonly error?: Error;
  /** The value or, until that is known, the one for the question before. */
  readonly latest: Value | undefined;
}

/**
 * What `ask` makes of `question`: nothing until it is known, and never the answer to an earlier one.
 * An answer that changes with time is asked for again after each `refreshMs`.
 */
export function useAnswer<Question, Value>(
  question: Question | undefined,
  ask: (question: Question) => Promise<Value>,
  refreshMs?: number,
): Answer<Value> {
  const [last, setLast] = useState<{ question: Question; value?: Value; error?: Error }>();
  useEffect(() => {
    if (question === undefined) return undefined;
    let wanted = true;
    const refresh = async (): Promise<void> => {
      const answer = await ask(question).then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      if (!wanted) return;
      setLast({ question, ...answer });
      if (refreshMs) setTimeout(() => wanted && refresh(), refreshMs);
    };
    refresh();
    return () => {
      wanted = false;
    };
  }, [question, ask, refreshMs]);
  return { ...(last?.question === question && last), latest: last?.value };
}
