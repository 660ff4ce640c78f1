// Tables that are easy to misread. Each gives the right keys, or a refusal with a way forward.

import { explainInShell } from "@maybeset/input";
import { describe, expect, it } from "vitest";
import { everyCut, keysIn, outcome, read } from "./read.ts";

const csv = (...columns) => ({ name: "a.csv", columns });
const tsv = (...columns) => ({ name: "a.tsv", columns });
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i + 1)}\n`).join("");
const VCF = "#CHROM\tID\nc1\tr1\n";
const MYSQL = 'id,meta,email\n1,"{\\"a\\":1,\\"b\\":2}",a@x\n2,"{\\"a\\":1,\\"b\\":2}",b@x\n';
const R = "gene\tscore\nr1\tg1\t5\nr2\tg1\t6\n";
const LIST = { name: "list", delimiter: ":", header: false, columns: ["1"] };

describe("a table that only one reading fits", () => {
  it.for([
    [
      "decimal commas and doubled quotes",
      `id;sum;firm;n\n${lines(3, (i) => `${i};${i + 1},5;"Co ""A""";x`)}`,
      csv("2"),
      ["2,5", "3,5", "4,5"],
    ],
    [
      "short rows and a comma in every record",
      "id\tname\tnote\n1\tLee, A\n1\tRay, B\tx\n1\tDay, C\n",
      tsv("1"),
      ["1", "1", "1"],
    ],
    [
      "the same with no numbers",
      "id\tname\tnote\nx\tLee, A\nx\tRay, B\tx\nx\tDay, C\n",
      csv("1"),
      ["x", "x", "x"],
    ],
    [
      "short rows and decimal commas",
      "id;sum;note\n1;2,5;a\n1;3,5\n1;4,5;c\n",
      csv("1"),
      ["1", "1", "1"],
    ],
    [
      "a title as wide as the header",
      "Exported,2025-01-06\nemail,name\na@x,A\na@x,B\n",
      csv("email"),
      ["a@x", "a@x"],
    ],
    ["such a title of words", "Made by,Ann\nemail,name\na@x,A\n", csv("email"), ["a@x"]],
    ["a title above numbered columns", "Staff\nid,name\n1,Ann\n2,Bo\n", csv("1"), ["1", "2"]],
    ["a title above words", "Staff\nname,town\nAnn,York\nBo,Hull\n", csv("2"), ["York", "Hull"]],
    ["one column with some commas", "name\nLee, Ann\nBo\nCy\n", csv("1"), ["Lee, Ann", "Bo", "Cy"]],
    ["a quote left open in plain TSV", 'id\tsong\n1\t"Open\n3\tz\n', tsv("song"), ['"Open', "z"]],
    ["two quotes left open", 'id\tsong\n1\t"Open\n3\t"Shut\n', tsv("id"), ["1", "3"]],
    ["a quoted line break in TSV", 'id\tnote\n1\t"a\nb"\n2\tc\n', tsv("note"), ["a\nb", "c"]],
    ["a quoted line that looks like a row", 'id,to\n1,"A St\nYork, UK"\n', csv("id"), ["1"]],
    ["a delimiter after every record", "id,name\n1,Ann,\n2,Bo,\n", csv("name"), ["Ann", "Bo"]],
    ["inch marks in another column", 'id,size\n1,"5" nail"\n2,6"\n', csv("id"), ["1", "2"]],
    ["40 lines of comments", lines(40, (i) => `##note=${i}`) + VCF, tsv("ID"), ["r1"]],
  ])("is read with %s", async ([, table, options, keys]) => {
    expect(await keysIn(table, options)).toEqual(keys);
  });

  it("has no key where a database wrote \\N", async () => {
    const got = await read('id,email\n1,\\N\n2,\\N\n3,"\\N"\n4,NULL\n5,NA\n', csv("email"));
    expect(got).toMatchObject({ keys: ["\\N", "NULL", "NA"], keyless: ["1,\\N\n", "2,\\N\n"] });
  });
});

