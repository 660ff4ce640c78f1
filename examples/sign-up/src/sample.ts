import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";

const WORDS = ["password", "letmein", "dragon", "contraseña"];

/** Writes 100,000 made-up passwords, such as `dragon7`, in the form of the public list. */
export function writeSample(path: string): void {
  const lines = Array.from({ length: 100_000 }, (_, i) => {
    const password = `${WORDS[i % WORDS.length]}${Math.floor(i / WORDS.length) || ""}`;
    const hash = createHash("sha1").update(password).digest("hex").toUpperCase();
    return `${hash}:${Math.ceil(1e6 / (i + 1))}\r\n`;
  });
  writeFileSync(path, lines.sort().join(""));
}
