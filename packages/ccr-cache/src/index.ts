export type { Original, Store } from "./store.js";
