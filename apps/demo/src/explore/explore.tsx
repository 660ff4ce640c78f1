import type { ReactNode } from "react";
import { formatRate } from "../figures.js";
import { Controls } from "./controls.js";
import { FilterCard } from "./filter-card.js";
import { DRAWN, SIZING } from "./filters.js";
import { KeyShelf } from "./key-shelf.js";
import { useExplorer } from "./use-explorer.js";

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
  const { filters, key, loss } = explorer;
  return (
    <div className="view">
      <Introduction />
      <Controls explorer={explorer} />
      <div className="thirds" key={explorer.checks} data-checked={explorer.checks > 0}>
        {DRAWN.map((variant) => (
          <FilterCard
            key={variant}
            filters={filters}
            variant={variant}
            asked={key}
            crossed={loss && variant === "standard" ? loss.positions : []}
          />
        ))}
      </div>
      <Legend />
      <KeyShelf filters={filters} asked={key} onPick={explorer.type} />
    </div>
  );
}
