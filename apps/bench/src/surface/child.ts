import { hold } from "./contest.js";
import { NODE_CONTESTS } from "./node-contests.js";
import { PORTABLE_CONTESTS } from "./portable.js";

const contest = { ...PORTABLE_CONTESTS, ...NODE_CONTESTS }[process.argv[2]];
console.log(JSON.stringify(await hold(contest())));
