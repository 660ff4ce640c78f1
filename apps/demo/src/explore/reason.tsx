import type { ReactNode } from "react";
import { KeyText } from "../parts/key-text.js";
import type { Answer } from "./answer.js";
import type { Drawn } from "./filters.js";

const list = new Intl.ListFormat("en-GB");

function KeyList({ keys }: { keys: readonly string[] }): ReactNode {
  return list
    .formatToParts(keys)
    .map(({ type, value }) =>
      type === "element" ? <KeyText key={value}>{value}</KeyText> : value,
    );
}

interface Props {
  readonly variant: Drawn;
  readonly answer: Answer;
  readonly asked: string;
}

/** Why a filter answered as it did. */
export function Reason({ variant, answer, asked }: Props): ReactNode {
  const { verdict, layers, deciding, colliding } = answer;
  const { probes } = layers[deciding];
  const [cell, set] = variant === "counting" ? ["counter", "above 0"] : ["bit", "set"];
  const name = (some: typeof probes): string =>
    `${cell}${some.length > 1 ? "s" : ""} ${list.format(some.map(({ position }) => `${position}`))}`;
  const zeros = probes.filter(({ value }) => value === 0);
  const isZero = `${name(zeros)} ${zeros.length > 1 ? "are" : "is"} 0`;
  const where = layers.length > 1 ? ` in layer ${deciding + 1}` : "";
  const allSet = `${name(probes)}${where} ${probes.length > 1 ? "are all" : "is"} ${set}`;
  const key = <KeyText>{asked}</KeyText>;

  switch (verdict) {
    case "unasked":
      return `Type one above to see which ${cell}s stand for it.`;
    case "present":
      return (
        <>
          {key} is in the set, and its {allSet}.
          {probes.some(({ value }) => value === 15) &&
            " A counter shows 15 at most; the filter keeps the rest on the side."}
        </>
      );
    case "absent":
      return (
        <>
          {key} needs{" "}
          {layers.length > 1 ? "all its bits set in one layer" : `all its ${cell}s ${set}`}, but{" "}
          {layers.length > 1 ? "every layer has a 0" : isZero}.
        </>
      );
    case "stale":
      return (
        <>
          {key} was deleted, but this filter cannot forget: its {allSet}.
        </>
      );
    case "lost":
      return (
        <>
          {key} was added and never deleted, but now its {isZero}.
        </>
      );
    case "false-positive":
      return (
        <>
          {key} is not in the set, but its {allSet} because of{" "}
          {colliding.length > 0 ? <KeyList keys={colliding} /> : "keys since deleted"}.
        </>
      );
  }
}
