// The library as a guest: of a program's signals, of a bundler, and of a system's users.

import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { loadFilter, saveFilter } from "@maybeset/files";
import { build } from "esbuild";
import { describe, expect } from "vitest";
import { filterOf, it, startProgram } from "./writers.ts";

const ADD = 'await files.updateFilter(path, (filter) => filter.add("new"));';

describe.concurrent("in a program", () => {
  it("listens for no signal, so that a save at shutdown finishes", async ({ path }) => {
    await saveFilter(path, filterOf());
    const program = startProgram(
      `process.on("newListener", (name) => name === "SIGINT" && process.exit(4));
      const filter = await files.updateFilter(path, () => {});
      const timer = setInterval(() => {}, 1000);
      process.once("SIGTERM", async () => {
        filter.add("last");
        await files.saveFilter(path, filter);
        clearInterval(timer);
      });
      console.log("ready");`,
      path,
    );
    await program.locked;
    program.child.kill("SIGTERM");
    expect(await program.exit).toEqual([0, null]);
    expect((await loadFilter(path)).has("last")).toBe(true);
  });

  it("leaves no lock behind on process.exit", async ({ path, folder }) => {
    await saveFilter(path, filterOf());
    const program = startProgram("await files.updateFilter(path, () => process.exit(5));", path);
    expect(await program.exit).toEqual([5, null]);
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });

  it.for([
    ["esm", "app.mjs"],
    ["cjs", "app.cjs"],
  ])("works when bundled as %s", async ([format, name], { path, folder }) => {
    await saveFilter(path, filterOf());
    const contents = `import { updateFilter } from "@maybeset/files";
      updateFilter(process.argv[2], (filter) => filter.add("new"));`;
    const outfile = join(folder, name);
    const stdin = { contents, resolveDir: import.meta.dirname };
    const { warnings } = await build({ stdin, outfile, format, bundle: true, platform: "node" });
    expect(warnings).toEqual([]);
    await promisify(execFile)(process.execPath, [outfile, path], { cwd: folder });
    expect((await loadFilter(path)).has("new")).toBe(true);
  });

  it("saves with little address space", async ({ path }) => {
    await saveFilter(path, filterOf());
    // It holds the lock until its heartbeat has touched it.
    const program = startProgram(
      `const lock = path.replace("keys.bloom", ".keys.bloom.lock");
      await files.updateFilter(path, async (filter) => {
        fs.utimesSync(lock, 0, 0);
        while (fs.statSync(lock).mtimeMs === 0) await new Promise((done) => setTimeout(done, 10));
        filter.add("new");
      });`,
      path,
      ["sh", "-c", 'ulimit -v 1500000 && exec "$@"', "sh"],
    );
    expect(await program.exit).toEqual([0, null]);
    expect((await loadFilter(path)).has("new")).toBe(true);
  });

  it("saves under Node's permission model, and keeps the mode", async ({ path, folder }) => {
    await saveFilter(path, filterOf());
    fs.chmodSync(path, 0o664);
    const flag = ["--permission", "--experimental-permission"].find((name) =>
      process.allowedNodeEnvironmentFlags.has(name),
    );
    const flags = `--no-warnings ${flag} --allow-fs-read=* --allow-fs-write=${folder}`;
    expect(await startProgram(ADD, path, ["env", `NODE_OPTIONS=${flags}`]).exit).toEqual([0, null]);
    expect((await loadFilter(path)).has("new")).toBe(true);
    expect(fs.statSync(path).mode & 0o777).toBe(0o664);
  });

  it("tries again when a rename is refused, as on Windows while the file is open", async ({
    path,
    folder,
  }) => {
    await saveFilter(path, filterOf());
    const preload = join(folder, "busy.cjs");
    fs.writeFileSync(
      preload,
      `const fs = require("node:fs"), { rename } = fs;
      let refusals = 2;
      process.on("exit", () => refusals < 0 || process.exit(6));
      fs.rename = (from, to, done) =>
        refusals-- > 0 ? done(Object.assign(new Error(), { code: "EPERM" })) : rename(from, to, done);`,
    );
    const program = startProgram(ADD, path, ["env", `NODE_OPTIONS=--require=${preload}`]);
    expect(await program.exit).toEqual([0, null]);
    expect((await loadFilter(path)).has("new")).toBe(true);
  });
});

// Only root can play several users.
describe.concurrent.runIf(process.getuid?.() === 0)("among users", () => {
  const [OWNER, MEMBER, TEAM] = [61_001, 61_002, 61_003];
  /** Loads first, while it may still read this project's modules. */
  const as = (user, code) =>
    `await files.loadFilter(path);
    process.setgroups([${TEAM}]); process.setgid(${user}); process.setuid(${user}); ${code}`;

  async function share(path, folder) {
    await saveFilter(path, filterOf());
    for (const [name, mode] of [
      [folder, 0o770],
      [path, 0o660],
    ]) {
      fs.chownSync(name, OWNER, TEAM);
      fs.chmodSync(name, mode);
    }
  }

  it("keeps the group when another of its members saves", async ({ path, folder }) => {
    await share(path, folder);
    for (const user of [MEMBER, OWNER]) {
      expect(await startProgram(as(user, ADD), path).exit).toEqual([0, null]);
      expect(fs.statSync(path)).toMatchObject({ gid: TEAM, mode: 0o100660 });
    }
  });

  it("lets a member clear the lock of another who was killed", async ({ path, folder }) => {
    await share(path, folder);
    const die = 'await files.updateFilter(path, () => process.kill(process.pid, "SIGKILL"));';
    expect(await startProgram(as(MEMBER, die), path).exit).toEqual([null, "SIGKILL"]);
    expect(await startProgram(as(OWNER, ADD), path).exit).toEqual([0, null]);
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });

  it("refuses a file that is mounted on its own, before any work", async ({ path }) => {
    await saveFilter(path, filterOf());
    const program = startProgram(
      `await files.updateFilter(path, () => process.exit(1)).catch((error) => console.log(error.message));`,
      path,
      ["unshare", "-Urm", "sh", "-c", 'mount --bind "$0" "$0" && exec "$@"', path],
    );
    expect(await program.exit).toEqual([0, null]);
    expect(`${await program.locked}`).toContain("is mounted on its own");
  });

  it("saves in a user namespace that lacks the file's owner", async ({ path }) => {
    await saveFilter(path, filterOf());
    fs.chownSync(path, OWNER, TEAM);
    fs.chmodSync(path, 0o666);
    expect(await startProgram(ADD, path, ["unshare", "-Ur"]).exit).toEqual([0, null]);
    expect((await loadFilter(path)).has("new")).toBe(true);
  });
});
