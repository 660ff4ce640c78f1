import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "maybeset-records-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(...contents) {
  const files = contents.map((content, i) => {
    writeFileSync(join(folder, `${i}.txt`), content);
    return `${i}.txt`;
  });
  return spawnSync(process.execPath, [join(import.meta.dirname, "../dist/main.js"), ...files], {
    env: { ...process.env, INIT_CWD: folder },
    encoding: "utf8",
  });
}

test("the example finds exactly the overlap, though the filter lets others through", () => {
  expect(run().stdout).toMatch(/^10000 records in common, .* dropped [1-9]\d{1,2} false/m);
});

test("it prints each common record of two given files once, however they were saved", () => {
  const { stdout } = run("\ufeffa\r\nb\r\n\r\na\r\n中\r\nd", "d\n\n中\nx\na\na\n");
  expect(stdout).toBe("a\n中\nd\n");
});

test("it refuses a file that is not UTF-8, and a lone file", () => {
  expect(run("é\n", Buffer.from("é\n", "latin1"))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^1\.txt: .*utf-8\n$/),
  });
  expect(run("a\n")).toMatchObject({ status: 1, stderr: "expected two files or none, got 1\n" });
});
