import { Button, TextInput } from "@mantine/core";
import { Eraser, Layers, ScanSearch } from "lucide-react";
import type { ClipboardEvent, ReactNode } from "react";
import { ActionButton } from "../parts/action-button.js";
import { SeriesName } from "../parts/series.js";
import { Verdict } from "../parts/verdict.js";
import { verdictOf } from "./answer.js";
import { DRAWN, FLOOD_KEYS } from "./filters.js";
import type { Explorer } from "./use-explorer.js";

/** The buttons come before all that changes in height, so that a second tap lands where the first did. */
export function Controls({ explorer }: { explorer: Explorer }): ReactNode {
  const { filters, key } = explorer;
  const lessons = [
    { label: "Find a false positive", Icon: ScanSearch, run: explorer.showFalsePositive },
    { label: "Why can’t it delete?", Icon: Eraser, run: explorer.showLoss },
    { label: `Add ${FLOOD_KEYS} keys`, Icon: Layers, run: explorer.startFlood },
    { label: "Empty the filters", run: explorer.empty },
    { label: "Undo", run: explorer.undo },
  ];
  // The browser would join the lines into one key.
  const onPaste = (event: ClipboardEvent): void => {
    const lines = event.clipboardData.getData("text").match(/[^\r\n]+/g) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    explorer.refuseLines(lines.length);
  };
  return (
    <div className="card controls">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          explorer.check();
        }}
      >
        <TextInput
          aria-label="Key"
          placeholder="Type any key"
          leftSection="Key"
          leftSectionWidth={48}
          leftSectionPointerEvents="none"
          value={key}
          onChange={(event) => explorer.type(event.currentTarget.value)}
          onPaste={onPaste}
        />
        <Button onClick={explorer.add}>Add</Button>
        <Button variant="default" type="submit">
          Check
        </Button>
        <Button variant="default" onClick={explorer.remove}>
          Delete
        </Button>
      </form>
      <div className="lessons">
        {lessons.map(({ label, Icon, run }) => (
          <ActionButton
            key={label}
            variant="light"
            leftSection={Icon && <Icon size={16} />}
            action={run}
          >
            {label}
          </ActionButton>
        ))}
      </div>
      <ul className="answers" aria-label="Answers" key={explorer.checks}>
        {DRAWN.map((variant) => (
          <li key={variant}>
            <SeriesName series={variant} />
            <Verdict name={verdictOf(filters, variant, key)} />
          </li>
        ))}
      </ul>
      <p className="note" role="status" aria-busy={explorer.flooding}>
        {explorer.note}
      </p>
    </div>
  );
}
