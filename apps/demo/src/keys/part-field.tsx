import { Checkbox, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { NO_HEADER } from "./layout.js";
import type { KeyInput } from "./use-key-input.js";

/** The choice of a column or field, for a table or JSON Lines. */
export function PartField({ input: { contents, part, setPart } }: { input: KeyInput }): ReactNode {
  if (!contents || contents.format === "lines") return undefined;
  const { names } = contents;
  const isTable = contents.format === "table";
  const choices = [
    { value: "", label: "Choose…", disabled: true },
    ...names.map((name, at) => ({
      value: `${at}`,
      label: name.slice(0, 60) || `Column ${at + 1}`,
    })),
    { value: "whole", label: isTable ? "Each whole row, the first too" : "Each whole line" },
  ];
  return (
    <>
      <NativeSelect
        label={isTable ? "Column with the keys" : "Field with the keys"}
        data={choices}
        value={part.at ?? ""}
        onChange={({ currentTarget: { value } }) =>
          setPart({ ...part, names, at: value === "whole" ? value : Number(value) })
        }
      />
      {isTable && names.length > 0 && part.at !== "whole" && (
        <Checkbox
          label={`${NO_HEADER}: the first row has a key too`}
          checked={part.headless ?? false}
          onChange={(event) => setPart({ ...part, names, headless: event.currentTarget.checked })}
        />
      )}
    </>
  );
}
