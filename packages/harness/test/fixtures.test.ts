import { fileURLToPath } from "node:url";
import { registerFixtures } from "../src/vitest.js";

await registerFixtures(["fixtures", "docs", "fixtures/released/61a3905/manual"], {
  cwd: fileURLToPath(new URL("../../..", import.meta.url)),
});
