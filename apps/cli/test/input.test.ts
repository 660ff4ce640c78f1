import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { it, text, urls } from "./command.ts";

const CLEAN = "apple\n小狗\nan apple\nApple\n";
const utf16be = (string) => Buffer.from(string, "utf16le").swap16();
const bytes = (string) => Buffer.from(string, "latin1");
const PADDING = Buffer.alloc(1_100_000);
const GBK = bytes("apple\n\xd0\xa1\xb9\xb7\nan apple\nApple\n");

describe.concurrent("a file as people save it", () => {
  it.for([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["a mark on every line, as from joined files", CLEAN.replace(/.+/g, "\ufeff$&")],
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["empty lines", `\n\r\n${CLEAN.replaceAll("\n", "\n\n")}`],
    ["no final newline", CLEAN.slice(0, -1)],
    ["all of these, gzipped", gzipSync(`\ufeff\r\n${CLEAN.replaceAll("\n", "\r\n").slice(0, -1)}`)],
    ["two gzip members", Buffer.concat([gzipSync("app"), gzipSync(CLEAN.slice(3))])],
    [
      "zeros after gzip members",
      Buffer.concat([gzipSync("app"), PADDING, gzipSync(CLEAN.slice(3)), PADDING]),
    ],
    ["UTF-16LE", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16BE", utf16be(`\ufeff${CLEAN}`)],
    ["a mark that overrules the name", utf16be(`\ufeff${CLEAN}`), "gbk"],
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
    const unit = fc.constantFrom("a", "b", "\r", "\x01", "é", "狗", "🐕", '"');
    const key = fc.string({ unit, maxLength: 12 });
    const lines = ["first", ...fc.sample(key, { seed: 1, numRuns: 100_000 }), "x".repeat(700_000)];
    const keys = new Set(lines.flatMap((line) => line.split("\r")).filter(Boolean));
    cli.write("keys", text(lines));
    expect((await cli.ok("dedupe keys -", text(lines))) === text([...keys])).toBe(true);
  });

  it("takes chunks that are all separators, or all one-byte keys", async ({ cli }) => {
    cli.write("keys", `${"\n".repeat(600_000)}${"a\n".repeat(600_000)}b`);
    expect(await cli.ok("dedupe keys --state state")).toBe("a\nb\n");
  });

  it("keeps newlines and returns in keys with -z", async ({ cli }) => {
    expect(await cli.ok("dedupe -z", "a\nb\0a\rb\0\0a\nb\0a")).toBe("a\nb\0a\rb\0a\0");
    expect(await cli.ok("dedupe -z", "a\0b\0a\0")).toBe("a\0b\0");
  });

  it("takes bytes as they are with binary, and converts others", async ({ cli }) => {
    const result = await cli.run(
      "dedupe --encoding binary",
      bytes("\xff\xfe\n\0\r\xfe\r\n\xff\xfe\n"),
    );
    expect(result.bytes).toEqual(bytes("\xff\xfe\n\0\r\xfe\n"));
    expect(await cli.ok("dedupe --encoding windows-1252", bytes("\x80 caf\xe9"))).toBe("€ café\n");
  });

  it("reads UTF-16 beside UTF-8, with no option", async ({ cli }) => {
    cli.write("wide", Buffer.from("\ufeff小狗\r\n", "utf16le"));
    await cli.ok("build wide - -o f", "café\n");
    expect([...(await cli.load("f")).hasBatch(["小狗", "café"])]).toEqual([1, 1]);
  });

  it.for([
    ["euc-kr", "\x8c\x63", "똠"],
    ["big5", "\x9d\xef", "嘅"],
    ["gbk", "\x95\x34\xb2\x35", "𠮷"],
    ["iso-8859-16", "\xaa", "Ș"],
  ])("decodes %s as the Encoding Standard does", async ([encoding, encoded, key], { cli }) => {
    expect(await cli.ok(`dedupe --encoding ${encoding}`, bytes(encoded))).toBe(`${key}\n`);
  });

  it("prints Latin-1 unchanged from dedupe", async ({ cli }) => {
    for (const options of ["", " -i --state state"]) {
      const result = await cli.run(`dedupe${options}`, bytes("M\xfcller\nM\xf6ller\nM\xfcller\n"));
      expect(result).toMatchObject({ status: 0, bytes: bytes("M\xfcller\nM\xf6ller\n") });
    }
  });

  it("says once that keys have spaces at their ends, unless they are trimmed", async ({ cli }) => {
    expect(await cli.run("dedupe", "a\n a\na\t\n")).toMatchObject({
      status: 0,
      stdout: "a\n a\na\t\n",
      stderr: expect.stringMatching(/^maybeset: standard input: .*spaces.*--trim.*\n$/),
    });
    expect(await cli.ok("dedupe --trim", "a\n a\na\t\n")).toBe("a\n");
  });

  it("prints each line as it arrives", async ({ cli }) => {
    const child = cli.start("dedupe");
    for (const line of ["B\n", "b\r", "c\r\n"]) {
      child.stdin.write(`B\n${line}`);
      expect(`${await once(child.stdout, "data")}`).toBe(`${line[0]}\n`);
    }
  });
});

describe.concurrent("input that cannot be read", () => {
  const late = Buffer.concat([Buffer.from(`${text(urls(30_000))}\n`), GBK]);
  it.for([
    ["GBK", late, /keys: line 30003 is not UTF-8: name its encoding with --encoding,/],
    ["Latin-1", bytes("a\r\nb\rcaf\xe9"), /line 3 is not UTF-8/],
    ["unmarked UTF-16", Buffer.from("apple\npear\n", "utf16le"), /line 1 .*--encoding utf-16le/],
    ["UTF-16 after UTF-8", bytes("a\n\xff\xfeb\0\n\0"), /line 2 has a NUL byte, as UTF-16/],
    ["NUL-separated keys", "apple\0pear\0", /pass -z/],
    ["zstd", bytes("\x28\xb5\x2f\xfd\x04\x58"), /keys: is compressed with zstd: .* zstd -dc/],
    ["xz", bytes("\xfd7zXZ\0\0\x04"), /with xz: .* xz -dc/],
    ["bzip2", bytes("BZh91AY&SY\xc1"), /with bzip2: .* bzip2 -dc/],
    ["zip", bytes("PK\x03\x04\x0a\0"), /a zip archive: .* unzip -p/],
    ["gzipped tar", gzipSync(`${"keys".padEnd(257, "\0")}ustar  \0`), /a tar archive: .* tar -xO/],
    ["text after gzip", Buffer.concat([gzipSync("a\n"), bytes("\0\0pear\n")]), /damaged gzip/],
    ["an unknown encoding", "a\n", /"klingon", which is no encoding/, "klingon"],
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
    expect(await cli.refused("dedupe /dev/zero --encoding binary")).toContain(
      "line 1 is longer than 64 MiB",
    );
  });

  it("names a missing file or a directory before it prints anything", async ({ cli }) => {
    cli.write("keys", CLEAN);
    mkdirSync(cli.path("folder"));
    expect(await cli.refused("dedupe keys gone -o out")).toContain("gone: no such file");
    expect(await cli.refused("dedupe keys folder -o out")).toContain("folder: is a directory");
    expect(cli.list()).toEqual(["folder", "keys"]);
  });

  it("ends on bad input though its pipe stays open", async ({ cli }) => {
    for (const input of ["a\0", gzipSync("a\0")]) {
      const child = cli.start("dedupe");
      child.stdin.write(input);
      expect((await child.result).status).toBe(2);
    }
    const named = "mkfifo pipe; exec 3<>pipe; printf 'a\\0\\n' >&3; maybeset dedupe pipe";
    expect((await cli.shell(named)).status).toBe(2);
  });
});
