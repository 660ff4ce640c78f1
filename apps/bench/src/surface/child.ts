import { hold } from "./contest.js";
import { NODE_CONTESTS } from "./node-contests.js";
import { PORTABLE_CONTESTS } from "./portable.js";
import { VARIANT_CONTESTS } from "./variant-contests.js";

const contest = { ...PORTABLE_CONTESTS, ...VARIANT_CONTESTS, ...NODE_CONTESTS }[process.argv[2]];
console.log(JSON.stringify(await hold(contest())));
