// What an instrumented sample calls. A check that passes is noted in a file, so that one that is
// never reached, or whose failure the sample catches, is noticed.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";

function noted(line: number, check: () => void): void {
  const note = (outcome: string): void =>
    appendFileSync(`${process.env.SAMPLE_LOG}`, `${line} ${outcome}\n`);
  try {
    check();
  } catch (error) {
    note("failed");
    throw error;
  }
  note("passed");
}

export function equal<Value>(line: number, actual: Value, expected: unknown): Value {
  noted(line, () => assert.deepEqual(actual, expected));
  return actual;
}

export function about(line: number, actual: number, expected: number): number {
  noted(line, () =>
    assert.ok(Math.abs(actual / expected - 1) <= 0.05, `${actual} is not within 5% of ${expected}`),
  );
  return actual;
}

function checkError(line: number, error: NodeJS.ErrnoException | undefined, text: string): void {
  const said = error ? `${error.name}: ${error.message} (${error.code})` : "";
  noted(line, () =>
    assert.ok(said.includes(text), `expected "${text}", got ${said || "no error"}`),
  );
}

export function throws(line: number, run: () => unknown, text: string): void {
  let thrown: Error | undefined;
  try {
    run();
  } catch (error) {
    thrown = error as Error;
  }
  checkError(line, thrown, text);
}

export async function rejects(
  line: number,
  run: () => Promise<unknown>,
  text: string,
): Promise<void> {
  const thrown = await run().then(
    () => undefined,
    (error: Error) => error,
  );
  checkError(line, thrown, text);
}
