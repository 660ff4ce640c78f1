import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { it, text, urls } from "./command.ts";

const CLEAN = "apple\n小狗\n apple \nApple\n";
const utf16be = (string) => Buffer.from(string, "utf16le").swap16();
const bytes = (string) => Buffer.from(string, "latin1");
const GBK = bytes("apple\n\xd0\xa1\xb9\xb7\n apple \nApple\n");

describe.concurrent("a file as people save it", () => {
  it.for([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["empty lines", `\n\r\n${CLEAN.replaceAll("\n", "\n\n")}`],
    ["no final newline", CLEAN.slice(0, -1)],
    ["all of these, gzipped", gzipSync(`\ufeff\r\n${CLEAN.replaceAll("\n", "\r\n").slice(0, -1)}`)],
    ["two gzip members", Buffer.concat([gzipSync("app"), gzipSync(CLEAN.slice(3))])],
    ["UTF-16LE", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), "utf-16"],
    ["UTF-16BE", utf16be(`\ufeff${CLEAN}`), "utf-16"],
    ["UTF-16 without a mark", Buffer.from(CLEAN, "utf16le"), "utf16le"],
    ["GBK, gzipped", gzipSync(GBK), "GBK"],
  ])("reads the same with %s", async ([, contents, encoding = "utf-8"], { cli }) => {
    cli.write("keys", contents);
    expect(await cli.ok(`dedupe --encoding ${encoding} keys - keys`, contents)).toBe(CLEAN);
  });

  it("reads the same when bytes come one at a time", async ({ cli }) => {
    const child = cli.start("dedupe");
    for (const byte of Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`)) {
      child.stdin.write(Buffer.of(byte));
      await sleep(20);
    }
    child.stdin.end();
    expect((await child.result).stdout).toBe(CLEAN);
  });

  it("agrees with a Set on random lines across many chunks", async ({ cli }) => {
    const unit = fc.constantFrom("a", "b", "\r", " ", "\v", "é", "狗", "🐕", "\t");
    const key = fc.string({ unit, maxLength: 12 });
    const lines = ["first", ...fc.sample(key, { seed: 1, numRuns: 100_000 }), "x".repeat(700_000)];
    const keys = new Set(lines.map((line) => line.replace(/\r$/, "")).filter(Boolean));
    cli.write("keys", text(lines));
    expect((await cli.ok("dedupe keys -", text(lines))) === text([...keys])).toBe(true);
  });

  it("takes chunks that are all separators, or all one-byte keys", async ({ cli }) => {
    cli.write("keys", `${"\n".repeat(600_000)}${"a\n".repeat(600_000)}b`);
    expect(await cli.ok("dedupe keys --state state")).toBe("a\nb\n");
  });

  it("keeps newlines and returns in keys with -z", async ({ cli }) => {
    expect(await cli.ok("dedupe -z", "a\nb\0a\r\0\0a\nb\0a")).toBe("a\nb\0a\r\0a\0");
    expect(await cli.ok("dedupe -z", "a\0b\0a\0")).toBe("a\0b\0");
  });

  it("takes bytes as they are with binary, and converts others", async ({ cli }) => {
    const result = await cli.run("dedupe --encoding binary", bytes("\xff\xfe\n\xfe\n\xff\xfe\n"));
    expect(result.bytes).toEqual(bytes("\xff\xfe\n\xfe\n"));
    expect(await cli.ok("dedupe --encoding windows-1252", bytes("\x80 caf\xe9"))).toBe("€ café\n");
  });

  it("prints each line as it arrives", async ({ cli }) => {
    const child = cli.start("dedupe");
    for (const line of ["a\n", "b\n"]) {
      child.stdin.write(`a\n${line}`);
      expect(`${await once(child.stdout, "data")}`).toBe(line);
    }
  });
});

describe.concurrent("input that cannot be read", () => {
  const late = Buffer.concat([Buffer.from(`${text(urls(30_000))}\n`), GBK]);
  it.for([
    ["GBK", late, /keys: line 30003 is not UTF-8.*--encoding gbk/],
    ["Latin-1", bytes("a\ncaf\xe9"), /line 2 .*such as --encoding windows-1252/],
    ["UTF-16LE", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), /line 1 .*--encoding utf-16le/],
    ["UTF-16BE", utf16be(`\ufeff${CLEAN}`), /line 1 .*--encoding utf-16be/],
    ["unmarked UTF-16", Buffer.from("apple\npear\n", "utf16le"), /line 1 .*--encoding utf-16le/],
    ["NUL-separated keys", "apple\0pear\0", /pass -z/],
    ["returns alone", "apple\rpear\r", /carriage returns/],
    ["cut gzip", gzipSync(text(urls(1000))).subarray(0, -20), /keys: damaged gzip/],
    ["bad GBK", bytes("a\nb\n\xd0\nc\n"), /line 3 is not valid gbk/, "gbk"],
    ["cut UTF-16", bytes("a\0\n\0b"), /line 2 is not valid utf-16le/, "utf-16le"],
  ])("refuses %s", async ([, contents, message, encoding = "utf-8"], { cli }) => {
    cli.write("keys", contents);
    expect(await cli.refused(`build keys -o f --encoding ${encoding}`)).toMatch(message);
    expect(cli.list()).toEqual(["keys"]);
  });

  it("takes a line of 64 MiB, and refuses a longer or endless one", async ({ cli }) => {
    const line = "x".repeat(2 ** 26);
    expect((await cli.ok("dedupe", `a\n${line}\r\nb\n`)).length).toBe(2 ** 26 + 5);
    expect(await cli.refused("dedupe", `a\n${line}x\n`)).toContain("line 2 is longer than 64 MiB");
    expect(await cli.refused("dedupe /dev/zero")).toContain("line 1 is longer than 64 MiB");
  });

  it("names a missing file or a directory before it prints anything", async ({ cli }) => {
    cli.write("keys", CLEAN);
    mkdirSync(cli.path("folder"));
    expect(await cli.refused("dedupe keys gone -o out")).toContain("gone: no such file");
    expect(await cli.refused("dedupe keys folder -o out")).toContain("folder: is a directory");
    expect(cli.list()).toEqual(["folder", "keys"]);
  });

  it("ends on bad input though its pipe stays open", async ({ cli }) => {
    for (const input of [GBK, gzipSync(GBK)]) {
      const child = cli.start("dedupe");
      child.stdin.write(input);
      expect((await child.result).status).toBe(2);
    }
    const named = "mkfifo pipe; exec 3<>pipe; printf 'a\\xff\\n' >&3; maybeset dedupe pipe";
    expect((await cli.shell(named)).status).toBe(2);
  });
});
