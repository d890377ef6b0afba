export type { RecoveryInput } from "../recovery-declaration.js";
export type { Fetch } from "./fetch.js";
export { type Api, createKit, type Kit, type KitOptions, type RecoveryTool, type ResultCall } from "./kit.js";
