// `npm start`: `maybeset measure`, on a list of English words unless it is given a file.

import wordList from "word-list";
import { createProgram, run } from "./dist/program.js";

// npm runs scripts from the project's root, but paths are typed from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");

const program = createProgram();
const measure = program.commands.find((command) => command.name() === "measure");
measure.registeredArguments[0].default(wordList, "a list of English words");
await run(program, ["measure", ...process.argv.slice(2)]);
