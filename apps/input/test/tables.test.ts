import { describe, expect, it } from "vitest";
import { everyCut, keysIn, latin1, outcome, read } from "./read.ts";

const CLEAN = "id,e-mail,town\n1,a@x,York\n2,b@x,Hull\n";
const KEYS = ["a@x", "b@x"];
const email = { columns: ["e-mail"] };

describe("a table as a spreadsheet saves it", () => {
  const semicolons = CLEAN.replaceAll(",", ";");
  const SAVED = {
    "nothing odd": CLEAN,
    semicolons,
    "semicolons and decimal commas": "id;e-mail;sum\n1,5;a@x;2,5\n2,5;b@x;3,5\n",
    tabs: CLEAN.replaceAll(",", "\t"),
    bars: CLEAN.replaceAll(",", "|"),
    "a space before unquoted cells only": 'n, e-mail,"town"\n1, a@x,"A St"\n2,"b@x", York\n',
    "a space after each delimiter": '"a, b", "e-mail"\n"1,5", a@x\n2, "b@x"\n',
    "a sep= line": `sep=;\r\n${semicolons}`,
    "a title": `Customers, March\n${semicolons}`,
    "titles and a gap": `Customers,,\nExported:,today,\n,,\n${CLEAN}`,
    "a title that is the column's name": `E-mail\n${CLEAN}`,
    "empty rows": `\n,,\n${CLEAN.replaceAll("\n", '\n,,\n\n"","",""\n')}`,
    "a mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
    CR: CLEAN.replaceAll("\n", "\r"),
    "no final newline": CLEAN.trim(),
    "another spelling of the name": CLEAN.replace("e-mail", " E-Mail "),
    "every cell quoted": CLEAN.replace(/[^,\n]+/g, '"$&"'),
    "no name for the first column": CLEAN.slice(2),
    "UTF-16": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
    "Latin-1 in another column": latin1(CLEAN.replace("York", "K\xf6ln")),
    "a second file joined on": `\ufeffid,e-mail\n1,a@x\n\ufeffid,e-mail\n2,b@x\n`,
  };

  it.for(Object.keys(SAVED))("gives the same keys with %s", async (name) => {
    expect(await keysIn(SAVED[name], { columns: ["2"] })).toEqual(KEYS);
    for (const cuts of everyCut(SAVED[name])) {
      expect(await keysIn(SAVED[name], { ...email, cuts })).toEqual(KEYS);
    }
  });

  it("keeps what stands above the records as the head", async () => {
    const head = "sep=;\r\nCustomers\r\n\r\nid;e-mail\r\n";
    expect(await read(`${head}1;a@x`, email)).toMatchObject({ head, records: ["1;a@x\r\n"] });
    expect(await read("id,e-mail", email)).toMatchObject({ head: "id,e-mail\n", records: [] });
    expect(await read("", email)).toMatchObject({ head: "", records: [] });
  });
});

describe("a table's records", () => {
  it("hold line breaks and blank lines in their cells", async () => {
    const records = ['1,"A St\nYork"\n', '2,"B Rd\n\nYork"\n'];
    const got = await read(records.join(""), { name: "a.CSV" });
    expect(got).toMatchObject({ head: "", records, keys: records.map((one) => one.trim()) });
  });

  it.for(["\n", "\r\n", "\r"])("include a header that is only a guess, before %j", async (end) => {
    const records = [`id,name${end}`, `1,Ann${end}`];
    for (const cuts of everyCut(records.join(""))) {
      expect(await read(records.join(""), { csv: true, cuts })).toMatchObject({
        head: records[0],
        records,
      });
    }
  });

  it("are found in ragged rows too", async () => {
    const records = ['a;"x\ny"\n', 'b;c;"z\ny"\n', "d;e;f;g\n"];
    expect((await read(records.join(""), { csv: true })).records).toEqual(records);
  });

  it("give the cell's text as the key", async () => {
    const cells = ['"a@x"', "a@x", '"say ""hi"""', '5" nail', '"Big" Al', '"a,b"'];
    const keys = await keysIn(`n,k\n${cells.map((cell) => `1,${cell}\n`).join("")}`, {
      columns: ["k"],
    });
    expect(keys).toEqual(["a@x", "a@x", 'say "hi"', '5" nail', '"Big" Al', "a,b"]);
  });

  it("have no key if its cell is empty or missing", async () => {
    const got = await read('id,e-mail\n1,\n2,""\n3\n4,a@x\n5, \n', { ...email, trim: true });
    expect(got).toMatchObject({ keys: ["a@x"], keyless: ["1,\n", '2,""\n', "3\n", "5, \n"] });
  });

  it("keep the parts of a compound key apart, and trim each", async () => {
    const table = "a,b\nx,yz\nxy,z\n,x\n x\u00a0,\u3000y \n";
    const keys = ["x\0yz", "xy\0z", "\0x", "x\0y"];
    const columns = ["a", "b"];
    expect(await read(table, { columns, trim: true })).toMatchObject({ keys, hasSpaces: false });
    expect((await read("a,b\nx ,y\n", { columns })).hasSpaces).toBe(true);
  });

  it("are whole cells under a header of one name", async () => {
    expect(await keysIn('name\nDoe, J\n"Roe, R"\n', { columns: ["name"] })).toEqual([
      "Doe, J",
      "Roe, R",
    ]);
  });

  it("may lack a header, and have any delimiter", async () => {
    const options = { columns: ["1"], header: false, delimiter: ":" };
    expect(await keysIn("7C4A:24\r\nF7C3:8\r\n", options)).toEqual(["7C4A", "F7C3"]);
  });

  it("take a number past the last column as a name", async () => {
    expect(await keysIn("id,2024\n1,x\n", { columns: ["2024"] })).toEqual(["x"]);
  });

  it("have their keys and names decoded from a named encoding", async () => {
    const table = latin1("id,Stra\xdfe\n1,K\xf6ln \x80\n");
    expect(await keysIn(table, { columns: ["straße"], encoding: "latin1" })).toEqual(["Köln €"]);
  });
});

describe("a table that cannot be read", () => {
  it.for([
    ["an absent column", "id,mail\n1,a\n", /no column "e-mail": its header has "id", "mail"$/],
    ["the name only in a record", "type,value\ne-mail,a@x\n", /no column .* "type", "value"$/],
    ["a column that is there twice", "e-mail,id,E-Mail\n1,2,3\n", /as columns 1 and 3: .*"id"/],
    ["a joined file in another order", `${CLEAN}town,id,e-mail\n`, /^line 4 is a second header/],
    ["a quote that never closes", `${CLEAN}3,"c@x\n4,d@x\n`, /^line 4 opens a quote/],
    ["a quote closed by a later one", `${CLEAN}3,"c@x\n4,"d@x"\n`, /^line 4 .* on line 5$/],
    ["a key that is not UTF-8", latin1(`${CLEAN}3,,"a\nb"\n4,\xfc,\n`), /^line 6 is not UTF-8/],
  ])("is refused for %s", async ([, table, message]) => {
    expect((await outcome(table, email)).message).toMatch(message);
  });

  it("is refused if a numbered column depends on a guess", async () => {
    const options = { columns: ["2"], header: false };
    expect((await outcome("1,5;a\n2,5;b\n", options)).problem).toBe("unclear-delimiter");
    expect((await outcome("a:1\nb:2\n", options)).problem).toBe("no-column");
  });

  it("is refused if its delimiter may be half a letter", async () => {
    const options = { columns: ["b"], encoding: "shift_jis" };
    expect((await outcome("a|b\n1|2\n", options)).problem).toBe("hidden-delimiter");
  });
});
