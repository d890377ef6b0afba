// turbo restores a cached build on top of what is there, so a file of an earlier build would stay and be packed.
import { readdirSync, rmSync } from "node:fs";

const built = [...readdirSync("packages").map((name) => `packages/${name}/dist`), "packages/fixture-schema/schemas"];
for (const folder of built) rmSync(folder, { recursive: true, force: true });
