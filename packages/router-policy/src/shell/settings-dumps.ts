import type { Argv } from "@pith/reducer-core";

const ALWAYS = /^/;
const CONFIG = /(^| )(config|configure|conf) (list|ls|get|show|view|dump|debug)\b/;

/** For each program, the arguments (joined by spaces) with which it prints its own settings. */
const DUMPS = new Map<string, RegExp>([
  ["env", ALWAYS],
  ["printenv", ALWAYS],
  ["locale", ALWAYS],
  ["getconf", ALWAYS],
  ["postconf", ALWAYS],
  ["sysctl", /^(?!.*=)/],
  ["set", /^([-+]o)?$/],
  ["export", /^(-p)?$/],
  ["declare", /^(-[pxf]+( \w+)*)?$/],
  ["alias", /^(-p)?$/],
  ["ulimit", /-[SH]?a/],
  ["crontab", /-l/],
  ["git", /(^| )(config\b|var -l)/],
  ["go", /^env\b/],
  ["docker", /(^| )compose .*\bconfig\b|^compose config\b/],
  ["docker-compose", /(^| )config\b/],
  ["helm", /^(env|(get|show) values)\b/],
  ["systemctl", /(^| )(cat|show|show-environment)\b/],
  ["nginx", /-T/],
  ["sshd", /-T/],
  ["ssh", /(^| )-G/],
  ["php", /^(-i|--ini)\b/],
  ["mvn", /help:effective-/],
  ["gradle", /(^| ):?properties\b/],
  ["gradlew", /(^| ):?properties\b/],
  ["conda", /^config\b/],
  ["poetry", /^config\b/],
  ["composer", /^config\b/],
  ["bundle", /^(config|env)\b/],
  ["yarn", /^config\b/],
  ["brew", /^config\b/],
  ["pith", /^config\b/],
  ["redis-cli", /(^| )config get\b/i],
]);

const DUMP_OPTION = /(^| )--(show|print|dump|list|debug)-?(config|configuration|settings|defaults)\b/i;

/** Whether a tool prints its own settings, which an agent copies into a file or compares letter by letter. */
export function dumpsSettings(argv: Argv): boolean {
  // A word with spaces is a message or a script, whatever it says.
  const rest = argv.filter((word, at) => at > 0 && !word.includes(" ")).join(" ");
  if (DUMPS.get(argv[0] as string)?.test(rest)) return true;
  return !/^(echo|printf|[ef]?grep|rg|git)$/.test(argv[0] as string) && (CONFIG.test(rest) || DUMP_OPTION.test(rest));
}
