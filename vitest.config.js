import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const LONG = "**/test/**/*.long.test.{ts,js}";

// Vitest first runs the largest files. These are small but slow, and would leave cores idle at the end.
const SMALL_BUT_SLOW = /(laws|docs|cache-guard)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (SMALL_BUT_SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

// `npm test` runs all but the long tests, and `npm run test:long` (`--mode long`) only those.
export default defineConfig(({ mode }) => {
  const long = mode === "long";
  // Generous, since no test is about speed.
  const timeout = long ? 1_200_000 : 120_000;
  return {
    test: {
      include: [long ? LONG : "**/test/**/*.test.{ts,js}"],
      exclude: [...configDefaults.exclude, ...(long ? [] : [LONG])],
      // Tests import the built packages by name, and run them untransformed, as users do.
      server: { deps: { external: [/\/dist\//] } },
      // Quick tests spend much of their time waiting for servers. Long ones take gigabytes each.
      maxWorkers: long ? 1 : Math.min(availableParallelism() + 1, 8),
      sequence: { sequencer: SlowFirst },
      testTimeout: timeout,
      hookTimeout: timeout,
      reporters: ["default", ["json", { outputFile: `.cache/${long ? "long-" : ""}tests.json` }]],
    },
  };
});
