import { MAX_ERROR_RATE, MIN_ERROR_RATE } from "@maybeset/core";
import { InvalidArgumentError, Option, program } from "commander";
import { KEY_KINDS, type KeyKind } from "./keys.js";
import { PARTS } from "./parts.js";

function addRate(text: string, rates: number[] = []): number[] {
  const rate = Number(text);
  if (rate >= MIN_ERROR_RATE && rate <= MAX_ERROR_RATE) return [...rates, rate];
  throw new InvalidArgumentError(`It must be between ${MIN_ERROR_RATE} and ${MAX_ERROR_RATE}.`);
}

const allOf = (flags: string, description: string, choices: string[]): Option =>
  new Option(flags, description).choices(choices).default(choices, "all");

const { parts, rates, kinds } = program
  .name("npm run accuracy --")
  .description("Measures the filters' error rates, and fails if one is above the rate asked for.")
  .addOption(allOf("--parts <names...>", "the parts to run", Object.keys(PARTS)))
  .option("--rates <rates...>", "error rates for every part but the corners", addRate)
  .addOption(allOf("--kinds <names...>", "kinds of key for the grid", Object.keys(KEY_KINDS)))
  .parse()
  .opts<{ parts: (keyof typeof PARTS)[]; rates?: number[]; kinds: KeyKind[] }>();

const kept = parts.map((part) => PARTS[part]({ rates, kinds })).every(Boolean);
console.log(kept ? "Every check kept the promise." : "The promise was broken: see BROKEN above.");
process.exitCode = kept ? 0 : 1;
