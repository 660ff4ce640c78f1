import { describe, expect, test } from "vitest";
import { caselessForm, collatedForm } from "../src/keys/forms.js";
import {
  expectRefusal,
  expectToFind,
  follow,
  followReady,
  poolFor,
  range,
  useServer,
} from "./database.js";

const database = useServer();

const collation = (locale: string) =>
  `create collation loose (provider = icu, locale = '${locale}', deterministic = false);`;
// Old versions of ICU know only this way to name a strength.
const IGNORE_CASE = collation("@colStrength=secondary");
const CITEXT = "create extension citext;";
const UUID = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";

/** Each case is a type, what it needs, stored keys, other spellings of them, and missing keys. */
const CASES = [
  ["smallint", "", [42, -7, 0], ["042", " +42\n", "-007", "-0", -0, 42n], [43, "7", "4 2", "x"]],
  [
    "bigint",
    "",
    ["9223372036854775807", "-9223372036854775808", 1000, 42],
    [
      9223372036854775807n,
      "-09223372036854775808",
      "0x2A",
      "0o52",
      "0b10_1010",
      "1_000",
      "42.0",
      "4.2e1",
    ],
    ["9223372036854775806", "0x2B", "42.5", "9".repeat(5000)],
  ],
  ["positive", "create domain whole int; create domain positive whole;", [42], ["042"], [43]],
  [
    "uuid",
    "",
    [UUID.toUpperCase()],
    [UUID, `{${UUID}}`, UUID.replaceAll("-", ""), "A0EE-BC99-9C0B-4EF8-BB6D-6BB9-BD38-0A11"],
    [UUID.replace("a0", "a1"), "", 7],
  ],
  [
    "text",
    "",
    [
      "Ada",
      "",
      " a ",
      "42",
      "a\nb",
      "100%0A%",
      "q\"\\'",
      "小狗😀",
      "\ufffd",
      "x".repeat(2 ** 20 + 9),
    ],
    [42, "\ud800"],
    ["ada", "Ada ", "042", "a", "a\0"],
  ],
  ["varchar(9)", "", ["Ada ", "7"], [7], ["Ada", "ada "]],
  ["char(9)", "", ["Ada ", "Bob"], ["Ada", "Bob   ", "Ada".padEnd(20)], [" Ada", "ada", "Ada\t"]],
  [
    "citext",
    CITEXT,
    ["Ada@Example.com", "Élodie", "Ирина", "ΟΔΟΣ"],
    ["ada@example.COM", "éLODIE", "ирина", "οδος"],
    ["ada@example.org", "Марина"],
  ],
  [
    "text collate loose",
    IGNORE_CASE,
    ["Ada@Example.com", "Élodie", "ＢＯＢ١", "Ирина"],
    ["ada@example.COM", "e\u0301lodie", "bob1", "b\u00adob1", "ирина"],
    ["ada@example.org", "bob2"],
  ],
  ["char(9) collate loose", IGNORE_CASE, ["Ada"], ["ADA  "], ["Bob"]],
];

test.each(CASES)("%s in every spelling", async (type, needs, stored, spellings, missing) => {
  const { pool, sql } = await database(`${needs} create table users (id ${type})`);
  const users = await followReady(pool);
  for (const key of stored) await sql("insert into users values ($1)", [key]);
  const check = async () => {
    await expectToFind(users, [...stored, ...spellings]);
    expect([...(await users.hasBatch(missing))]).toEqual(missing.map(() => 0));
  };
  await check();
  await users.rescan();
  await check();
});

test("text with an index on lower() ignores case, and an index on another column does not count", async () => {
  const { pool, sql } = await database(`create table users (name text, id varchar(99));
    create index on users (lower(name)); insert into users values ('', 'Ada@Example.com')`);
  expect(await (await followReady(pool)).has("ada@example.com")).toBe(false);
  await sql("create unique index on users (lower(id))");
  await expectToFind(await followReady(pool), ["Ada@Example.com", "ada@EXAMPLE.com"]);
});

test("a change from text to citext is followed", async () => {
  const { pool, sql } = await database("create table users as select 'Ada'::text as id");
  const users = await followReady(pool);
  await sql(`${CITEXT} alter table users alter id type citext`);
  await expectToFind(users, ["ADA"]);
});

