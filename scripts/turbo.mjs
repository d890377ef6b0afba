// Runs turbo with its telemetry off, for which turbo.json has no setting, and with each line printed as it comes.
import { createRequire } from "node:module";

process.env.TURBO_TELEMETRY_DISABLED = "1";
process.env.TURBO_TELEMETRY_MESSAGE_DISABLED = "1";
process.env.TURBO_LOG_ORDER ??= "stream";
createRequire(import.meta.url)("turbo/bin/turbo");
