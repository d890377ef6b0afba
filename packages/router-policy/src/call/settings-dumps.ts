import type { Argv } from "@pith/reducer-core";

const ALWAYS = /^/;
const CONFIG = /(^| )(config|configure|conf) (list|ls|get|show|view|dump|debug)\b/;
/** After `config`, neither a verb that changes a setting nor a key with its new value. */
const NO_CHANGE = /(?! (-\S+ )*(set|unset|delete|--(add|set|unset|append|prepend|remove)) | (-\S+ )*\w\S*\.\S+ \S)/
  .source;
const BARE_CONFIG = new RegExp(`^config\\b${NO_CHANGE}`);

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
  ["git", new RegExp(`^(-[Cc] \\S+ |-[^Cc ]\\S* )*(config(?!\\S)${NO_CHANGE}|var -l)`)],
  ["go", /^env\b(?! -[wu] )/],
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
  ["conda", BARE_CONFIG],
  ["poetry", BARE_CONFIG],
  ["composer", BARE_CONFIG],
  ["bundle", new RegExp(`^env\\b|${BARE_CONFIG.source}`)],
  ["yarn", BARE_CONFIG],
  ["brew", /^config\b/],
  ["pith", /^config\b/],
  ["redis-cli", /(^| )config get\b/i],
]);

/** The patterns take long to compile, and few commands have their words. */
const SETTINGS_WORD = /conf|settings|defaults/i;
const DUMP_OPTION = /(^| )--(show|print|dump|list|debug)-?(config|configuration|settings|defaults)\b/i;

/** Whether a tool prints its own settings, which an agent copies into a file or compares letter by letter. */
export function dumpsSettings(argv: Argv): boolean {
  if (!DUMPS.has(argv[0] as string) && !argv.some((word) => word.length > 3 && SETTINGS_WORD.test(word))) return false;
  // A word with spaces is a value, a message or a script, whatever it says.
  const rest = argv
    .slice(1)
    .map((word) => (word.includes(" ") ? "…" : word))
    .join(" ");
  if (DUMPS.get(argv[0] as string)?.test(rest)) return true;
  return (
    SETTINGS_WORD.test(rest) &&
    !/^(echo|printf|[ef]?grep|rg|git)$/.test(argv[0] as string) &&
    (CONFIG.test(rest) || DUMP_OPTION.test(rest))
  );
}
