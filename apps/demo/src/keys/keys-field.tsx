import { Button, Input, SegmentedControl, Textarea } from "@mantine/core";
import { useEventListener } from "@mantine/hooks";
import { ClipboardCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes } from "../figures.js";
import { FileDrop } from "../parts/file-drop.js";
import { KeyText } from "../parts/key-text.js";
import type { Setting } from "../settings/use-setting.js";
import { useAnswer } from "../use-answer.js";
import { PartField } from "./part-field.js";
import { collectKeys, type KeySource, type Keys } from "./read.js";
import type { Origin, OwnKeys } from "./use-own-keys.js";

const LABELS: Record<Origin, string> = {
  generated: "Generated",
  pasted: "Pasted",
  file: "From a file",
};

/** A text box takes over a second to lay out 20,000 lines, so a longer paste is kept out of it. */
const MOST_CHARACTERS_SHOWN = 10_000;

function PastedKeys({ keys, error }: { keys: OwnKeys; error: string | undefined }): ReactNode {
  // Before the input and not at the paste, so that dropped text is caught too.
  const box = useEventListener("beforeinput", (event) => {
    if (!event.data || event.data.length <= MOST_CHARACTERS_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    keys.setLargePaste(value.slice(0, selectionStart) + event.data + value.slice(selectionEnd));
  });
  if (keys.largePaste) {
    return (
      <Input.Wrapper error={error}>
        <div className="drop">
          <ClipboardCheck size={20} />
          <b role="status">{formatBytes(keys.largePaste.size)} of pasted keys, too many to show</b>
          <Button variant="default" size="xs" onClick={() => keys.setLargePaste(undefined)}>
            Undo the paste
          </Button>
        </div>
      </Input.Wrapper>
    );
  }
  return (
    <Textarea
      aria-label="Keys, one a line"
      placeholder={keys.example ? `One key a line, such as\n${keys.example}` : "One key a line"}
      rows={5}
      wrap="off"
      resize="vertical"
      styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
      error={error}
      value={keys.text}
      onChange={(event) => keys.setText(event.currentTarget.value)}
      ref={box}
    />
  );
}

const KEYS_IN_PREVIEW = 4;
const firstKeys = (source: KeySource): Promise<Keys> => collectKeys(source, KEYS_IN_PREVIEW + 1);

function Preview({ name, keys }: { name: string; keys: readonly string[] }): ReactNode {
  if (keys.length === 0) return undefined;
  return (
    <>
      <span>
        From <bdi>{name}</bdi>:
      </span>
      {keys.slice(0, KEYS_IN_PREVIEW).map((key, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a key may come twice
        <KeyText key={place}>{key.replaceAll("\0", "│")}</KeyText>
      ))}
      {keys.length > KEYS_IN_PREVIEW && "and more"}
    </>
  );
}

interface Props<T extends Origin> {
  readonly origins: readonly T[];
  readonly origin: Setting<T>;
  readonly keys: OwnKeys;
  readonly error: string | undefined;
  /** The settings of generated keys. */
  readonly children?: ReactNode;
}

export function KeysField<T extends Origin>(props: Props<T>): ReactNode {
  const { origins, origin, keys, children } = props;
  const first = useAnswer(keys.source, firstKeys);
  const error = keys.error ?? first.error?.message ?? props.error;
  return (
    <div className="stack" style={{ gap: "0.6rem" }}>
      <Input.Wrapper label="Keys" labelElement="div" error={origin.error}>
        <SegmentedControl
          aria-label="Where the keys come from"
          fullWidth
          data={origins.map((value) => ({ value: value as string, label: LABELS[value] }))}
          value={origin.text}
          onChange={origin.set}
        />
      </Input.Wrapper>
      {origin.value === "generated" && children}
      {origin.value === "pasted" && <PastedKeys keys={keys} error={error} />}
      {origin.value === "file" && (
        <FileDrop
          label="File of keys"
          hint="One key a line, CSV, TSV or JSON Lines; gzip works too"
          file={keys.file}
          error={error}
          onFile={keys.setFile}
        />
      )}
      {origin.value === "file" && <PartField keys={keys} />}
      {origin.value !== "generated" && (
        <p className="preview aside">
          {keys.source && first.value && (
            <Preview name={keys.source.name} keys={first.value.keys} />
          )}
        </p>
      )}
    </div>
  );
}
