import { useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useLeaveWarning } from "../use-leave-warning.js";
import {
  addingExamples,
  type Filters,
  FLOOD_KEYS,
  MOST_KEYS,
  ownKeys,
  replay,
  type Step,
  withOwnKeysOf,
} from "./filters.js";
import { findFalsePositive, type Loss, loseAKey } from "./lessons.js";
import * as notes from "./notes.js";

const EXAMPLE_KEYS = 24;
const KEYS_PER_TICK = 6;
const TICK_MS = 70;

interface State {
  readonly steps: readonly Step[];
  readonly key: string;
  /** What the last action did. Without one, the key is just being typed. */
  readonly note?: ReactNode;
  readonly loss?: Loss | undefined;
  /** Of many keys added at once: how many there are, and how many are yet to be drawn. */
  readonly flood?: { readonly added: number; readonly undrawn: number };
}

const EXAMPLE: State = { steps: addingExamples(EXAMPLE_KEYS, replay([])), key: "ripe peach" };

export interface Explorer {
  readonly filters: Filters;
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
  const [state, setState] = useState(EXAMPLE);
  const [checks, setChecks] = useState(0);
  const [emptied, setEmptied] = useState<State>();
  const { steps, key, loss, flood } = state;
  const undrawn = flood?.undrawn ?? 0;
  const filters = useMemo(() => replay(steps), [steps]);
  const drawn = loss?.filters ?? (undrawn ? replay(steps.slice(0, -undrawn)) : filters);
  const shown = useRef(new Set<string>()).current;
  const atOnce = useReducedMotion();
  const isFull = filters.counts.size >= MOST_KEYS;

  useEffect(() => {
    if (!state.flood?.undrawn) return undefined;
    const left = Math.max(0, state.flood.undrawn - KEYS_PER_TICK);
    const next = { ...state, flood: { ...state.flood, undrawn: left } };
    // Any action of the user's draws the rest at once, and a late tick must not undo that action.
    const timer = setTimeout(() => setState((now) => (now === state ? next : now)), TICK_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const holdsOwnKeys = useMemo(
    () => [steps, emptied?.steps ?? []].some((some) => ownKeys(replay(some)).length > 0),
    [steps, emptied],
  );
  useLeaveWarning(holdsOwnKeys);

  const say = (note: ReactNode): void => setState({ steps, key, note });
  const take = (action: Step["action"], noteOn: (after: Filters) => ReactNode): void => {
    const next = [...steps, { action, key }];
    setState({ steps: next, key, note: noteOn(replay(next)) });
  };
  /** A few keys neither share a bit nor let a false positive through, so examples may join them. */
  function teach<Found>(
    search: (steps: readonly Step[]) => Found | undefined,
    show: (found: Found) => Omit<State, "steps">,
  ): void {
    for (const examples of [[], addingExamples(EXAMPLE_KEYS, filters)]) {
      const all = [...steps, ...examples];
      const found = search(all);
      if (!found) continue;
      const lesson = show(found);
      setState({ ...lesson, steps: all, note: notes.lessonNote(examples.length, lesson.note) });
      return;
    }
    say(notes.FULL_NOTE);
  }

  return {
    filters: drawn,
    key,
    loss,
    checks,
    note:
      state.note ?? (flood ? notes.floodNote(drawn, flood.added) : notes.checkNote(filters, key)),
    flooding: undrawn > 0,
    type: (typed) => setState({ steps, key: typed }),
    refuseLines: (count) => say(notes.linesNote(count)),
    check() {
      setChecks(checks + 1);
      say(key === "" ? notes.NO_KEY_NOTE : notes.checkedNote(filters, key));
    },
    add() {
      if (key === "") say(notes.NO_KEY_NOTE);
      else if (!isFull || filters.counts.has(key)) take("add", () => notes.addNote(filters, key));
      else say(notes.FULL_NOTE);
    },
    remove() {
      if (key === "") say(notes.NO_KEY_NOTE);
      else if (filters.counts.get(key)) take("delete", (after) => notes.deleteNote(after, key));
      else say(notes.notDeletedNote(filters, key));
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
      const adds = addingExamples(FLOOD_KEYS, filters);
      const added = adds.length;
      if (isFull) say(notes.FULL_NOTE);
      else
        setState({
          steps: [...steps, ...adds],
          key,
          flood: { added, undrawn: atOnce ? 0 : added },
        });
    },
    empty() {
      // Emptying twice must not put the user's keys out of Undo's reach.
      if (steps.length > 0) setEmptied({ steps: withOwnKeysOf(emptied?.steps ?? [], steps), key });
      shown.clear();
      setState({ steps: [], key: "", note: notes.EMPTY_NOTE });
    },
    undo:
      emptied &&
      (() => {
        setEmptied(undefined);
        setState({
          ...emptied,
          steps: withOwnKeysOf(steps, emptied.steps),
          note: notes.UNDONE_NOTE,
        });
      }),
  };
}
