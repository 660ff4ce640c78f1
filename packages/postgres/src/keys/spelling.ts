// Chooses how a column's keys are spelt in the filter, or refuses the column.

import { describe, typeError } from "@maybeset/core/internal";
import { FollowError } from "../errors.js";
import { caselessForm, collatedForm, integerForm, unpaddedForm, uuidForm } from "./forms.js";

export type TableKey = string | number | bigint;

/** What the catalogue says about a column. */
export interface Column {
  /** For a domain, its base type. */
  readonly type: string;
  readonly encoding: string;
  /** A row of `pg_collation`, whose columns differ between versions. */
  readonly collation: Record<string, unknown> | null;
  /** Whether the table has an index on `lower` or `upper` of the column. */
  readonly hasCaseIndex: boolean;
}

export interface Spelling {
  /** Saved with the filter. */
  readonly name: string;
  /** What the filter holds for stored text. Integers and UUIDs are held as the database gives them. */
  readonly ofStored?: (key: string) => string;
  /** What to ask the filter for, or undefined if it cannot answer for this key. */
  ofLookup(key: TableKey): TableKey | undefined;
}

const INTEGER: Spelling = {
  name: "integer",
  ofLookup: (key) => (typeof key === "string" ? integerForm(key) : key),
};

const UUID: Spelling = { name: "uuid", ofLookup: (key) => uuidForm(`${key}`) };

/** Longer text is cut, since a filter's keys have a limit and a column's values do not. */
const MAX_TEXT_LENGTH = 2 ** 20;

/** Only characters as old as these are sure to sort alike in every version of ICU. */
const BEYOND_LATIN = /[^\0-\u036f]/;

/** In these, each character has one form in UTF-8. */
const ENCODINGS = ["UTF8", "SQL_ASCII", "LATIN1", "LATIN9", "WIN1252"];

/** The root or English locale, with settings that only choose which differences are ignored. */
const ROOT_LOCALE =
  /^(und|root|en([-_]US)?)?(-u(-(ks-level\d|ka-shifted|k[cfk](-[a-z]{4,5})?))+|@(col(Strength|CaseLevel|Alternate)=\w+;?)+)?$/i;

function textSpelling({ type, encoding, collation, hasCaseIndex }: Column): Spelling {
  if (!ENCODINGS.includes(encoding)) {
    const allowed = ENCODINGS.join(", ");
    throw new FollowError("unsupported", `text must be in one of ${allowed}, not ${encoding}`);
  }
  const isCollated = collation?.collisdeterministic === false;
  if (isCollated) {
    const locale = collation.colllocale ?? collation.colliculocale ?? collation.collcollate;
    if (!ROOT_LOCALE.test(`${locale}`) || collation.collicurules || type === "citext") {
      const problem = `its collation ${describe(collation.collname)} has rules of its own for equality`;
      throw new FollowError(
        "unsupported",
        `${problem}. Use plain citext, or text with "und-u-ks-level2"`,
      );
    }
  }
  const isCaseless = type === "citext" || hasCaseIndex;
  const isPadded = type === "bpchar";
  const form = isCollated ? collatedForm : isCaseless ? caselessForm : String;
  const name = isCollated ? "collated" : isCaseless ? "caseless" : "exact";
  const ofStored = (key: string): string =>
    form(isPadded ? unpaddedForm(key) : key).slice(0, MAX_TEXT_LENGTH);
  return {
    name: isPadded ? `unpadded ${name}` : name,
    ofStored,
    ofLookup: (key) => (isCollated && BEYOND_LATIN.test(`${key}`) ? undefined : ofStored(`${key}`)),
  };
}

export function spellingOf(column: Column): Spelling {
  const { type } = column;
  if (["int2", "int4", "int8"].includes(type)) return INTEGER;
  if (type === "uuid") return UUID;
  if (["text", "varchar", "bpchar", "citext"].includes(type)) return textSpelling(column);
  const allowed = "smallint, integer, bigint, uuid, text, varchar, char or citext";
  throw new FollowError("unsupported", `its type must be ${allowed}, not ${type}`);
}

export function checkTableKey(key: unknown): TableKey {
  if (typeof key === "string" || typeof key === "bigint" || Number.isSafeInteger(key)) {
    return key as TableKey;
  }
  throw typeError(
    `a key must be a string, a safe integer or a bigint, got ${describe(key)}`,
    "MAYBESET_INVALID_KEY",
  );
}