describe("a table that could be misread", () => {
  const urls = (wide) => lines(1000, (i) => `${i},http://x/${i === wide ? "a,b,c,d" : ""}`);
  const ids = Array.from({ length: 1000 }, (_, i) => `${i + 1}`);
  const OPEN = '1\t"Open\n2\tb\n2\tb\n3\tdisc 12"\n';

  // The last two of each are a remedy that the refusal must offer, and the keys that it gives.
  it.for([
    [
      "one column with a comma in every row",
      "name\nLee, Ann\nLee, Bo\nLee, Cy\n",
      csv("1"),
      ["unclear-header", 1],
      { skipLines: 0 },
      ["Lee, Ann", "Lee, Bo", "Lee, Cy"],
    ],
    [
      "a title that could be the header",
      "Staff,\nname,town\nAnn,York\n",
      csv("1"),
      ["unclear-header", 1],
      { skipLines: 1 },
      ["Ann"],
    ],
    [
      "short rows that hold another delimiter",
      "id|name\nLee, Ann\nLee, Ann|a@x\n",
      csv("1"),
      ["unclear-header", 1],
      { skipLines: 0 },
      ["Lee, Ann", "Lee, Ann"],
    ],
    [
      "two delimiters in every row",
      "id;Name, Vorname\n1;Lee, A\n",
      csv("1"),
      ["unclear-delimiter", 1],
      { delimiter: ";" },
      ["1"],
    ],
    [
      "a wide row among the first",
      `id,url\n${urls(20)}`,
      csv("1"),
      ["wide-row", 21],
      { skipLines: 1, header: false },
      ids,
    ],
    [
      "a wide row far down",
      `id,url\n${urls(900)}`,
      csv("1"),
      ["wide-row", 901],
      { skipLines: 1, header: false },
      ids,
    ],
    ["MySQL's escapes", MYSQL, csv("email"), ["wide-row", 2], { escape: "\\" }, ["a@x", "b@x"]],
    [
      "an escaped quote in the key",
      'id,name\n1,"A \\"B\\" C"\n',
      csv("name"),
      ["broken-quote", 2],
      { escape: "\\" },
      ['A "B" C'],
    ],
    ["single quotes", "name,id\n'Lee, A',1\n", csv("id"), ["wide-row", 2], { quote: "'" }, ["1"]],
    [
      "quotes that may join rows of TSV",
      `id\ttitle\n${OPEN}`,
      tsv("id"),
      ["unclear-quote", 2],
      { quote: "none" },
      ["1", "2", "2", "3"],
    ],
    [
      "the same far down",
      `id\ttitle\n${lines(1000, (i) => `${i}\tx`)}${OPEN}`,
      tsv("id"),
      ["unclear-quote", 1002],
      { quote: "none" },
      [...ids, "1", "2", "2", "3"],
    ],
    [
      "quotes that may join cells",
      'a\tb\tc\n"x\t12"\t1\n',
      tsv("c"),
      ["unclear-quote", 2],
      { quote: "none" },
      ["1"],
    ],
    [
      "quotes that may join lines of a list",
      '"abc:1\ndef:2\nghi":3\n',
      LIST,
      ["unclear-quote", 1],
      { quote: "none" },
      ['"abc', "def", 'ghi"'],
    ],
  ])("is refused for %s", async ([, table, options, [problem, line], remedy, keys]) => {
    const error = await read(table, options).catch((error) => error);
    expect(error).toMatchObject({ problem, line, remedies: expect.arrayContaining([remedy]) });
    expect(await keysIn(table, { ...options, ...remedy })).toEqual(keys);
  });

  it.for([
    ["a comma in every name", "id,name,email\n1,Lee,Jr,a@x\n2,Ray,Jr,b@x\n", csv("email"), 2],
    ["the same by number", "id,name,email\n1,Lee,Jr,a@x\n2,Ray,Jr,b@x\n", csv("3"), 2],
    [
      "a comma in one name, before an empty cell",
      "n,name,email\n1,A,a@x\n2,Lee,Jr,\n",
      csv("3"),
      3,
    ],
    ["R's row names", R, tsv("score"), 2],
    ["R's row names beside one column", "gene\nr1\tg1\n", tsv("gene"), 2],
  ])("is refused for %s, however it arrives", async ([, table, options, line]) => {
    for (const cuts of everyCut(table)) {
      expect(await outcome(table, { ...options, cuts })).toMatchObject({
        problem: "wide-row",
        line,
      });
    }
  });

  it.for([
    ['"a"|"b"\n"s"|"A "B"\nA"\n"t"|"A "B"\nA"\n', 3],
    ['a,b\ns,"say "hi\nthere" now"\n', 2],
    ['a,b\n"A "B"\nA",s\n', 2],
  ])("is refused where undoubled quotes cut record %# in two", async ([table, line]) => {
    for (const options of [csv("a"), csv()]) {
      expect(await outcome(table, options)).toMatchObject({ problem: "broken-quote", line });
    }
  });

  it("is refused if it starts so slowly that the delimiter was a guess, and that matters", async () => {
    const records = ["Staff\n", "id;to\n", '1;"A St\nYork"\n'];
    const slowly = { csv: true, cuts: [records[0].length] };
    const error = await outcome(records.join(""), slowly);
    expect(error).toMatchObject({ problem: "unclear-delimiter", line: 3 });
    for (const options of [{ csv: true }, { ...slowly, ...error.remedies[0] }]) {
      expect((await read(records.join(""), options)).records).toEqual(records);
    }
    expect(await keysIn('a,b\n1,x;"y\n', csv())).toEqual(["a,b", '1,x;"y']);
  });

  it("is not split at a title's comma because its own quotes are unclear", async () => {
    const table = 'Staff, March\nid\tname\nLee, Ann\t"Open\nLee, Bo\t5"\n';
    expect((await outcome(table, tsv("1"))).problem).toMatch(/^unclear-/);
  });

  it("is refused if a slow stream's quotes may join whole rows below a title", async () => {
    const table = 'Staff\nid\tnote\n1\t"Open\n2\t5"\n';
    const got = await outcome(table, { ...tsv(), cuts: ["Staff\n".length] });
    expect(got).toMatchObject({ problem: "unclear-quote", line: 3 });
  });

  it.for([
    [R, tsv("score"), /^line 2 has 3 cells, but the header on line 1 has 2: .*1 --no-header/],
    [MYSQL, csv("email"), /pass --escape '\\'/],
    [lines(200, () => "##") + VCF, tsv("ID"), /^line 1 has no column "ID".*--skip-lines/],
    [`${lines(200, () => "# note")}a,b\n1,2\n`, csv("1"), /^line 1 may be a comment.*--skip-lines/],
    ["a;b,c\n1;2,3\n", csv("1"), /pass --delimiter ',', or pass --delimiter ';'$/],
  ])("names the option in refusal %#", async ([table, options, message]) => {
    expect(await read(table, options).catch(explainInShell)).toMatch(message);
  });
});

