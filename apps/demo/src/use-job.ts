import { shallowEqual } from "@mantine/hooks";
import { type Remote, wrap } from "comlink";
import { useEffect, useRef, useState } from "react";
import { explain, FIELDS, type Field, NOT_LOADED } from "./field-error.js";
import type { Jobs } from "./worker.js";

interface State<Result> {
  readonly status: "idle" | "running" | "done" | "failed" | "cancelled";
  /** What the work was started with. */
  readonly inputs?: readonly unknown[];
  /** Until the status is "done", a part of it. */
  readonly result?: Result;
  readonly error?: Error;
}

type Work<Result> = (jobs: Remote<Jobs>, showPart: (part: Result) => void) => Promise<Result>;

export interface Job<Result> {
  /** "old" once an input has changed: the result, if there is one, is for the earlier inputs. */
  readonly status: State<Result>["status"] | "old";
  readonly result: Result | undefined;
  /** Starts work in a new worker, and ends any earlier one. The worker lives until the next. */
  start(work: Work<Result>): void;
  /** Ends the worker wherever it is, which frees its memory. */
  cancel(): void;
  /** The message for one field. Without a field: a failure that is no field's fault. */
  errorAt(field?: Field): string | undefined;
}

/** Work on `inputs`, which are compared by identity. A change to them stops it and voids its error. */
export function useJob<Result>(inputs: readonly unknown[] = []): Job<Result> {
  const [state, setState] = useState<State<Result>>({ status: "idle" });
  const current = useRef<Worker>(undefined);
  useEffect(() => () => current.current?.terminate(), []);

  const cancel = (): void => {
    current.current?.terminate();
    current.current = undefined;
    setState((now) => ({ ...now, status: "cancelled" }));
  };
  const isOld = state.status !== "idle" && !shallowEqual(state.inputs, inputs);
  useEffect(() => {
    if (isOld && state.status === "running") cancel();
  });

  return {
    status: isOld ? "old" : state.status,
    result: state.result,
    start(work) {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const update = (change: Partial<State<Result>>): void => {
        if (current.current !== worker) return;
        setState((now) => (now.status === "running" ? { ...now, ...change } : now));
      };
      worker.onerror = () => update({ status: "failed", error: new Error(NOT_LOADED) });
      current.current?.terminate();
      current.current = worker;
      setState({ status: "running", inputs });
      work(wrap<Jobs>(worker), (result) => update({ result })).then(
        (result) => update({ status: "done", result }),
        (error) => update({ status: "failed", error }),
      );
    },
    cancel,
    errorAt(field) {
      if (isOld || !state.error) return undefined;
      const { name } = state.error;
      return (field ? name === field : !FIELDS.includes(name as Field))
        ? explain(state.error)
        : undefined;
    },
  };
}
