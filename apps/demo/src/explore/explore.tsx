import "./explore.css";
import { Button, TextInput } from "@mantine/core";
import { Eraser, Layers, RotateCcw, ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { formatRate } from "../figures.js";
import { VARIANTS } from "../variants.js";
import { FilterCard } from "./filter-card.js";
import { KeyShelf } from "./key-shelf.js";
import { SIZING } from "./trio.js";
import { type Explorer, FLOOD_KEYS, useExplorer } from "./use-explorer.js";

function Introduction(): ReactNode {
  return (
    <div className="intro explainer">
      <div>
        <h1>Bloom filters, bit by bit</h1>
        <p>
          A Bloom filter answers “have I seen this before?” in about ten bits per key, because it
          never stores the keys. Its <b>no</b> is certain. Its <b>yes</b> is a maybe.
        </p>
      </div>
      <ol>
        <li>
          <b>Add a key.</b> A hash turns it into a few positions, and the bits there are set to 1.
        </li>
        <li>
          <b>Check a key.</b> If any of its bits is still 0, it was certainly never added.
        </li>
        <li>
          <b>All 1?</b> It was probably added. Or other keys set those bits: a false positive.
        </li>
      </ol>
    </div>
  );
}

function Controls({ explorer }: { explorer: Explorer }): ReactNode {
  const lessons = [
    { label: "Find a false positive", Icon: ScanSearch, run: explorer.showFalsePositive },
    { label: "Why can’t it delete?", Icon: Eraser, run: explorer.showLoss },
    { label: `Add ${FLOOD_KEYS} keys`, Icon: Layers, run: explorer.startFlood },
    { label: "Start over", Icon: RotateCcw, run: explorer.reset },
  ];
  return (
    <div className="card controls">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          explorer.check(explorer.key);
        }}
      >
        <TextInput
          aria-label="Key"
          placeholder="Type any key"
          leftSection="Key"
          leftSectionWidth={48}
          leftSectionPointerEvents="none"
          value={explorer.key}
          onChange={(event) => explorer.check(event.currentTarget.value)}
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
          <Button key={label} variant="light" leftSection={<Icon size={16} />} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <p className="note" role="status" aria-busy={explorer.flooding}>
        {explorer.note}
      </p>
    </div>
  );
}

function Legend(): ReactNode {
  return (
    <ul className="legend aside">
      <li>
        <span className="swatch" /> A bit at 0
      </li>
      <li>
        <span className="swatch set" /> A bit at 1
      </li>
      <li>
        <span className="swatch lit set">1</span> A position of this key, set
      </li>
      <li>
        <span className="swatch lit">0</span> A position of this key, not set
      </li>
      <li>
        Each is made for {SIZING.capacity} keys at an error rate of {formatRate(SIZING.errorRate)}.
      </li>
    </ul>
  );
}

export function Explore(): ReactNode {
  const explorer = useExplorer();
  const { trio, key, loss } = explorer;
  return (
    <div className="view">
      <Introduction />
      <Controls explorer={explorer} />
      <div className="thirds">
        {VARIANTS.map((variant) => (
          <FilterCard
            key={variant}
            trio={trio}
            variant={variant}
            asked={key}
            crossed={loss && variant === "standard" ? loss.positions : []}
          />
        ))}
      </div>
      <Legend />
      <KeyShelf trio={trio} asked={key} onPick={explorer.check} />
    </div>
  );
}
