import { once } from "node:events";
import { chmodSync, linkSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect } from "vitest";
import { complaintOf, countIn, draftBytes, it, text, until, urls } from "./command.ts";

describe.concurrent("a filter file", () => {
  it("survives kill -9 in the middle of a save, and its lock expires", async ({ cli }) => {
    await cli.ok("build -o f --capacity 5M", "old\n");
    // Again if the save was over before it could be caught.
    while (draftBytes(cli, "f") === 0) {
      const child = cli.start("add f");
      child.stdin.end("new\n");
      await until(() => draftBytes(cli, "f") > 0 || child.exitCode !== null);
      child.kill("SIGKILL");
      expect((await child.result).stderr).toBe("");
    }
    expect(await cli.ok("check f", "old\n")).toBe("old\n");
    await cli.ok("add f", "next\n");
    expect(await cli.ok("check f", "old\nnext\n")).toBe("old\nnext\n");
    expect(cli.list()).toEqual(["f"]);
  });

  // A limit on file size cuts a write short just as a full disk does, and needs no privileges.
  it.for(["add f", "build -n 1M -o f", "dedupe --state f"])(
    "stays whole when `%s` runs out of room",
    async (line, { cli }) => {
      await cli.ok("build -o f --capacity 1M", "old\n");
      const before = cli.read("f");
      const result = await cli.shell(`ulimit -f 2000; echo new | maybeset ${line}`);
      expect(complaintOf(result)).toContain("f: file too large");
      expect(cli.read("f").equals(before)).toBe(true);
      expect(cli.list()).toEqual(["f"]);
    },
  );

  it("keeps the keys of many writers at once", async ({ cli }) => {
    await cli.ok("build -o f --capacity 1M", "");
    const lines = ["add f", "dedupe --state f", "add f", "add f", "dedupe --state f", "add f"];
    const runs = await Promise.all(
      lines.map((line, i) => cli.run(line, text(urls(5000, 5000 * i)))),
    );
    expect(runs.map(({ status }) => status)).toEqual(lines.map(() => 0));
    expect(countIn(await cli.load("f"), urls(30_000))).toBe(30_000);
  });

  it("is not held up by a writer whose input is slow", async ({ cli }) => {
    await cli.ok("build -o f --capacity 100k", "");
    const slow = cli.start("add f");
    await new Promise((done) => slow.stdin.write(text(urls(50_000)), done));
    await cli.ok("add f", "quick\n");
    slow.stdin.end();
    expect((await slow.result).status).toBe(0);
    expect(countIn(await cli.load("f"), ["quick", ...urls(50_000)])).toBe(50_001);
  });

  it("never takes the place of another file, nor an output that of an input", async ({ cli }) => {
    cli.write("keys", "a\n");
    await cli.ok("build keys -o f");
    const filter = cli.read("f");
    symlinkSync("keys", cli.path("soft"));
    linkSync(cli.path("keys"), cli.path("hard"));
    for (const line of ["build -o keys", "merge f -o keys", "dedupe --state keys"]) {
      expect(await cli.refused(line, "b\n")).toContain("keys: is not a filter file");
    }
    expect(await cli.refused("dedupe keys -o f")).toContain("f: is a filter file");
    for (const line of [
      "build keys -o ./keys",
      "build --like f -o f",
      "dedupe keys -o soft",
      "dedupe keys -o hard",
      "dedupe -o keys < keys",
      "dedupe keys >> keys",
      "dedupe keys --state f -o f",
      "dedupe keys --state new -o ./new",
      "check f keys -o f",
      "merge f f -o f",
    ]) {
      expect(complaintOf(await cli.shell(`maybeset ${line}`))).toContain("is also an input");
    }
    expect([`${cli.read("keys")}`, cli.read("f")]).toEqual(["a\n", filter]);
  });
});

describe.concurrent("output", () => {
  it("ends quietly when the reader leaves, though the input is endless", async ({ cli }) => {
    await cli.ok("build -o f", "a");
    for (const line of ["dedupe", "check --absent f"]) {
      const result = await cli.shell(`maybeset ${line} < <(seq 1 99999999999 2>&-) | head -1`);
      expect(result).toMatchObject({ status: 0, stdout: "1\n", stderr: "" });
    }
  });

  it("notices when its very last write is cut short", async ({ cli }) => {
    cli.write("keys", text(urls(100)));
    const result = await cli.shell("ulimit -f 1; maybeset dedupe keys > out");
    expect(complaintOf(result)).toContain("standard output: file too large");
  });

  it("stops reading while its reader does", async ({ cli }) => {
    const child = cli.spawn("dedupe");
    const input = text(urls(500_000));
    let isTaken = false;
    child.stdin.end(input, () => {
      isTaken = true;
    });
    await once(child.stdout, "readable");
    // Unchecked, it would take all 16 MB in a fraction of this.
    await sleep(1500);
    expect(isTaken).toBe(false);
    expect((await readAll(child.stdout)) === input).toBe(true);
  });
});

describe.concurrent("-o", () => {
  it("may be the file that a pipe is reading", async ({ cli }) => {
    cli.write("f", text(urls(200_000)));
    expect((await cli.shell("cat f f | maybeset dedupe -o f")).status).toBe(0);
    expect(`${cli.read("f")}` === text(urls(200_000))).toBe(true);
    expect(cli.list()).toEqual(["f"]);
  });

  it("stays as it was when the run fails or is interrupted", async ({ cli }) => {
    cli.write("out", "old\n");
    cli.write("keys", text(urls(1000)));
    const result = await cli.shell("ulimit -f 10; maybeset dedupe keys -o out");
    expect(complaintOf(result)).toContain("out: file too large");
    const child = cli.start("dedupe -o out");
    child.stdin.write("a\n");
    await until(() => draftBytes(cli, "out") > 0);
    child.kill("SIGTERM");
    expect((await child.result).signal).toBe("SIGTERM");
    expect([`${cli.read("out")}`, cli.list()]).toEqual(["old\n", ["keys", "out"]]);
  });

  it("keeps permissions, links and special files", async ({ cli }) => {
    cli.write("out", "old\n");
    chmodSync(cli.path("out"), 0o640);
    symlinkSync("out", cli.path("link"));
    await cli.ok("dedupe -o link", "a\n");
    expect(lstatSync(cli.path("link")).isSymbolicLink()).toBe(true);
    expect(statSync(cli.path("out")).mode & 0o777).toBe(0o640);
    const { stdout } = await cli.shell(
      "echo b | maybeset dedupe -o /dev/stdout >> out; echo c | maybeset dedupe -o >(cat)",
    );
    expect([`${cli.read("out")}`, stdout]).toEqual(["a\nb\n", "c\n"]);
  });
});
