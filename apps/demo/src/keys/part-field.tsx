import { Checkbox, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import type { OwnKeys } from "./use-own-keys.js";

/** The choice of a column or field, for a file of records. */
export function PartField({ keys: { contents, part, setPart } }: { keys: OwnKeys }): ReactNode {
  if (!contents || contents.format === "lines") return undefined;
  const isTable = contents.format === "table";
  const choices = [
    { value: "", label: "Choose…", disabled: true },
    ...contents.names.map((name, at) => ({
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
          setPart({ ...part, at: value === "whole" ? value : Number(value) })
        }
      />
      {isTable && part.at !== "whole" && (
        <Checkbox
          label="There is no header: the first row has a key too"
          checked={part.headless ?? false}
          onChange={(event) => setPart({ ...part, headless: event.currentTarget.checked })}
        />
      )}
    </>
  );
}
