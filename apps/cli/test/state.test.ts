import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { describe, expect } from "vitest";
import { complaintOf, countIn, draftBytes, it, text, until, urls } from "./command.ts";

const MANY = urls(200_000);

const PAUSED_TIMERS = join(import.meta.dirname, "paused-timers.cjs");

/**
 * The command gives a reader a tenth of a second to leave. In this pipeline its timers are paused
 * until the reader has left, so the reader is always in time. The reader lingers first, so that a
 * command which held nothing back would get all its writes through.
 */
const DEDUPE_TO_HEAD = `"$NODE" --require "${PAUSED_TIMERS}" "$MAIN" dedupe --state s |
  (head -1; sleep 0.5; exec <&-; touch resume)`;

const untilSaved = (cli, key) =>
  until(async () => existsSync(cli.path("s")) && (await cli.load("s")).has(key));

describe.concurrent("dedupe --state", () => {
  it("remembers across runs", async ({ cli }) => {
    expect(await cli.ok("dedupe --state s", "a\nb\na\n")).toBe("a\nb\n");
    const { stdout } = await cli.shell("printf 'b\\nc\\n' | maybeset dedupe --state s | cat");
    expect(stdout).toBe("c\n");
    await cli.ok("dedupe --state s -o out", "d\nc\n");
    expect(`${cli.read("out")}`).toBe("d\n");
    expect(cli.list()).toEqual(["out", "s"]);
  });

  it.for(["SIGINT", "SIGTERM", "SIGHUP"])("saves on %s while idle", async (signal, { cli }) => {
    const child = cli.start("dedupe --state s");
    child.stdin.write("a\nb\nunfinished");
    await once(child.stdout, "data");
    child.kill(signal);
    expect(await child.result).toMatchObject({ signal, stdout: "a\nb\n", stderr: "" });
    expect(cli.list()).toEqual(["s"]);
    expect(await cli.ok("dedupe --state s", "a\nb\nunfinished")).toBe("unfinished\n");
  });

  it("saves just what is in the output on Ctrl-C at full speed", async ({ cli }) => {
    const child = cli.start("dedupe --state s -o out");
    child.stdin.write(text(MANY));
    await until(() => draftBytes(cli, "out") > 0);
    child.kill("SIGINT");
    expect((await child.result).signal).toBe("SIGINT");
    const printed = `${cli.read("out")}`.split("\n").length - 1;
    expect(countIn(await cli.load("s"), MANY)).toBe(printed);
    await cli.ok("dedupe --state s -o out", text(MANY));
    expect(`${cli.read("out")}` === text(MANY)).toBe(true);
  });

  it("adds to the file of -o until a run has completed, under one header", async ({ cli }) => {
    const line = "dedupe --state s -o out --column id";
    const interrupt = async (input, isPrinted) => {
      const child = cli.start(line);
      child.stdin.write(input);
      await until(isPrinted);
      child.kill("SIGINT");
      await child.result;
    };
    await interrupt("id,n\n1,a\n", () => draftBytes(cli, "out") > 0);
    await interrupt("id,n\n1,a\n2,b\n", () => cli.read("out").includes("2,b"));
    await cli.ok(line, "id,n\n1,a\n2,b\n3,c\n");
    expect([`${cli.read("out")}`, cli.list()]).toEqual(["id,n\n1,a\n2,b\n3,c\n", ["out", "s"]]);
    await interrupt("id,n\n3,c\n4,d\n", () => draftBytes(cli, "out") > 0);
    expect(`${cli.read("out")}`).toBe("id,n\n4,d\n");
    // A new state starts afresh.
    rmSync(cli.path("s"));
    await cli.ok(line, "id,n\n4,d\n");
    expect([`${cli.read("out")}`, cli.list()]).toEqual(["id,n\n4,d\n", ["out", "s"]]);
  });

  it("takes signals that come together for one", async ({ cli }) => {
    const child = cli.start("dedupe --state s -o out");
    child.stdin.write("a\n");
    await until(() => draftBytes(cli, "out") > 0);
    // Stopped, so that both are certain to arrive before the state is saved.
    for (const signal of ["SIGSTOP", "SIGINT", "SIGTERM", "SIGCONT"]) child.kill(signal);
    await child.result;
    expect([`${cli.read("out")}`, (await cli.load("s")).has("a")]).toEqual(["a\n", true]);
  });

  it.for(["", " --window 1h"])(
    "saves only what a stalled reader was given on Ctrl-C (%#)",
    async (window, { cli }) => {
      const child = cli.spawn(`dedupe --state s${window}`);
      const exit = once(child, "exit");
      child.stdin.write("first\n");
      await once(child.stdout, "readable");
      child.stdin.write(text(MANY));
      await until(() => child.stdout.readableLength > 10_000);
      child.kill("SIGINT");
      await until(() => !existsSync(cli.path(".s.lock")));
      const written = (await readAll(child.stdout)).split("\n").slice(1, -1);
      expect(await exit).toEqual([null, "SIGINT"]);
      const state = await cli.load("s");
      expect(state.has("first")).toBe(true);
      expect(written.length).toBeLessThan(MANY.length);
      expect(countIn(state, MANY.slice(written.length))).toBe(0);
    },
  );

  it.for([
    ["the reader leaves", "maybeset dedupe keys --state s | head -1", "reader closed the pipe"],
    ["the output is cut short", "ulimit -f 2000; maybeset dedupe keys --state s -o o", "too large"],
    [
      "the reader leaves lines in the pipe",
      `seq 10000 | ${DEDUPE_TO_HEAD}`,
      "reader closed the pipe",
    ],
    [
      "the input is bad",
      "printf '\\x1f\\x8b\\x08' | maybeset dedupe few - --state s",
      "standard input",
    ],
  ])("stays as it was when %s", async ([, script, cause], { cli }) => {
    await cli.ok("dedupe --state s", "a\n");
    const before = cli.read("s");
    cli.write("keys", text(MANY));
    cli.write("few", "b\n");
    expect(complaintOf(await cli.shell(script))).toMatch(new RegExp(`${cause}.*stays as it was`));
    expect(cli.read("s").equals(before)).toBe(true);
  });
});

