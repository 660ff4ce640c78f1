import type { ReactNode } from "react";
import { countOf, formatCount } from "../figures.js";
import { KeyText } from "../parts/key-text.js";
import { liveKeys, type Trio } from "./trio.js";

const MOST_SHOWN = 36;

interface Props {
  readonly trio: Trio;
  readonly asked: string;
  onPick(key: string): void;
}

/** The latest keys, each a click away from being checked. */
export function KeyShelf({ trio, asked, onPick }: Props): ReactNode {
  const keys = liveKeys(trio);
  const hidden = keys.length - MOST_SHOWN;
  return (
    <section className="card stack">
      <div>
        <h2>{countOf(keys.length, "key")} in the set</h2>
        <p className="aside">
          The filters do not have this list. The page keeps it, to tell when they are wrong.
        </p>
      </div>
      <div className="shelf">
        {hidden > 0 && <span className="aside">{formatCount(hidden)} earlier, then</span>}
        {keys.slice(-MOST_SHOWN).map((key) => (
          <button key={key} type="button" aria-pressed={key === asked} onClick={() => onPick(key)}>
            <KeyText>{key}</KeyText>
          </button>
        ))}
      </div>
    </section>
  );
}
