// One measurement, in a process that has made no other.

import { growth, steady } from "./long-runs.js";
import { speed } from "./speed.js";

export const MEASUREMENTS = { growth, speed, steady };

const [name, ...parameters] = JSON.parse(process.argv[2]);
const measure = MEASUREMENTS[name as keyof typeof MEASUREMENTS];
console.log(JSON.stringify(Reflect.apply(measure, undefined, parameters)));
