import { defineConfig } from "vitest/config";

/** Tests import the other packages' source, so they need no build. */
export default defineConfig({
  ssr: { resolve: { conditions: ["@pith/source", "node", "import"] } },
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
