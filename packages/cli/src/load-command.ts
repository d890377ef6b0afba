import type { Load } from "./main.js";

export const loadCommand: Load = (name) => import(`./commands/${name}.ts`);
