import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect } from "vitest";
import { complaintOf, it } from "./command.ts";

const latin1 = (string) => Buffer.from(string, "latin1");
const utf16 = (string) => Buffer.from(string, "utf16le");

describe.concurrent("a table", () => {
  it("is read as records by its name, or with --csv", async ({ cli }) => {
    const table = '1,"A St\nYork"\n2,"B Rd\n\nYork"\n';
    cli.write("a.csv.gz", gzipSync(table + table));
    expect(await cli.ok("dedupe a.csv.gz")).toBe(table);
    expect(await cli.ok("dedupe --csv", table + table)).toBe(table);
  });

  const HEAD = "\ufeffsep=;\r\nKunden\r\nid;Email\r\n";
  const ROWS = ['1;"a@x"\r\n', "2;A@X\r\n", '"3\n4";ü@x\r\n'];
  it.for([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-16LE", utf16],
    ["UTF-16BE", (text) => utf16(text).swap16()],
    ["Latin-1", (text) => latin1(text.slice(1)), " --encoding latin1"],
  ])("comes out byte for byte in %s", async ([, encode, options = ""], { cli }) => {
    cli.write("a.csv", encode(HEAD + ROWS.join("")));
    await cli.ok(`dedupe a.csv a.csv --column email -i -o unique.csv${options}`);
    expect(cli.read("unique.csv")).toEqual(encode(HEAD + ROWS[0] + ROWS[2]));
  });

  it("gives a filter the text of its cells, wherever their column is", async ({ cli }) => {
    cli.write("a.csv", latin1('town,email\nK\xf6ln,"A@x"\n'));
    cli.write("b.tsv", " EMail \ttown\nb@x\tYork");
    await cli.ok("build a.csv b.tsv --column email -i -o old.bloom");
    expect([...(await cli.load("old.bloom")).hasBatch(["a@x", "b@x", "email"])]).toEqual([1, 1, 0]);
    const table = "n,email\n1,B@X\n2,c@x\n";
    expect(await cli.ok("check -v old.bloom --column email", table)).toBe("n,email\n2,c@x\n");
    const none = await cli.run("check old.bloom --column email", "n,email\n2,c@x\n");
    expect(none).toMatchObject({ status: 1, stdout: "n,email\n" });
  });

  it("is never printed under another's header", async ({ cli }) => {
    cli.write("a.csv", "id,email\n1,a@x");
    cli.write("empty.csv", "");
    const both = "dedupe empty.csv a.csv - --column email";
    expect(await cli.ok(both, "ID,Email\n2,b@x\n")).toBe("id,email\n1,a@x\n2,b@x\n");
    expect(await cli.refused(both, "email,id\nb@x,2\n")).toContain('"email", "id", unlike a.csv');
    expect(await cli.refused(both, "id;email\n2;b@x\n")).toContain("another delimiter than a.csv");
  });

  it("keeps and counts the records that have no key", async ({ cli }) => {
    const table = "id,email\n1,\n2,a@x\n3,\n";
    const stderr = "maybeset: 2 records have no key: nothing in email\n";
    const run = (line) => cli.run(`${line} --column email`, table);
    expect(await run("dedupe")).toMatchObject({ status: 0, stdout: table, stderr });
    expect(await run("build -o f")).toMatchObject({ status: 0, stderr });
    expect((await run("check f")).stdout).toBe("id,email\n2,a@x\n");
    expect((await run("check -v f")).stdout).toBe("id,email\n1,\n3,\n");
    expect(JSON.parse((await run("dedupe --json")).stderr)).toMatchObject({ keyless: 2 });
  });

  it("may have a compound key, or no header", async ({ cli }) => {
    const table = "a,b,c\nx,yz,1\nxy,z,2\n";
    expect(await cli.ok("dedupe --column a --column 2", `${table}x,yz,3\n`)).toBe(table);
    const list = "dedupe --column 1 --delimiter : --no-header";
    expect(await cli.ok(list, "7C4A:24\r\nF7C3:8\r\n7C4A:1\r\n")).toBe("7C4A:24\r\nF7C3:8\r\n");
  });

  it("is refused with its header's names, or the line of an open quote", async ({ cli }) => {
    expect(await cli.refused("dedupe --column x", "a,b\n1,2\n")).toContain('has "a", "b"');
    const endless = `(printf 'a,b\\n1,2\\n3,"4\\n'; yes ${"x".repeat(99)}) | maybeset dedupe --column a`;
    expect(complaintOf(await cli.shell(`set +o pipefail; ${endless}`))).toContain(
      "line 3 opens a quote that is not closed within 64 MiB",
    );
  });
});

