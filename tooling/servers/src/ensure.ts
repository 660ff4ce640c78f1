// Usage: node ensure.js PROGRAM...

import { ensurePrograms, type Program } from "./programs.js";

try {
  ensurePrograms(...(process.argv.slice(2) as Program[]));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
