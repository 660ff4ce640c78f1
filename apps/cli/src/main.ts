import { createProgram, run } from "./program.js";

void run(createProgram(), process.argv.slice(2));
