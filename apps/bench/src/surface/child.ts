import { hold } from "./contest.js";
import { FILE_CONTESTS } from "./file-contests.js";
import { PORTABLE_CONTESTS } from "./portable.js";

const contest = { ...PORTABLE_CONTESTS, ...FILE_CONTESTS }[process.argv[2]];
console.log(JSON.stringify(await hold(contest())));
