// One file or paste, and what the user has said about where its keys are.

import { foldName } from "@maybeset/input";
import { type Contents, InputError, inspectFile, type ReadOptions } from "@maybeset/input/file";
import { useMemo, useState } from "react";
import { useAnswer } from "../use-answer.js";
import { adviceOf, type Layout } from "./layout.js";
import { type KeyFile, keysError } from "./read.js";

/** Where the key is in each record: one of the input's names, or the whole record. */
export interface Part {
  /** The names that it was chosen from. It lapses when the input has others. */
  readonly names: readonly string[];
  readonly at?: number | "whole";
  /** A table's first row is no header. */
  readonly headless?: boolean;
}

export interface KeyInput {
  readonly layout: Layout;
  /** While a change is being inspected, these are still the earlier contents. */
  readonly contents: Contents | undefined;
  readonly part: Part;
  /** Undefined until it is known what to read. */
  readonly source: KeyFile | undefined;
  readonly error: string | undefined;
  setLayout(layout: Layout): void;
  setPart(part: Part): void;
  reset(): void;
}

const NO_PART: Part = { names: [] };
const NO_LAYOUT: Layout = {};

interface Inspected {
  readonly contents?: Contents;
  readonly error?: string;
}

/** A table whose columns are in doubt may still be taken a whole row at a time. */
const NO_COLUMNS: Contents = { format: "table", names: [] };

async function inspect({ file, options, name }: KeyFile): Promise<Inspected> {
  try {
    const contents = await inspectFile(file, options);
    const isEmpty = contents.format === "table" && contents.names.length === 0;
    return isEmpty ? { error: `${name} has no rows.` } : { contents };
  } catch (error) {
    const isInDoubt = error instanceof InputError && adviceOf(error.remedies) !== "";
    return { ...(isInDoubt && { contents: NO_COLUMNS }), error: keysError(error, name).message };
  }
}

/** A filter remembers its column, so that goes by name unless the name could mean another. */
function columnAt(at: number, names: readonly string[]): string {
  const name = foldName(names[at]);
  const isUnique = names.filter((other) => foldName(other) === name).length === 1;
  return isUnique && /\D/.test(name) ? names[at] : `${at + 1}`;
}

/** No part is guessed: a wrong guess at a header would lose the first key. */
function keyFileOf(
  whole: KeyFile,
  { format, names }: Contents,
  { at, headless }: Part,
): KeyFile | undefined {
  if (format === "lines" || at === "whole") return whole;
  if (at === undefined) return undefined;
  const narrow = (options: ReadOptions, part: string): KeyFile => ({
    ...whole,
    options: { ...whole.options, ...options },
    name: `${whole.name}, ${part}`,
  });
  if (format === "json") return narrow({ fields: [names[at]] }, `field ${names[at]}`);
  const column = headless ? `${at + 1}` : columnAt(at, names);
  return narrow({ columns: [column], header: !headless }, `column ${column}`);
}

export function useKeyInput(file: File | undefined, name: string): KeyInput {
  const [layout, setLayout] = useState(NO_LAYOUT);
  const [chosen, setPart] = useState(NO_PART);
  const whole = useMemo(() => file && { file, options: layout, name }, [file, layout, name]);
  const { value: inspected, latest } = useAnswer(whole, inspect);
  const contents = file && latest?.contents;
  const isCurrent = JSON.stringify(chosen.names) === JSON.stringify(contents?.names);
  const part = isCurrent ? chosen : NO_PART;
  const source = useMemo(
    () => whole && inspected?.contents && keyFileOf(whole, inspected.contents, part),
    [whole, inspected, part],
  );
  return {
    layout,
    contents,
    part,
    source,
    error: source ? undefined : inspected?.error,
    setLayout,
    setPart,
    reset() {
      setLayout(NO_LAYOUT);
      setPart(NO_PART);
    },
  };
}
