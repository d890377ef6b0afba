export { answerHook } from "./hook.js";
export { type HostName, hostNames, isHostName } from "./table.js";