describe.concurrent("JSON Lines", () => {
  it("come out as they came, once for each value of the field", async ({ cli }) => {
    const lines = [
      '\ufeff{"event": {"id": 7}}\r\n',
      '{"event":{"id":"7"}}\n',
      '{"event":{"id":8}}\n',
    ];
    expect(await cli.ok("dedupe --field event.id", lines.join(""))).toBe(lines[0] + lines[2]);
  });

  it("bring a note while the stream goes on, if none has the field", async ({ cli }) => {
    const child = cli.start("dedupe --field idd");
    child.stdin.write('{"id":1}\n');
    expect(`${await once(child.stderr, "data")}`).toContain("1 record has no key: nothing in idd");
  });

  it("are refused with the line and the cause", async ({ cli }) => {
    expect(await cli.refused("dedupe --field id", '{"id":1}\n{id:2}')).toMatch(
      /line 2 is not JSON/,
    );
    const child = cli.start("dedupe --field id");
    child.stdin.write('[{"id":1},');
    expect(complaintOf(await child.result)).toMatch(/line 1 is a JSON array.*jq -c/);
  });
});

it.concurrent.for([
  ["--column id", "id,n\r\n", (id) => `${id},"a\nb"\r\n`],
  ["--field id", "", (id) => `{"id":${id}}\n`],
])("prints each record as it arrives, with %s", async ([option, head, record], { cli }) => {
  const child = cli.start(`dedupe ${option}`);
  child.stdin.write(head + record(1));
  expect(`${await once(child.stdout, "data")}`).toBe(head + record(1));
  child.stdin.write(record(1) + record(2));
  expect(`${await once(child.stdout, "data")}`).toBe(record(2));
});

describe.concurrent.runIf(process.platform === "linux")("a file that >> adds to", () => {
  const APPEND = "maybeset dedupe new.csv --column email --state s >> all";

  it.for([
    ["the same header", "\ufeffid,email\n1,a@x\n", "\ufeffid,email\n2,b@x\n"],
    ["another title", "Monday\nid,email\n1,a@x\n", "\ufeffTuesday\nID,Email\n2,b@x\n"],
    ["UTF-16", "id,email\n1,a@x\n", utf16("\ufeffid,email\n2,b@x\n")],
  ])("keeps its one header, given %s", async ([, earlier, more], { cli }) => {
    cli.write("all", earlier);
    cli.write("new.csv", more);
    await cli.shell(`${APPEND} && ${APPEND}`);
    expect(`${cli.read("all")}`).toBe(`${earlier}2,b@x\n`);
  });

  it("is read without harm to a long input", async ({ cli }) => {
    const rows = Array.from({ length: 20_000 }, (_, i) => `${i},${i}@x\n`);
    cli.write("new.csv", `id,email\n${rows.slice(0, 10_000).join("")}`);
    await cli.shell(APPEND);
    cli.write("new.csv", `id,email\n${rows.toReversed().join("")}`);
    await cli.shell(APPEND);
    const all = [...rows.slice(0, 10_000), ...rows.slice(10_000).reverse()];
    expect(`${cli.read("all")}` === `id,email\n${all.join("")}`).toBe(true);
  });

  it("stays in UTF-16", async ({ cli }) => {
    cli.write("all", utf16("\ufeffid,email\n1,a@x\n"));
    cli.write("new.csv", "id,email\n2,b@x\n");
    await cli.shell(APPEND);
    expect(cli.read("all")).toEqual(utf16("\ufeffid,email\n1,a@x\n2,b@x\n"));
  });

  it("takes no records with other columns, which are not remembered", async ({ cli }) => {
    cli.write("all", "id,email\n1,a@x\n");
    cli.write("new.csv", "email,id\nb@x,2\n");
    expect(complaintOf(await cli.shell(APPEND))).toContain("unlike the file that it is added to");
    expect([`${cli.read("all")}`, cli.list()]).toEqual(["id,email\n1,a@x\n", ["all", "new.csv"]]);
  });

  it("gets the header if it is a log, and no table", async ({ cli }) => {
    cli.write("all", "started\n");
    cli.write("new.csv", "\ufeffid,email\n2,b@x\n");
    await cli.shell(APPEND);
    expect(`${cli.read("all")}`).toBe("started\nid,email\n2,b@x\n");
  });

  it("has no line glued to the half of one that kill -9 left", async ({ cli }) => {
    cli.write("all", "apple\nban");
    await cli.shell("echo banana | maybeset dedupe --state s >> all");
    expect(`${cli.read("all")}`).toBe("apple\nban\nbanana\n");
  });
});
