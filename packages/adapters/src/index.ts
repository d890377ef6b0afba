export { answerHook, type HostName, hostNames, isHostName } from "./hosts/index.js";
export { applyPlan, type Change, type InstallPlan } from "./install/changes.js";
export { adviceFor, diagnose, type Finding, verdictFor } from "./install/doctor.js";
export { InstallError, type InstallErrorCode } from "./install/install-error.js";
export type { Target } from "./install/layout.js";
export {
  findHosts,
  type InstallOptions,
  isInstalled,
  lacksLongFailures,
  planInstall,
  planUninstall,
} from "./install/plan.js";
export { hookSample } from "./install/sample-run.js";
export { type ToolCall, type ToolKind, toolCall } from "./tool-call.js";
