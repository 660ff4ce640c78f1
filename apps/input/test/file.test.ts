import { gzipSync } from "node:zlib";
import { inspectFile, readKeys } from "@maybeset/input/file";
import { expect, it } from "vitest";
import { everyCut, keysIn, latin1, outcome } from "./read.ts";

async function keysOf(contents, name, options?) {
  const all = [];
  for await (const { keys } of readKeys(new File([contents], name), options)) all.push(keys);
  return all.flat();
}

it("reads every gzip member, with or without zeros after it", async () => {
  const zeros = Buffer.alloc(5);
  const file = Buffer.concat([gzipSync("a\nb"), gzipSync("c\n"), zeros, gzipSync("d"), zeros]);
  for (const cuts of everyCut(file)) expect(await keysIn(file, { cuts })).toEqual(["a", "bc", "d"]);
});

it("reads a large gzipped table", async () => {
  const keys = Array.from({ length: 100_000 }, (_, i) => `k${i}`);
  const table = gzipSync(`a;b\n${keys.map((key) => `1;${key}\n`).join("")}`);
  expect((await keysOf(table, "t.csv.gz", { columns: ["b"] })).join()).toBe(keys.join());
});

it("refuses gzip that is cut, altered or followed by something else", async () => {
  const whole = gzipSync("apple\n");
  const altered = whole.map((byte, i) => (i === whole.length - 6 ? ~byte : byte));
  for (const file of [whole.subarray(0, -1), altered, Buffer.concat([whole, latin1("\0pear\n")])]) {
    expect((await outcome(file)).problem).toBe("damaged-gzip");
  }
});

it("names the line that its encoding cannot read", async () => {
  const reading = keysOf(latin1("a\r\nb\r\xd0\nc\n"), "keys", { encoding: "gbk" });
  await expect(reading).rejects.toMatchObject({ problem: "undecodable", line: 3 });
});

it("lists the columns or fields of a file", async () => {
  const inspect = (text, name) => inspectFile(new File([text], name));
  expect(await inspect("Title\nid;name\n1;a\n2;b\n", "a.csv")).toEqual({
    format: "table",
    names: ["id", "name"],
  });
  expect(await inspect('{"id":1,"a":{"b":2}}\n{"c":[3]}\n', "events.log")).toEqual({
    format: "json",
    names: ["id", "a.b", "c"],
  });
  expect(await inspect('{"id":1,"x":NaN}\n', "a")).toEqual({ format: "json", names: ["id", "x"] });
  expect(await inspect("id\tname\n1\ta\n", "a")).toEqual({
    format: "table",
    names: ["id", "name"],
  });
  expect(await inspect("a, b\nc\nd\n", "a.txt")).toEqual({ format: "lines", names: [] });
  expect((await inspect("id\tmail\n1\t\n2\t\n", "a")).names).toEqual(["id", "mail"]);
  await expect(inspect("id;a, b\n1;c, d\n", "a")).rejects.toMatchObject({
    remedies: [{ delimiter: "," }, { delimiter: ";" }],
  });
});