describe.concurrent("an endless run", () => {
  it.for(["a pipe", "a file"])("to %s is saved while its input is quiet", async (to, { cli }) => {
    const child = cli.startShell(
      `exec "$NODE" "$MAIN" dedupe --state s ${to === "a file" ? ">> out" : ""}`,
    );
    for (const line of ["b", "d"]) {
      child.stdin.write(`a\n${line}\n`);
      await untilSaved(cli, line);
    }
    child.kill("SIGKILL");
    expect((await child.result).stdout || `${cli.read("out")}`).toBe("a\nb\nd\n");
    expect(await cli.ok("dedupe --state s", "a\nb\nc\nd\n")).toBe("c\n");
  });

  it("prints a key once, though it comes again while it is held back", async ({ cli }) => {
    const child = cli.start("dedupe --state s");
    for (let i = 0; i < 20; i++) {
      child.stdin.write(`${2 * i - 1}\n${2 * i}\n${2 * i + 1}\n`);
      await once(child.stdout, "data");
    }
    child.stdin.end();
    expect((await child.result).stdout).toBe(text(Array.from({ length: 41 }, (_, i) => i - 1)));
  });

  it("is saved while its reader is slow, without what that has not taken", async ({ cli }) => {
    const child = cli.spawn("dedupe --state s");
    child.stdin.end(text([...MANY, ...MANY]));
    let printed = "";
    const sipping = setInterval(() => (printed += child.stdout.read() ?? ""), 50);
    await untilSaved(cli, MANY[10]).finally(() => clearInterval(sipping));
    const early = await cli.load("s");
    child.kill("SIGSTOP");
    child.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    // The run is stopped, so these can only come if they were in the pipe.
    const saved = countIn(early, MANY);
    await until(() => printed.length >= text(MANY.slice(0, saved)).length);
    child.kill("SIGCONT");
    await once(child, "close");
    expect(printed === text(MANY)).toBe(true);
    expect(countIn(await cli.load("s"), MANY)).toBe(MANY.length);
  });

  it("saves nothing that lies unread in a full pipe, as under a pager", async ({ cli }) => {
    const child = cli.startShell("seq 300000 | maybeset dedupe --state s | (read; sleep 2.5)");
    expect(complaintOf(await child.result)).toMatch(/reader closed the pipe.*stays as it was\n/);
    expect(cli.list()).toEqual([]);
  });

  it("saves nothing that lies unread in a socket, which holds more than a pipe", async ({
    cli,
  }) => {
    cli.write("keys", text(urls(5500)));
    const child = cli.spawn("dedupe keys --state s");
    await once(child.stdout, "readable");
    await sleep(1500);
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([2, null]);
    expect(cli.list()).toEqual(["keys"]);
  });

  it("ends when its reader leaves, with nothing unread saved", async ({ cli }) => {
    const child = cli.startShell(DEDUPE_TO_HEAD);
    child.stdin.write(text(urls(100)));
    expect(complaintOf(await child.result)).toContain("reader closed the pipe");
    expect(cli.list()).toEqual(["resume"]);
  });

  it("remembers nothing before the file of -o is in place", async ({ cli }) => {
    const child = cli.start("dedupe --state s -o out");
    child.stdin.write("a\n");
    await until(() => draftBytes(cli, "out") > 0);
    await sleep(2000);
    child.kill("SIGKILL");
    await child.result;
    await cli.ok("dedupe --state s -o out", "a\n");
    expect([`${cli.read("out")}`, cli.list()]).toEqual(["a\n", ["out", "s"]]);
  });

  it("ends on SIGTERM although -o is a FIFO that nobody reads", async ({ cli }) => {
    cli.write("keys", text(MANY));
    const child = cli.startShell(
      `mkfifo fifo; "$NODE" "$MAIN" dedupe keys --state s -o fifo &
      exec 3< fifo; read -r <&3; kill $!; wait $!; echo $?`,
    );
    expect((await child.result).stdout).toBe("143\n");
    // A pipe holds 64 KiB.
    expect(countIn(await cli.load("s"), MANY.slice(3000))).toBe(0);
  });

  it("leaves no half line when the disk fills", async ({ cli }) => {
    cli.write("keys", text(urls(50_000)));
    const result = await cli.shell("ulimit -f 1000; maybeset dedupe keys --state s >> out");
    expect(complaintOf(result)).toContain("standard output: file too large");
    await cli.shell("maybeset dedupe keys --state s >> out");
    const lines = new Set(`${cli.read("out")}`.split("\n"));
    expect(text([...lines]) === text([...urls(50_000), ""])).toBe(true);
  });

  it("makes another wait, which says so", async ({ cli }) => {
    const first = cli.start("dedupe --state s");
    first.stdin.write("a\n");
    await once(first.stdout, "data");
    const second = cli.start("dedupe --state s");
    second.stdin.end("a\nb\n");
    expect(`${await once(second.stderr, "data")}`).toContain("waiting for another writer of s");
    first.stdin.end();
    expect(await second.result).toMatchObject({ status: 0, stdout: "b\n" });
  });

  it.for(["", "b\n"])("stops when its lock is lost (%#)", async (more, { cli }) => {
    const child = cli.start("dedupe --state s");
    child.stdin.write("a\n");
    await untilSaved(cli, "a");
    rmSync(cli.path(".s.lock"), { recursive: true });
    child.stdin.write(more);
    const result = await child.result;
    expect(complaintOf(result)).toContain("its lock was removed");
    expect(result.stdout).toBe("a\n");
  });
});

