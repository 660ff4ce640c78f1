import { FileUp } from "lucide-react";
import { type DragEvent, type ReactNode, useId, useState } from "react";
import { formatBytes } from "../figures.js";

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly file: File | undefined;
  readonly error: string | undefined;
  /** Undefined when what was dropped is not one file. */
  onFile(file: File | undefined): void;
}

function refusalOf({ items }: DataTransfer): string | undefined {
  const files = [...items].filter(({ kind }) => kind === "file");
  if (files.length > 1) return `That is ${files.length} files. Drop one.`;
  const entry = files[0]?.webkitGetAsEntry();
  return entry?.isDirectory ? `${entry.name} is a folder. Drop a file from inside it.` : undefined;
}

/** A file input that fills its box, so that a click, a key press or a drop all reach it. */
export function FileDrop({ label, hint, file, error, onFile }: Props): ReactNode {
  const [over, setOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const id = useId();
  const problem = refusal ?? error;
  const take = (chosen: File | undefined, why?: string): void => {
    setRefusal(why);
    onFile(chosen);
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    const why = refusalOf(event.dataTransfer);
    take(why ? undefined : (event.dataTransfer.files[0] ?? file), why);
  };
  return (
    <div className="file-field">
      <div className="drop" data-over={over}>
        <FileUp size={20} />
        <b>{file ? file.name : "Drop a file here, or choose one"}</b>
        <span className="aside" id={`${id}hint`}>
          {file ? `${formatBytes(file.size)}. Drop or choose another to replace it.` : hint}
        </span>
        <input
          type="file"
          title=""
          aria-label={label}
          aria-invalid={problem !== undefined}
          aria-describedby={problem ? `${id}error` : `${id}hint`}
          onDragEnter={() => setOver(true)}
          onDragOver={(event) => event.preventDefault()}
          onDragLeave={() => setOver(false)}
          onDrop={onDrop}
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) take(input.files[0]);
            // So that the same file can be chosen again once it has been corrected.
            input.value = "";
          }}
        />
      </div>
      {problem && (
        <p className="problem" role="alert" id={`${id}error`}>
          {problem}
        </p>
      )}
    </div>
  );
}
