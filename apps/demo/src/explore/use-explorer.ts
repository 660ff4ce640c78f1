import { useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { findFalsePositive, type Loss, loseAKey } from "./lessons.js";
import * as notes from "./notes.js";
import { adding, MOST_KEYS, replay, type Step, type Trio } from "./trio.js";
import { FRUITS, freshKeys } from "./words.js";

export const FLOOD_KEYS = 180;
const KEYS_PER_TICK = 6;
const TICK_MS = 70;

interface Scene {
  readonly steps: readonly Step[];
  readonly key: string;
  /** What the last action did. Without one, the key is just being checked. */
  readonly note?: ReactNode;
  readonly loss?: Loss | undefined;
  /** The keys that a flood has yet to add. */
  readonly flood?: readonly string[];
}

const EXAMPLE: Scene = { steps: adding(FRUITS), key: "mango" };

export interface Explorer {
  readonly trio: Trio;
  readonly key: string;
  readonly note: ReactNode;
  readonly loss: Loss | undefined;
  readonly flooding: boolean;
  check(key: string): void;
  add(): void;
  remove(): void;
  showFalsePositive(): void;
  showLoss(): void;
  startFlood(): void;
  reset(): void;
}

export function useExplorer(): Explorer {
  const [scene, setScene] = useState(EXAMPLE);
  const { steps, key, loss, flood } = scene;
  const trio = useMemo(() => replay(steps), [steps]);
  const shown = useRef(new Set<string>()).current;
  const atOnce = useReducedMotion();
  const room = MOST_KEYS - trio.counts.size;

  useEffect(() => {
    if (!flood?.length) return undefined;
    const count = atOnce ? flood.length : KEYS_PER_TICK;
    const next = {
      key,
      steps: [...steps, ...adding(flood.slice(0, count))],
      flood: flood.slice(count),
    };
    // A tick that is overtaken by the user's own action must not undo it.
    const timer = setTimeout(() => setScene((now) => (now.flood === flood ? next : now)), TICK_MS);
    return () => clearTimeout(timer);
  }, [flood, steps, key, atOnce]);

  const take = (action: Step["action"], allowed: boolean, note: ReactNode): void => {
    if (key === "") setScene({ steps, key });
    else setScene({ steps: allowed ? [...steps, { action, key }] : steps, key, note });
  };

  return {
    trio: loss?.trio ?? trio,
    key,
    loss,
    note: scene.note ?? (flood ? notes.floodNote(trio) : notes.checkNote(trio, key)),
    flooding: Boolean(flood?.length),
    check: (typed) => setScene({ steps, key: typed }),
    add() {
      const fits = room > 0 || trio.counts.has(key);
      take("add", fits, fits ? notes.addNote(trio, key) : notes.FULL_NOTE);
    },
    remove: () => take("delete", Boolean(trio.counts.get(key)), notes.deleteNote(trio, key)),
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
      const fresh = freshKeys(trio.counts);
      const keys = Array.from({ length: Math.min(FLOOD_KEYS, room) }, () => fresh.next().value);
      setScene(room > 0 ? { steps, key, flood: keys } : { steps, key, note: notes.FULL_NOTE });
    },
    reset() {
      shown.clear();
      setScene(EXAMPLE);
    },
  };
}
