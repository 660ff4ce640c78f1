// How names and values get into SQL, and how a followed column's own schema is found.

import type { CheckedOptions } from "../options.js";

/** The comment on a set-up's schema. It changes whenever the objects in that schema do. */
export const FORMAT = "maybeset format 1";

export const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Also escapes the characters that some clients take for placeholders. */
export function literal(value: string | number | null): string {
  if (typeof value !== "string") return `${value}`;
  const escaped = value.replace(/['\\$?]/g, (char) => `\\x${char.charCodeAt(0).toString(16)}`);
  return escaped === value ? `'${value}'` : `E'${escaped}'`;
}

/** Puts code between dollar quotes that it does not contain. */
export function dollarQuoted(code: string): string {
  let tag = "$$";
  while (code.includes(tag)) tag = `$_${tag.slice(1)}`;
  return `${tag}\n${code.trim()}\n${tag}`;
}

/** The schemas and tables that the options may mean. A name with a dot is first taken whole. */
export function placesOf({ schema, table }: CheckedOptions): [string | undefined, string][] {
  const parts = table.split(".");
  const isQualified = schema === undefined && parts.length === 2 && !parts.includes("");
  return isQualified ? [[undefined, table], parts as [string, string]] : [[schema, table]];
}

/** An expression for the table as a `regclass`, which is null if there is no such table. */
export function tableSql(options: CheckedOptions): string {
  const lookups = placesOf(options).map((place) => {
    const name = place.filter((part) => part !== undefined).map(identifier);
    return `to_regclass(${literal(name.join("."))})`;
  });
  return lookups.length === 1 ? lookups[0] : `coalesce(${lookups.join(", ")})`;
}

/** An expression for the name of the set-up's schema, from expressions for the table's two names. */
export function homeSql(schema: string, table: string, column: string): string {
  const names = `array[${schema}, ${table}, ${literal(column)}]::name[]::text`;
  return `'maybeset_' || left(encode(sha256(convert_to(${names}, 'UTF8')), 'hex'), 16)`;
}

/** A query for the table as `target` and its set-up's schema as `home`. It has one row, or none. */
export function locateSql(options: CheckedOptions): string {
  return `select c.oid::regclass as target, ${homeSql("nspname", "relname", options.column)} as home
    from pg_class c join pg_namespace n on n.oid = relnamespace where c.oid = ${tableSql(options)}`;
}
