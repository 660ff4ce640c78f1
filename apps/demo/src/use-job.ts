import { type Remote, wrap } from "comlink";
import { useEffect, useRef, useState } from "react";
import type { Field } from "./field-error.js";
import type { Jobs } from "./worker.js";

interface State<Result> {
  readonly running: boolean;
  readonly cancelled?: boolean;
  readonly result?: Result;
  readonly error?: Error;
}

export interface Job<Result> extends State<Result> {
  /** Starts work in a new worker, and ends any earlier one. The worker lives until the next. */
  start(work: (jobs: Remote<Jobs>) => Promise<Result>): void;
  /** Ends the worker wherever it is, which frees its memory, and forgets its result. */
  cancel(): void;
  /** For when an input has changed, so that the error may no longer be true. */
  forgetError(): void;
  /** The message for one field. Without a field: a failure that is no field's fault. */
  errorAt(field?: Field): string | undefined;
}

const FIELDS: readonly string[] = ["keys", "capacity", "file"] satisfies Field[];

export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<State<Result>>({ running: false });
  const current = useRef<Worker>(undefined);
  useEffect(() => () => current.current?.terminate(), []);

  const replace = (worker?: Worker): void => {
    current.current?.terminate();
    current.current = worker;
    setState({ running: worker !== undefined, cancelled: worker === undefined });
  };

  return {
    ...state,
    start(work) {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const finish = (outcome: Partial<State<Result>>): void => {
        if (current.current === worker) setState({ ...outcome, running: false });
      };
      worker.onerror = () => finish({ error: new Error("The worker stopped. Reload the page.") });
      replace(worker);
      work(wrap<Jobs>(worker)).then(
        (result) => finish({ result }),
        (error) => finish({ error }),
      );
    },
    cancel: () => replace(),
    forgetError: () => setState((now) => ({ ...now, error: undefined })),
    errorAt(field) {
      const { name = "", message } = state.error ?? {};
      return (field ? name === field : !FIELDS.includes(name)) ? message : undefined;
    },
  };
}
