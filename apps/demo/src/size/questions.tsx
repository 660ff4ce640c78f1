import type { ReactNode } from "react";
import { ChoiceField, YesNoField } from "../settings/fields.js";
import { parseChoice } from "../settings/parse.js";
import { useSetting, useYesNo } from "../settings/use-setting.js";
import type { Needs } from "./needs.js";

const MINUTE_MS = 60_000;
const WINDOWS = {
  minute: { label: "A minute", ms: MINUTE_MS },
  hour: { label: "An hour", ms: 60 * MINUTE_MS },
  day: { label: "A day", ms: 24 * 60 * MINUTE_MS },
  week: { label: "A week", ms: 7 * 24 * 60 * MINUTE_MS },
};
const WINDOW_NAMES = Object.keys(WINDOWS) as (keyof typeof WINDOWS)[];
const WINDOW_CHOICES = WINDOW_NAMES.map((value) => ({ value, label: WINDOWS[value].label }));

/** The questions, and what has been answered. */
export function useQuestions(): { needs: Needs; windowMs: number; questions: ReactNode } {
  const fixed = useYesNo("fixed");
  const seekable = useYesNo("seekable");
  const postgres = useYesNo("postgres");
  const deletes = useYesNo("deletes");
  const unknown = useYesNo("unknown");
  const expiry = useYesNo("expiry");
  const shared = useYesNo("shared");
  const window = useSetting("window", "day", (text) => parseChoice(text, WINDOW_NAMES));
  // The other questions are about keys that your own code changes.
  const isFixed = fixed.value === true;
  const isSettled = isFixed || postgres.value === true;
  const needs = {
    fixed: isFixed,
    seekable: isFixed && seekable.value === true,
    postgres: !isFixed && postgres.value === true,
    deletes: !isSettled && deletes.value === true,
    unknown: !isSettled && unknown.value === true,
    expiry: !isSettled && expiry.value === true,
    shared: !isSettled && shared.value === true,
  };
  const questions = (
    <fieldset className="stack questions" aria-label="Questions">
      <YesNoField
        label="Is it a fixed list?"
        hint="You have all the keys now, as with a blocklist."
        setting={fixed}
      />
      {needs.fixed && (
        <YesNoField
          label="Is it too large to download whole?"
          hint="Then a seekable file lets each lookup fetch only the parts that it needs."
          setting={seekable}
        />
      )}
      <YesNoField
        label="Are the keys a column of a PostgreSQL table?"
        hint="Then the filter follows the table, whoever writes to it. The capacity counts its rows."
        setting={postgres}
        disabled={isFixed}
      />
      <YesNoField
        label="Will keys be deleted?"
        hint="As when a user logs out."
        setting={deletes}
        disabled={isSettled}
      />
      <YesNoField
        label="Is the number of keys unknown?"
        hint="Then the capacity is only a guess, to show the cost."
        setting={unknown}
        disabled={isSettled}
      />
      <YesNoField
        label="Should keys expire?"
        hint="Then the capacity counts the keys of one window."
        setting={expiry}
        disabled={isSettled}
      />
      {needs.expiry && (
        <ChoiceField label="Keep a key for" choices={WINDOW_CHOICES} setting={window} />
      )}
      <YesNoField
        label="Do several processes add keys?"
        hint="They share the filter through Redis."
        setting={shared}
        disabled={isSettled}
      />
    </fieldset>
  );
  return { needs, windowMs: WINDOWS[window.value ?? "day"].ms, questions };
}
