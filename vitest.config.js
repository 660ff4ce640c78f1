import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/test/**/*.test.{ts,js}"],
    // Tests import the built packages by name, and run them untransformed, as users do.
    server: { deps: { external: [/\/dist\//] } },
    // Generous, since no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ["default", ["json", { outputFile: ".cache/tests.json" }]],
  },
});
