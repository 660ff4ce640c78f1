import { FileUp } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { formatBytes } from "../figures.js";

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly file: File | undefined;
  readonly error: string | undefined;
  onFile(file: File): void;
}

/** A file input that fills its box, so that a click, a key press or a drop all reach it. */
export function FileDrop({ label, hint, file, error, onFile }: Props): ReactNode {
  const [over, setOver] = useState(false);
  const id = useId();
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
          aria-invalid={error !== undefined}
          aria-describedby={error ? `${id}error` : `${id}hint`}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) onFile(input.files[0]);
            // So that the same file can be chosen again once it has been mended.
            input.value = "";
          }}
        />
      </div>
      {error && (
        <p className="problem" role="alert" id={`${id}error`}>
          {error}
        </p>
      )}
    </div>
  );
}