describe("the options that settle a table", () => {
  it("take an escape inside and outside quotes", async () => {
    const table = 'k,n\na\\,b,1\n"c\\"\\\\",2\nd\\\ne,3\nC:\\x,4\n\\N,5\n\\"f,6\ng\\,"h,7\n';
    const keys = ["a,b", 'c"\\', "d\ne", "C:\\x", '"f', 'g,"h'];
    for (const cuts of everyCut(table)) {
      expect(await keysIn(table, { ...csv("k"), escape: "\\", cuts })).toEqual(keys);
    }
  });

  it("lose no record to an escape at the very end", async () => {
    const got = await outcome("k\na\nb\\", { ...csv("k"), escape: "\\" });
    expect(got.message).toBe("line 3 ends the input with an escape");
  });

  it.for([
    ["a table", "id,n\r\n7,a\r\n", csv("1")],
    ["a table with no header", "7,a\r\n", { ...csv("1"), header: false }],
    ["JSON Lines", '{"id":7}\r\n', { fields: ["id"] }],
    ["a list", "7\r\n", {}],
  ])("skip lines above %s, whatever they hold", async ([, body, options]) => {
    const skipped = 'a,b,"c\r\n\r\n';
    for (const cuts of everyCut(skipped + body)) {
      const got = await read(skipped + body, { ...options, skipLines: 2, cuts, handsOver: true });
      expect([got.keys, got.head.slice(0, skipped.length)]).toEqual([["7"], skipped]);
    }
  });

  it("count skipped lines in a refusal, and may skip all", async () => {
    expect((await outcome("x\ny\na,b\n1,2,3\n", { ...csv("a"), skipLines: 2 })).line).toBe(4);
    expect(await read("x\ny", { ...csv("a"), skipLines: 5 })).toMatchObject({ head: "x\ny\n" });
  });
});
