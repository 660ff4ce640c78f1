// The two tags that say where a filter's keys were taken from.

import { areSourceNames, type KeySource } from "../keys/source.js";
import { isWholeIn } from "../options.js";
import { damaged, needsNewerVersion, type Parameters } from "./envelope.js";
import { KEY_PARTS, WHOLE_ROWS } from "./tags.js";

/** The first value under the `KEY_PARTS` tag is one of these. The names' code points follow it. */
const COLUMNS = 1;
const COLUMNS_WITHOUT_HEADER = 2;
const FIELDS = 3;

export function writeSource(source: KeySource | undefined): Parameters {
  if (source === undefined) return {};
  if (source.kind === "rows") return { [WHOLE_ROWS]: [] };
  const ofColumns = "header" in source ? COLUMNS_WITHOUT_HEADER : COLUMNS;
  const codes = Array.from(source.names.join("\0"), (sign) => sign.codePointAt(0) as number);
  return { [KEY_PARTS]: [source.kind === "fields" ? FIELDS : ofColumns, ...codes] };
}

export function readSource(parameters: Parameters): KeySource | undefined {
  const { [KEY_PARTS]: parts, [WHOLE_ROWS]: rows } = parameters;
  if (rows && (parts || rows.length > 0)) throw damaged("its parameters are impossible");
  if (!parts) return rows && { kind: "rows" };
  const [form, ...codes] = parts;
  if (!isWholeIn(form, COLUMNS, FIELDS)) throw needsNewerVersion(`keys of form ${form}`);
  const isText = codes.every((code) => isWholeIn(code, 0, 0x10ffff));
  const names = isText && String.fromCodePoint(...codes).split("\0");
  if (!areSourceNames(names)) throw damaged("its parameters are impossible");
  if (form === FIELDS) return { kind: "fields", names };
  return form === COLUMNS ? { kind: "columns", names } : { kind: "columns", names, header: false };
}