test.each([
  [
    "citext",
    `create schema extensions; create extension citext schema extensions;`,
    "extensions.citext",
  ],
  ["a collation that ignores case", IGNORE_CASE, "text collate loose"],
])("the pages of a scan follow the order of %s", async (_, needs, type) => {
  const { pool } = await database(`${needs} create table users (id ${type} primary key);
    insert into users select (array['a', 'B', 'c''\\?$1'])[n % 3 + 1] || n from generate_series(1, 60000) n`);
  const keys = range(1, 60_000).map((n) => ["a", "b", "C'\\?$1"][n % 3] + n);
  await expectToFind(await followReady(pool), keys);
});

describe("spellings that the database takes as equal have one form", () => {
  const CHARACTERS = `select chr(n) as text from generate_series(1, 131071) n
    where n not between 55296 and 57343`;

  const expectOneForm = (groups, form) => {
    expect(groups.length).toBeGreaterThan(1000);
    expect(groups.filter(({ texts }) => new Set(texts.map(form)).size > 1)).toEqual([]);
  };

  test.each(["und", "tr", "lt", "el"])(
    "by lower() and upper() in the locale %s",
    async (locale) => {
      const { sql } = await database();
      const groups = await sql(`select array[text, lower(text), upper(text)] as texts
      from (select text collate "${locale}-x-icu" from (${CHARACTERS}) c) cased
      where lower(text) <> upper(text)`);
      expectOneForm(groups, caselessForm);
    },
  );

  test.each(["primary", "secondary"])("by ICU's %s strength", async (strength) => {
    const { sql } = await database();
    const groups = await sql(`${collation(`@colStrength=${strength}`)}
      with characters as (${CHARACTERS}), ascii as (select chr(n) from generate_series(48, 122) n)
      select array_agg(text) as texts from (
        select text from characters union select normalize(text, nfkd) from characters
        union select a.chr || b.chr from ascii a, ascii b
      ) every group by text collate loose having count(*) > 1`);
    // The docs leave out characters that are newer than Node's own Unicode.
    for (const group of groups) group.texts = group.texts.filter((text) => !/\p{Cn}/u.test(text));
    expectOneForm(groups, collatedForm);
  });
});

test.each([
  ["numeric", "", /not numeric/],
  ["inet", "", /not inet/],
  ["timestamptz", "", /not timestamptz/],
  ["float", "", /not float8/],
  ["bytea", "", /not bytea/],
  ["int[]", "", /not _int4/],
  ["mood", "create type mood as enum ('glad');", /not mood/],
  ["text collate loose", collation("und-u-kn-true"), /collation "loose"/],
  ["text collate loose", collation("de-u-co-phonebk-ks-level1"), /collation "loose"/],
  ["citext collate loose", CITEXT + IGNORE_CASE, /collation "loose"/],
  ["text collate loose", collation("da-u-ks-level2"), /collation "loose"/],
])("refuses %s %s", async (type, needs, message) => {
  const { pool } = await database(`${needs} create table users (id ${type})`);
  await expectRefusal(follow(pool), "unsupported", message);
});

test("follows text in LATIN1, and refuses an encoding in which characters have two forms", async () => {
  const schema = "create table users as select 'Ada'::text as id";
  const latin = await database(schema, {}, "encoding 'LATIN1' template template0");
  const users = await followReady(latin.pool);
  await latin.sql("insert into users values ($1)", ["Zoë"]);
  await expectToFind(users, ["Ada", "Zoë"]);
  const japanese = await database(schema, {}, "encoding 'EUC_JP' template template0");
  await expectRefusal(follow(japanese.pool), "unsupported", /EUC_JP/);
});

test("the settings of a writer's or a follower's session change nothing", async () => {
  const { url } = await database("create table users (id text primary key)");
  const settings = [
    "standard_conforming_strings=off",
    "bytea_output=escape",
    "datestyle=german",
    "timezone=Asia/Tokyo",
    "quote_all_identifiers=on",
    "array_nulls=off",
    "extra_float_digits=-15",
    "search_path=pg_temp,public,pg_catalog",
  ];
  const odd = poolFor(url, { options: settings.map((setting) => `-c ${setting}`).join(" ") });
  const followers = [await followReady(odd), await followReady(poolFor(url))];
  await odd.query(`create temp table log (key text); set local client_encoding = 'LATIN1';
    insert into users values (E'a\\\\b'), ('Zo' || chr(235))`);
  for (const users of followers) await expectToFind(users, ["a\\b", "Zoë"]);
  expect(followers.map((users) => users.stats().scans)).toEqual([1, 0]);
});
