import type { ReactNode } from "react";
import { countOf, formatCount } from "../figures.js";
import { KeyText } from "../parts/key-text.js";
import { type Filters, liveKeys, ownKeys } from "./filters.js";

const MOST_SHOWN = 36;

interface Props {
  readonly filters: Filters;
  readonly asked: string;
  onPick(key: string): void;
}

/** The latest keys, each a click away from being checked. */
export function KeyShelf({ filters, asked, onPick }: Props): ReactNode {
  const live = liveKeys(filters);
  const groups = Object.entries({
    "Your keys": ownKeys(filters),
    "Example keys": live.filter((key) => !filters.own.has(key)),
  }).filter(([, keys]) => keys.length > 0);
  return (
    <section className="card stack">
      <div>
        <h2>{countOf(live.length, "key")} in the set</h2>
        <p className="aside">
          The filters do not have this list. The page keeps it, to tell when they are wrong, until
          you reload or close it.
        </p>
      </div>
      {groups.map(([name, keys]) => (
        <section className="shelf" key={name} aria-label={name}>
          <span className="aside">
            <b>{name}:</b>{" "}
            {keys.length > MOST_SHOWN && `${formatCount(keys.length - MOST_SHOWN)} earlier, then`}
          </span>
          {keys.slice(-MOST_SHOWN).map((key) => (
            <button
              key={key}
              type="button"
              aria-pressed={key === asked}
              onClick={() => onPick(key)}
            >
              <KeyText>{key}</KeyText>
            </button>
          ))}
        </section>
      ))}
    </section>
  );
}