describe.concurrent("a state", () => {
  it("can be merged with another, and have keys deleted", async ({ cli }) => {
    await cli.ok("dedupe --state a", text(urls(5000)));
    await cli.ok("dedupe --state b", "x\ny\ny\n");
    await cli.ok("merge a b -o s");
    await cli.ok("delete s", "y\n");
    expect(await cli.ok("dedupe --state s", text([...urls(5000), "x", "y"]))).toBe("y\n");
  });

  it("that is a scalable filter carries on as one", async ({ cli }) => {
    const old = new ScalableBloomFilter({ capacity: 100_000, errorRate: 1e-9 });
    old.add("a");
    cli.write("s", old.toBytes());
    expect(await cli.ok("dedupe --state s", "a\nb\n")).toBe("b\n");
    old.add("b");
    expect((await cli.load("s")).equals(old)).toBe(true);
  });
});

describe.concurrent("--window", () => {
  it.for(["", " --state s"])(
    "prints a key again only after that time (%#)",
    async (state, { cli }) => {
      const child = cli.start(`dedupe --window 1s${state}`);
      const started = performance.now();
      const timer = setInterval(() => child.stdin.write("a\n"), 10);
      let printed = "";
      child.stdout.on("data", (chunk) => {
        printed += chunk;
      });
      await until(() => printed.length >= 6).finally(() => clearInterval(timer));
      // A key that keeps coming is not renewed.
      expect(performance.now() - started).toBeGreaterThanOrEqual(2000);
    },
  );

  it("is kept by the state, which refuses another", async ({ cli }) => {
    expect(await cli.ok("dedupe --window 1.5h --state s", "a\na\n")).toBe("a\n");
    expect(await cli.ok("dedupe --window 90m --state s", "a\nb\n")).toBe("b\n");
    expect(await cli.ok("dedupe --state s", "b\n")).toBe("");
    expect(await cli.ok("info s")).toMatch(/window .* 90m/);
    expect(await cli.refused("dedupe --window 7d --state s")).toContain("a window of 90m");
    await cli.ok("dedupe --state ever", "a\n");
    expect(await cli.refused("dedupe --window 7d --state ever")).toContain("with no window");
  });

  it.for(["90", "0s", "1w", "h"])("refuses %s", async (time, { cli }) => {
    expect(await cli.refused(`dedupe --window ${time}`)).toContain("such as 90s");
  });
});
