import { useMemo, useState } from "react";

/** Keys that the user brings. They live in this state alone, and never in the URL. */
export interface OwnKeys {
  readonly text: string;
  readonly file: File | undefined;
  /** The typed text, or a paste too large to show, in the form that the worker reads. */
  readonly pasted: File;
  readonly largePaste: File | undefined;
  setText(text: string): void;
  setFile(file: File | undefined): void;
  setLargePaste(text: string | undefined): void;
}

export function useOwnKeys(example: string): OwnKeys {
  const [text, setText] = useState(example);
  const [file, setFile] = useState<File>();
  const [largePaste, keepPaste] = useState<File>();
  const typed = useMemo(() => new File([text], "keys"), [text]);
  return {
    text,
    file,
    pasted: largePaste ?? typed,
    largePaste,
    setText,
    setFile,
    setLargePaste: (all) => keepPaste(all === undefined ? all : new File([all], "keys")),
  };
}
