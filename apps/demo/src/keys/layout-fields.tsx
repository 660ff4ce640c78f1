import { NativeSelect, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { LAYOUT_CHOICES, LAYOUT_TITLE, type LayoutChoice, SKIP_LINES } from "./layout.js";
import type { KeyInput } from "./use-key-input.js";

interface Props {
  readonly input: KeyInput;
  /** Pasted text has no encoding to choose. */
  readonly isFile: boolean;
  readonly error: string | undefined;
}

/** Folded away until the user opens it, or a message points to it. */
export function LayoutFields({ input: { layout, setLayout }, isFile, error }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [seen, setSeen] = useState<string>();
  if (error !== seen) {
    setSeen(error);
    if (error?.includes(LAYOUT_TITLE)) setOpen(true);
  }
  const change = (name: string, value: string | number): void => {
    const all = Object.entries({ ...layout, [name]: value });
    setLayout(Object.fromEntries(all.filter(([, given]) => given !== "")));
  };
  const choices = Object.entries(LAYOUT_CHOICES).filter(([name]) => isFile || name !== "encoding");
  return (
    <details className="layout" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="aside">{LAYOUT_TITLE}</summary>
      <div className="fields">
        {choices.map(([name, { label, values }]) => (
          <NativeSelect
            key={name}
            label={label}
            data={Object.entries(values).map(([value, words]) => ({ value, label: words }))}
            value={layout[name as LayoutChoice] ?? ""}
            onChange={(event) => change(name, event.currentTarget.value)}
          />
        ))}
        <TextInput
          label={SKIP_LINES}
          placeholder="Detect"
          inputMode="numeric"
          maxLength={6}
          value={layout.skipLines ?? ""}
          onChange={({ currentTarget: { value } }) => {
            if (/^\d*$/.test(value)) change("skipLines", value && Number(value));
          }}
        />
      </div>
    </details>
  );
}
