import { Input, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { FileDrop } from "../parts/file-drop.js";
import { KeyText } from "../parts/key-text.js";
import type { Setting } from "../settings/use-setting.js";
import { useAnswer } from "../use-answer.js";
import { LayoutFields } from "./layout-fields.js";
import { PartField } from "./part-field.js";
import { PastedKeys } from "./pasted-keys.js";
import { collectKeys, type KeyFile, type Keys } from "./read.js";
import type { Origin, OwnKeys } from "./use-own-keys.js";

const LABELS: Record<Origin, string> = {
  generated: "Generated",
  pasted: "Pasted",
  file: "From a file",
};

const KEYS_IN_PREVIEW = 4;
const firstKeys = (source: KeyFile): Promise<Keys> => collectKeys(source, KEYS_IN_PREVIEW + 1);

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
  const { input } = keys;
  const first = useAnswer(input?.source, firstKeys);
  const error = input?.error ?? first.error?.message ?? props.error;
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
      {input && (
        <>
          <PartField input={input} />
          <p className="preview aside">
            {input.source && first.value && (
              <Preview name={input.source.name} keys={first.value.keys} />
            )}
          </p>
          <LayoutFields input={input} isFile={origin.value === "file"} error={error} />
        </>
      )}
    </div>
  );
}
