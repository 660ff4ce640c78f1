import { useEffect, useState } from "react";

export interface Answer<Value> {
  readonly value?: Value;
  readonly error?: Error;
}

/** What `ask` makes of `question`: nothing until it is known, and never the answer to an earlier one. */
export function useAnswer<Question, Value>(
  question: Question | undefined,
  ask: (question: Question) => Promise<Value>,
): Answer<Value> {
  const [last, setLast] = useState<Answer<Value> & { question: Question }>();
  useEffect(() => {
    if (question === undefined) return undefined;
    let wanted = true;
    ask(question).then(
      (value) => wanted && setLast({ question, value }),
      (error) => wanted && setLast({ question, error }),
    );
    return () => {
      wanted = false;
    };
  }, [question, ask]);
  return last && last.question === question ? last : {};
}
