// What the command adds to the reading of tables: its flags, and what filters remember of their keys.

import { readHeader } from "@maybeset/core";
import { openFilter, saveFilter } from "@maybeset/files";
import { startRedis } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { readFilter } from "@maybeset/static/reader";
import { describe, expect } from "vitest";
import { it } from "./command.ts";

const OLD = "id,email\n1,a@x\n2,b@x\n";
const NEW = "id,email\n2,b@x\n3,a@x\n4,c@x\n";

describe.concurrent("a table that could be misread", () => {
  it.for([
    ["--escape \\", "email", 'm,email\n"{\\"a\\":1,\\"b\\":2}",a@x\n', "", "--escape '\\'"],
    ["--quote none", "1", 'id\tt\n1\t"Open\n2\tb\n', '2\tb\n1\t12"\n', "--quote none"],
    ["--skip-lines 0", "1", "name\nLee, Ann\nLee, Bo\n", "Lee, Bo\n", "--skip-lines 0"],
    ["--skip-lines 1 --no-header", "2", "a\tb\nr1\tg1\t5\n", "r2\tg1\t6\n", "1 --no-header"],
  ])(
    "is refused, and then read with %s",
    async ([flags, column, kept, repeats, advice], { cli }) => {
      const dedupe = `dedupe --column ${column}`;
      expect(await cli.refused(dedupe, kept + repeats)).toContain(advice);
      expect(await cli.ok(`${dedupe} ${flags}`, kept + repeats)).toBe(kept);
    },
  );

  it("takes no flags that make no sense", async ({ cli }) => {
    expect(await cli.refused("dedupe --quote ab", OLD)).toContain("one ASCII character");
    expect(await cli.refused("dedupe --skip-lines x", OLD)).toContain("a whole number");
    expect(await cli.refused("dedupe --escape ,", OLD)).toContain("also its quote or escape");
  });
});

describe.concurrent("whole rows", () => {
  it("come out under their header", async ({ cli }) => {
    cli.write("old.csv", `Monday\n${OLD}`);
    cli.write("new.csv", `Monday\n${NEW}`);
    const added = "Monday\nid,email\n3,a@x\n4,c@x\n";
    await cli.ok("build old.csv -o old.bloom");
    expect(await cli.ok("check -v old.bloom new.csv")).toBe(added);
    const none = await cli.run("check -v old.bloom old.csv --json");
    expect(none).toMatchObject({ status: 1, stdout: "Monday\nid,email\n" });
    expect(JSON.parse(none.stderr)).toMatchObject({ lines: 2, printed: 0 });

    await cli.ok("dedupe old.csv --state s");
    expect(await cli.ok("dedupe new.csv old.csv --state s --repeats r.csv")).toBe(added);
    expect(`${cli.read("r.csv")}`).toBe("Monday\nid,email\n2,b@x\n1,a@x\n2,b@x\n");
  });

  it("lose no record if there is no header", async ({ cli }) => {
    cli.write("a.csv", "Ann,York\nBo,Hull\nAnn,York\n");
    cli.write("b.csv", "Cy,Bath\nAnn,York\n");
    expect(await cli.ok("dedupe a.csv b.csv")).toBe("Ann,York\nBo,Hull\nCy,Bath\n");
    await cli.ok("build a.csv -o f");
    expect((await cli.load("f")).has("Ann,York")).toBe(true);
    expect(await cli.ok("check f b.csv --no-header")).toBe("Ann,York\n");
    expect(await cli.ok("check f --csv", "1,Bath\nBo,Hull\n")).toBe("Bo,Hull\n");
  });

  it.runIf(process.platform === "linux")("keep one header under >>", async ({ cli }) => {
    cli.write("old.csv", OLD);
    cli.write("new.csv", NEW);
    cli.write("bare.csv", "Ann,York\n");
    await cli.shell("for f in old new bare bare; do maybeset dedupe $f.csv --state s >> all; done");
    expect(`${cli.read("all")}`).toBe(`${OLD}3,a@x\n4,c@x\nAnn,York\n`);
  });

  it("are the same whatever their quotes, also to a program", async ({ cli }) => {
    const table = 'id,name\n1,Ann\n"1","Ann"\n';
    expect(await cli.ok("dedupe --csv", table)).toBe("id,name\n1,Ann\n");
    expect(await cli.ok("dedupe --quote none", table)).toBe(table);
    cli.write("a.csv", '"id","name"\n"1","Ann"\n');
    await cli.ok("build a.csv -o f --variant static --seekable");
    expect(await cli.ok("check f", '"1","Ann"\n1,Ann\n2,Bo\n')).toBe('"1","Ann"\n1,Ann\n');
    const opened = await openFilter(cli.path("f"));
    for (const filter of [await cli.load("f"), opened]) {
      expect([...(await filter.hasBatch(['"1","Ann"', "1,Ann", "2,Bo"]))]).toEqual([1, 1, 0]);
    }
    await opened.close();
  });
});

