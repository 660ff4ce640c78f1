// The commands and their help. Each one's code is loaded only when it runs, for a quick start.

import { readFileSync } from "node:fs";
import { VARIANTS } from "@maybeset/variants";
import { Command, CommanderError, Option } from "commander";
import { complain, messageOf, ReaderGone, TROUBLE } from "./failure.js";
import { readingOptions } from "./input/options.js";
import {
  capacityOption,
  errorRateOption,
  jsonOption,
  keyOptions,
  secretOption,
  seedOption,
  threadsOption,
  windowOption,
} from "./options.js";
import { progress } from "./progress.js";

/** Time for output that is on its way when a run fails. */
const LAST_WORDS_MS = 300;

type Action = (...args: never[]) => Promise<void>;

interface Definition {
  /** The name, and then the arguments. */
  readonly usage: string;
  readonly code: () => Promise<Action>;
  readonly description: string;
  readonly options: Option[];
  readonly examples: string[];
}

const inputOptions = (): Option[] => [...readingOptions(), ...keyOptions(), threadsOption()];
const linesOutput = (): Option => new Option("-o, --output <FILE>", "write the lines to this file");
const filterOutput = (): Option =>
  new Option("-o, --output <FILTER>", "the filter file to write").makeOptionMandatory();

const definitions = (): Definition[] => [
  {
    usage: "dedupe [FILE...]",
    code: async () => (await import("./commands/dedupe.js")).default,
    description: "print each line the first time it appears",
    options: [
      new Option(
        "--state <FILE>",
        "remember lines in this filter file, or in redis://HOST:PORT/DB#NAME",
      ),
      windowOption("print a key again once this time has passed"),
      linesOutput(),
      new Option("--repeats <FILE>", "write the lines that are dropped to this file"),
      errorRateOption(),
      ...inputOptions(),
      jsonOption("error"),
    ],
    examples: [
      "maybeset dedupe urls.txt more-urls.txt.gz > unique.txt",
      "maybeset dedupe customers.csv --column email -i -o unique.csv",
      "tail -f events.jsonl | maybeset dedupe --field event.id --window 24h --state seen.bloom",
    ],
  },
  {
    usage: "build [FILE...]",
    code: async () => (await import("./commands/build.js")).default,
    description: "make a filter that fits its input",
    options: [
      filterOutput(),
      capacityOption("keys to leave room for (default: those in the input)"),
      errorRateOption(),
      new Option("--variant <KIND>", "static is smallest; cuckoo grows, deletes and merges")
        .choices(VARIANTS)
        .default("standard"),
      windowOption("how long a filter that forgets keeps a key").implies({ variant: "windowed" }),
      new Option("--seekable", "a static filter that can be searched without loading it").implies({
        variant: "static",
      }),
      seedOption(),
      new Option(
        "--like <FILTER>",
        "take all options from this filter, to merge with it",
      ).conflicts(["capacity", "errorRate", "variant", "seed", "window"]),
      ...inputOptions(),
      jsonOption(),
    ],
    examples: [
      "maybeset build blocklist.txt -o blocked.bloom",
      "maybeset build part1.txt --capacity 10M --error-rate 0.1% -o part1.bloom",
      "maybeset build part2.txt --like part1.bloom -o part2.bloom",
    ],
  },
  {
    usage: "check <FILTER> [FILE...]",
    code: async () => (await import("./commands/check.js")).default,
    description: "print the lines that may be present; status 1 if none is printed",
    options: [
      new Option("-v, --absent", "print the lines that are certainly not present"),
      linesOutput(),
      ...inputOptions(),
      jsonOption("error"),
    ],
    examples: [
      "maybeset check blocked.bloom visits.txt",
      "maybeset check --absent yesterday.bloom today.txt > new.txt",
    ],
  },
  {
    usage: "add <FILTER> [FILE...]",
    code: async () => (await import("./commands/change.js")).add,
    description: "add keys to a filter file",
    options: [...inputOptions(), jsonOption()],
    examples: ["echo evil.example | maybeset add blocked.bloom"],
  },
  {
    usage: "delete <FILTER> [FILE...]",
    code: async () => (await import("./commands/change.js")).remove,
    description:
      "delete keys from a cuckoo or counting filter file; only ever keys that were added",
    options: [...inputOptions(), jsonOption()],
    examples: [
      "maybeset build blocklist.txt --variant counting -o blocked.bloom",
      "maybeset delete blocked.bloom pardoned.txt",
    ],
  },
  {
    usage: "merge <FILTER...>",
    code: async () => (await import("./commands/merge.js")).default,
    description: "make the union of filters that were built with the same options",
    options: [filterOutput(), secretOption(), jsonOption()],
    examples: ["maybeset merge part1.bloom part2.bloom -o all.bloom"],
  },
  {
    usage: "info <FILTER>",
    code: async () => (await import("./commands/info.js")).default,
    description: "show a filter's variant, size, keys and error rate",
    options: [secretOption(), jsonOption()],
    examples: ["maybeset info blocked.bloom"],
  },
  {
    usage: "plan",
    code: async () => (await import("./commands/plan.js")).default,
    description: "show what each variant would cost",
    options: [
      capacityOption("how many distinct keys").makeOptionMandatory(),
      errorRateOption(),
      jsonOption(),
    ],
    examples: ["maybeset plan --capacity 10M --error-rate 0.1%"],
  },
  {
    usage: "measure [FILE]",
    code: async () => (await import("./commands/measure.js")).default,
    description: "measure each variant's memory, error rate and speed on your keys",
    options: [errorRateOption("1%"), ...readingOptions(), ...keyOptions(), jsonOption()],
    examples: ["maybeset measure urls.txt --error-rate 0.1%"],
  },
];

const examplesOf = (lines: string[]): string => ["\nExamples:", ...lines].join("\n  ");

export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const program = new Command("maybeset")
    .description(
      "Bloom filters for text. A key is a line, a CSV column or a JSON field. Input is files, " +
        "which may be gzipped, or standard input. Status 2 means trouble.",
    )
    .version(version)
    .exitOverride()
    .configureOutput({
      // Unlike a plain write, the console survives a reader that has left.
      writeOut: (text) => console.log(text.replace(/\n$/, "")),
      outputError: (text) => complain(text.replace(/^error: /, "")),
    });
  const all = definitions();
  for (const { usage, code, description, options, examples } of all) {
    const command = program.command(usage).description(description);
    for (const option of options) command.addOption(option);
    command.addHelpText("after", examplesOf(examples));
    command.action(async (...args) => (await code())(...(args as never[])));
  }
  return program.addHelpText("after", examplesOf(all.slice(0, 3).flatMap((one) => one.examples)));
}

export async function run(program: Command, args: string[]): Promise<void> {
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode && TROUBLE;
    } else if (error instanceof ReaderGone) {
      progress.clear();
      process.exit();
    } else {
      progress.say(messageOf(error));
      process.exitCode = TROUBLE;
      // A run that fails while it waits for input would otherwise end only when some comes.
      setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
    }
  }
}
