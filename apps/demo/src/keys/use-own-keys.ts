import { type Contents, inspectFile } from "@maybeset/input/file";
import { useMemo, useState } from "react";
import { useAnswer } from "../use-answer.js";
import { useLeaveWarning } from "../use-leave-warning.js";
import { type KeySource, keysError } from "./read.js";

export type Origin = "generated" | "pasted" | "file";

/** Where the key is in each record: an index into the file's names, or the whole of it. */
export interface Part {
  readonly at?: number | "whole";
  /** A table's first row is no header. */
  readonly headless?: boolean;
}

/** Keys that the user brings. They live in this state alone, and never in the URL. */
export interface OwnKeys {
  readonly text: string;
  /** Stands in for the text while there is none, so that a paste is never joined to it. */
  readonly example: string;
  /** Pastes too large to show. Their keys follow those of the text. */
  readonly largePastes: readonly Blob[];
  readonly file: File | undefined;
  readonly contents: Contents | undefined;
  readonly part: Part;
  /** Undefined until it is known what to read. */
  readonly source: KeySource | undefined;
  readonly error: string | undefined;
  setText(text: string): void;
  setLargePastes(pastes: readonly Blob[]): void;
  setFile(file: File | undefined): void;
  setPart(part: Part): void;
}

function pasted(file: File, name = "pasted text"): KeySource {
  return { file, options: {}, name };
}

/** No part is guessed: a wrong guess at a header would lose the first key. */
function fromFile(
  file: File,
  { format, names }: Contents,
  { at, headless }: Part,
): KeySource | undefined {
  if (format === "lines" || at === "whole") return { file, options: {}, name: file.name };
  if (at === undefined) return undefined;
  if (format === "json")
    return { file, options: { fields: [names[at]] }, name: `${file.name}, field ${names[at]}` };
  const number = `${at + 1}`;
  const options = { columns: [number], header: !headless };
  return { file, options, name: `${file.name}, column ${(!headless && names[at]) || number}` };
}

export function useOwnKeys(origin: Origin | undefined, example = ""): OwnKeys {
  const [text, setText] = useState("");
  const [largePastes, setLargePastes] = useState<readonly Blob[]>([]);
  const [file, keepFile] = useState<File>();
  const [part, setPart] = useState<Part>({});
  const { value: contents, error } = useAnswer(file, inspectFile);
  const hasPasted = text !== "" || largePastes.length > 0;
  useLeaveWarning(hasPasted);

  const fromText = useMemo(() => {
    return hasPasted || !example
      ? pasted(
          new File(
            [text, ...largePastes].flatMap((part) => [part, "\n"]),
            "keys",
          ),
        )
      : pasted(new File([example], "keys"), "the example");
  }, [hasPasted, largePastes, text, example]);
  const chosen = useMemo(
    () => file && contents && fromFile(file, contents, part),
    [file, contents, part],
  );

  return {
    text,
    example,
    largePastes,
    file,
    contents,
    part,
    source: origin && { generated: undefined, pasted: fromText, file: chosen }[origin],
    error: origin === "file" && file && error ? keysError(error, file).message : undefined,
    setText,
    setLargePastes,
    setFile(next) {
      keepFile(next);
      setPart({});
    },
    setPart,
  };
}
