/** Writes `docs/reference`. Run it as `npm run reference`, from the repository's root. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { REFERENCE_FOLDER, referencePages } from "./reference-pages.js";

const pages = await referencePages();
rmSync(REFERENCE_FOLDER, { recursive: true, force: true });
mkdirSync(REFERENCE_FOLDER);
for (const [name, text] of pages) writeFileSync(new URL(name, REFERENCE_FOLDER), text);
