import { useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useLeaveWarning } from "../use-leave-warning.js";
import { findFalsePositive, type Loss, loseAKey } from "./lessons.js";
import * as notes from "./notes.js";
import {
  addingExamples,
  FLOOD_KEYS,
  MOST_KEYS,
  ownKeys,
  replay,
  type Step,
  type Trio,
  withOwnKeysOf,
} from "./trio.js";

const EXAMPLE_KEYS = 24;
const KEYS_PER_TICK = 6;
const TICK_MS = 70;

interface Scene {
  readonly steps: readonly Step[];
  readonly key: string;
  /** What the last action did. Without one, the key is just being typed. */
  readonly note?: ReactNode;
  readonly loss?: Loss | undefined;
  /** Of many keys added at once: how many there are, and how many are yet to be drawn. */
  readonly flood?: { readonly added: number; readonly undrawn: number };
}

const EXAMPLE: Scene = { steps: addingExamples(EXAMPLE_KEYS, replay([])), key: "ripe peach" };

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
  /** Brings back what was emptied, and keeps the keys that the user has added since. */
  readonly undo: (() => void) | undefined;
}

export function useExplorer(): Explorer {
  const [scene, setScene] = useState(EXAMPLE);
  const [checks, setChecks] = useState(0);
  const [emptied, setEmptied] = useState<Scene>();
  const { steps, key, loss, flood } = scene;
  const undrawn = flood?.undrawn ?? 0;
  const trio = useMemo(() => replay(steps), [steps]);
  const drawn = loss?.trio ?? (undrawn ? replay(steps.slice(0, -undrawn)) : trio);
  const shown = useRef(new Set<string>()).current;
  const atOnce = useReducedMotion();
  const isFull = trio.counts.size >= MOST_KEYS;

  useEffect(() => {
    if (!scene.flood?.undrawn) return undefined;
    const left = Math.max(0, scene.flood.undrawn - KEYS_PER_TICK);
    const next = { ...scene, flood: { ...scene.flood, undrawn: left } };
    // Any action of the user's draws the rest at once, and a late tick must not undo that action.
    const timer = setTimeout(() => setScene((now) => (now === scene ? next : now)), TICK_MS);
    return () => clearTimeout(timer);
  }, [scene]);

  const holdsOwnKeys = useMemo(
    () => [steps, emptied?.steps ?? []].some((some) => ownKeys(replay(some)).length > 0),
    [steps, emptied],
  );
  useLeaveWarning(holdsOwnKeys);

  const say = (note: ReactNode): void => setScene({ steps, key, note });
  const take = (action: Step["action"], noteOn: (after: Trio) => ReactNode): void => {
    const next = [...steps, { action, key }];
    setScene({ steps: next, key, note: noteOn(replay(next)) });
  };
  /** A few keys neither share a bit nor let a false positive through, so examples may join them. */
  function teach<Found>(
    search: (steps: readonly Step[]) => Found | undefined,
    show: (found: Found) => Omit<Scene, "steps">,
  ): void {
    for (const examples of [[], addingExamples(EXAMPLE_KEYS, trio)]) {
      const all = [...steps, ...examples];
      const found = search(all);
      if (!found) continue;
      const lesson = show(found);
      setScene({ ...lesson, steps: all, note: notes.lessonNote(examples.length, lesson.note) });
      return;
    }
    say(notes.FULL_NOTE);
  }

  return {
    trio: drawn,
    key,
    loss,
    checks,
    note: scene.note ?? (flood ? notes.floodNote(drawn, flood.added) : notes.checkNote(trio, key)),
    flooding: undrawn > 0,
    type: (typed) => setScene({ steps, key: typed }),
    refuseLines: (count) => say(notes.linesNote(count)),
    check() {
      setChecks(checks + 1);
      say(key === "" ? notes.NO_KEY_NOTE : notes.checkedNote(trio, key));
    },
    add() {
      if (key === "") say(notes.NO_KEY_NOTE);
      else if (!isFull || trio.counts.has(key)) take("add", () => notes.addNote(trio, key));
      else say(notes.FULL_NOTE);
    },
    remove() {
      if (key === "") say(notes.NO_KEY_NOTE);
      else if (trio.counts.get(key)) take("delete", (after) => notes.deleteNote(after, key));
      else say(notes.notDeletedNote(trio, key));
    },
    showFalsePositive: () =>
      teach(
        (all) => findFalsePositive(all, shown),
        (found) => {
          shown.add(found.key);
          return { key: found.key, note: notes.falsePositiveNote(found) };
        },
      ),
    showLoss: () =>
      teach(loseAKey, (found) => ({ key: found.victim, note: notes.lossNote(found), loss: found })),
    startFlood() {
      const adds = addingExamples(FLOOD_KEYS, trio);
      const added = adds.length;
      if (isFull) say(notes.FULL_NOTE);
      else
        setScene({
          steps: [...steps, ...adds],
          key,
          flood: { added, undrawn: atOnce ? 0 : added },
        });
    },
    empty() {
      // Emptying twice must not put the user's keys out of Undo's reach.
      if (steps.length > 0) setEmptied({ steps: withOwnKeysOf(emptied?.steps ?? [], steps), key });
      shown.clear();
      setScene({ steps: [], key: "", note: notes.EMPTY_NOTE });
    },
    undo:
      emptied &&
      (() => {
        setEmptied(undefined);
        setScene({
          ...emptied,
          steps: withOwnKeysOf(steps, emptied.steps),
          note: notes.UNDONE_NOTE,
        });
      }),
  };
}
