import { useReducedMotion, useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { findFalsePositive, type Loss, loseAKey } from "./lessons.js";
import * as notes from "./notes.js";
import { addingExamples, liveKeys, MOST_KEYS, replay, type Step, type Trio } from "./trio.js";

export const FLOOD_KEYS = 180;
const EXAMPLE_KEYS = 24;
const KEYS_PER_TICK = 6;
const TICK_MS = 70;

interface Scene {
  readonly steps: readonly Step[];
  readonly key: string;
  /** What the last action did. Without one, the key is just being typed. */
  readonly note?: ReactNode;
  readonly loss?: Loss | undefined;
  /** In a flood, how many of the steps are yet to be drawn. Any action draws them all at once. */
  readonly undrawn?: number;
}

const EXAMPLE_STEPS = addingExamples(EXAMPLE_KEYS, new Set());
const EXAMPLE: Scene = { steps: EXAMPLE_STEPS, key: "ripe peach" };

export interface Explorer {
  readonly trio: Trio;
  readonly key: string;
  readonly note: ReactNode;
  readonly loss: Loss | undefined;
  readonly flooding: boolean;
  /** How often Check was pressed. Its answer is on the page already, so the page shows it anew. */
  readonly checks: number;
  type(key: string): void;
  refuseLines(count: number): void;
  check(): void;
  add(): void;
  remove(): void;
  showFalsePositive(): void;
  showLoss(): void;
  startFlood(): void;
  empty(): void;
  loadExample(): void;
}

export function useExplorer(): Explorer {
  const [scene, setScene] = useState(EXAMPLE);
  const [checks, setChecks] = useState(0);
  const { steps, key, loss, undrawn } = scene;
  const trio = useMemo(() => replay(steps), [steps]);
  const drawn = loss?.trio ?? (undrawn ? replay(steps.slice(0, -undrawn)) : trio);
  const shown = useRef(new Set<string>()).current;
  const atOnce = useReducedMotion();
  const room = MOST_KEYS - trio.counts.size;

  useEffect(() => {
    if (!scene.undrawn) return undefined;
    const next = { ...scene, undrawn: Math.max(0, scene.undrawn - KEYS_PER_TICK) };
    // A tick that is overtaken by the user's own action must not undo it.
    const timer = setTimeout(() => setScene((now) => (now === scene ? next : now)), TICK_MS);
    return () => clearTimeout(timer);
  }, [scene]);

  // Keys are stored nowhere, so the browser asks before it drops the user's own.
  useWindowEvent("beforeunload", (event) => {
    if (liveKeys(trio).some((live) => trio.own.has(live))) event.preventDefault();
  });

  const say = (note: ReactNode): void => setScene({ steps, key, note });
  const take = (action: Step["action"], noteOn: (after: Trio) => ReactNode): void => {
    const next = [...steps, { action, key }];
    setScene({ steps: next, key, note: noteOn(replay(next)) });
  };
  const restart = (start: Scene): void => {
    shown.clear();
    setScene(start);
  };

  return {
    trio: drawn,
    key,
    loss,
    checks,
    note:
      scene.note ?? (undrawn === undefined ? notes.checkNote(trio, key) : notes.floodNote(drawn)),
    flooding: Boolean(undrawn),
    type: (typed) => setScene({ steps, key: typed }),
    refuseLines: (count) => say(notes.linesNote(count)),
    check() {
      setChecks(checks + 1);
      say(key === "" ? notes.NO_KEY_NOTE : notes.checkedNote(trio, key));
    },
    add() {
      if (key === "") say(notes.NO_KEY_NOTE);
      else if (room > 0 || trio.counts.has(key)) take("add", () => notes.addNote(trio, key));
      else say(notes.FULL_NOTE);
    },
    remove() {
      if (key === "") say(notes.NO_KEY_NOTE);
      else if (trio.counts.get(key)) take("delete", (after) => notes.deleteNote(after, key));
      else say(notes.notDeletedNote(trio, key));
    },
    showFalsePositive() {
      const found = findFalsePositive(trio, shown);
      if (found) shown.add(found.key);
      setScene({ steps, key: found?.key ?? key, note: notes.falsePositiveNote(found) });
    },
    showLoss() {
      const found = loseAKey(steps);
      setScene({ steps, key: found?.victim ?? key, note: notes.lossNote(found), loss: found });
    },
    startFlood() {
      const flood = addingExamples(Math.min(FLOOD_KEYS, room), trio.counts);
      if (room === 0) say(notes.FULL_NOTE);
      else setScene({ steps: [...steps, ...flood], key, undrawn: atOnce ? 0 : flood.length });
    },
    empty: () => restart({ steps: [], key: "", note: notes.EMPTY_NOTE }),
    loadExample: () => restart(EXAMPLE),
  };
}
