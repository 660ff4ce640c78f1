import { Checkbox, NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { Setting } from "./use-setting.js";

interface NumberProps {
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly setting: Setting<unknown>;
}

export function NumberField({ label, hint, placeholder, setting }: NumberProps): ReactNode {
  const { error } = setting;
  return (
    <TextInput
      label={label}
      description={error ? undefined : hint}
      placeholder={placeholder}
      error={error}
      value={setting.text}
      onChange={(event) => setting.type(event.currentTarget.value)}
      onBlur={() => setting.set(setting.text)}
      onKeyDown={({ key }) => key === "Enter" && setting.set(setting.text)}
    />
  );
}

export function RateField({ setting }: { setting: Setting<number> }): ReactNode {
  return (
    <NumberField
      label="Error rate"
      hint="How often a new key may pass for present."
      setting={setting}
    />
  );
}

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly choices: readonly { value: T; label: string }[];
  readonly setting: Setting<T>;
}

export function ChoiceField<T extends string>({
  label,
  choices,
  setting,
}: ChoiceProps<T>): ReactNode {
  return (
    <NativeSelect
      label={label}
      data={setting.error ? [{ value: "", label: "Choose…", disabled: true }, ...choices] : choices}
      error={setting.error}
      value={setting.value ?? ""}
      onChange={(event) => setting.set(event.currentTarget.value)}
    />
  );
}

interface YesNoProps {
  readonly label: string;
  readonly hint: string;
  readonly setting: Setting<boolean>;
  /** Another answer has made this one "no". */
  readonly disabled?: boolean;
}

export function YesNoField({ label, hint, setting, disabled = false }: YesNoProps): ReactNode {
  return (
    <Checkbox
      label={label}
      description={hint}
      error={setting.error}
      disabled={disabled}
      checked={!disabled && setting.value === true}
      onChange={(event) => setting.set(event.currentTarget.checked ? "yes" : "no")}
    />
  );
}
