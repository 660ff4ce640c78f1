import { useMemo, useState } from "react";
import { useLeaveWarning } from "../use-leave-warning.js";
import { type KeyInput, useKeyInput } from "./use-key-input.js";

export type Origin = "generated" | "pasted" | "file";

/** Keys that the user brings. They live in this state alone, and never in the URL. */
export interface OwnKeys {
  readonly text: string;
  /** Stands in for the text while there is none, so that a paste is never joined to it. */
  readonly example: string;
  /** Pastes too large to show. Their keys follow those of the text. */
  readonly largePastes: readonly Blob[];
  readonly file: File | undefined;
  /** The paste or the file, whichever is the origin. */
  readonly input: KeyInput | undefined;
  setText(text: string): void;
  setLargePastes(pastes: readonly Blob[]): void;
  setFile(file: File | undefined): void;
}

export function useOwnKeys(origin: Origin | undefined, example = ""): OwnKeys {
  const [text, setText] = useState("");
  const [largePastes, setLargePastes] = useState<readonly Blob[]>([]);
  const [file, keepFile] = useState<File>();
  const hasPasted = text !== "" || largePastes.length > 0;
  useLeaveWarning(hasPasted);

  const isExample = !hasPasted && example !== "";
  const paste = useMemo(() => {
    const parts = isExample ? [example] : [text, ...largePastes].filter(Boolean);
    return new File(
      parts.flatMap((part) => [part, "\n"]),
      "keys",
    );
  }, [isExample, example, text, largePastes]);
  const inputs = {
    generated: undefined,
    pasted: useKeyInput(paste, isExample ? "the example" : "pasted text"),
    file: useKeyInput(file, file?.name ?? ""),
  };

  return {
    text,
    example,
    largePastes,
    file,
    input: origin && inputs[origin],
    setText,
    setLargePastes,
    setFile(next) {
      keepFile(next);
      inputs.file.reset();
    },
  };
}