describe.concurrent("a stored filter", () => {
  it("keeps the meaning of its keys if it was made without these rules", async ({ cli }) => {
    const options = { capacity: 100, errorRate: 1e-9, normalize: ["lowercase"] };
    await saveFilter(cli.path("f"), BloomFilter.from(['"1","Ann"', "e\u0301cole"], options));
    const rows = '"1","Ann"\nE\u0301cole\n';
    expect(await cli.ok("check f --csv -i", `${rows}1,Ann\n\u00e9cole\n`)).toBe(rows);
    expect(await cli.ok("dedupe --state f --csv -i", `${rows}1,Ann\n`)).toBe("1,Ann\n");
    expect(readHeader(cli.read("f"))).toMatchObject({
      normalize: ["lowercase"],
      source: undefined,
    });
  });

  it("takes a composed and a decomposed letter for one if it is new", async ({ cli }) => {
    expect(await cli.ok("dedupe -i", "\u00e9cole\nE\u0301cole\n")).toBe("\u00e9cole\n");
  });
});

describe.concurrent("a filter that was made from a column", () => {
  const ADDED = "id,email\n4,c@x\n";

  it("uses it for tables and JSON Lines, and takes plain lines as keys", async ({ cli }) => {
    cli.write("new.csv", NEW);
    await cli.ok("build --column email -o f --variant static", OLD);
    const json = '{"email":"c@x"}\n';
    expect(await cli.ok("check -v f new.csv")).toBe(ADDED);
    expect(await cli.ok("check -v f", `Monday\n${NEW}`)).toBe(`Monday\n${ADDED}`);
    expect(await cli.ok("check -v f", `{"email":"a@x"}\n${json}`)).toBe(json);
    expect(await cli.ok("check -v f", "a@x\nc@x\n")).toBe("c@x\n");
    expect(await cli.refused("check f --csv", "id,mail\n1,a@x\n")).toContain('no column "email"');
    expect(await cli.ok("info f")).toMatch(/keys from.+--column email/);
    expect(readFilter(cli.read("f")).has("a@x")).toBe(true);
  });

  it("takes another, and says so in one line", async ({ cli }) => {
    await cli.ok("build --column email -o f", OLD);
    expect(await cli.ok("check -v f --column EMAIL", NEW)).toBe(ADDED);
    expect(await cli.run("check f --column to", "to\na@x\n")).toMatchObject({
      status: 0,
      stdout: "to\na@x\n",
      stderr: expect.stringMatching(/^maybeset: the key differs: .* --column email\n$/),
    });
  });

  it("passes it on to add, --like and merge", async ({ cli }) => {
    await cli.ok("build --column email --capacity 100 -o a", OLD);
    await cli.ok("add a", "id,email\n5,d@x\n");
    await cli.ok("build --like a -o b", "email,id\ne@x,6\n");
    await cli.ok("merge a b -o both");
    expect(await cli.ok("check -v both", `${NEW}5,d@x\n6,e@x\n`)).toBe(ADDED);
  });

  it("remembers it as a state, in a file or in Redis", async ({ cli, onTestFinished }) => {
    const server = await startRedis();
    onTestFinished(() => server.stop());
    for (const state of ["s", `redis://127.0.0.1:${server.port}/0#s`]) {
      await cli.ok(`dedupe --state ${state} --column email`, OLD);
      expect(await cli.ok(`dedupe --state ${state}`, NEW)).toBe(ADDED);
    }
  });
});
