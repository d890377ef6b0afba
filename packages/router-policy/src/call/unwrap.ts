/**
 * Sees through programs whose job is to start another one. A wrapper is a row: the subcommand that makes it one, the
 * options that take a value, and how many operands come before the wrapped command.
 */
import type { Argv } from "@pith/reducer-core";
import { firstOperand, isOption, words } from "./operands.js";

/** What a wrapper starts: words, or a line for a shell. */
export interface Inner {
  command: Argv | string;
  /** The wrapper prints output of its own, so it stays in the list of commands. */
  visible?: boolean;
  /** The wrapper adds file names to the words. */
  addsFiles?: boolean;
  /** An unknown option came just before the command, whose first word may thus be that option's value. */
  unsure?: boolean;
}

interface Wrapper extends Pick<Inner, "visible" | "addsFiles"> {
  subcommand?: RegExp;
  valued?: ReadonlySet<string>;
  operands?: number;
  /** The remaining words are joined and given to a shell. */
  joins?: boolean;
}

const RUN = /^run$/;
const NODE_EXEC: Wrapper = { valued: words("-p --package --registry") };
const NODE_MANAGER: Wrapper = {
  subcommand: /^(exec|dlx|x)$/,
  valued: words("-p --package -C --dir -F --filter --workspace --prefix --cwd"),
};
const UV_VALUED = words(`-p --python -w --with --with-requirements --from --project --directory --package --extra
  --group --env-file --index --index-url`);
const CONDA: Wrapper = { subcommand: RUN, valued: words("-n --name -p --prefix --cwd") };
const CONTAINER: Wrapper = {
  subcommand: /^(exec|run)$/,
  valued: words(`-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --platform
    -f --file -H --host --context -m --memory --cpus --gpus -l --label --profile --project-name --entrypoint`),
  operands: 1,
  visible: true,
};
const CLUSTER: Wrapper = {
  subcommand: /^exec$/,
  valued: words("-n --namespace -c --container --context --kubeconfig"),
  operands: 1,
  visible: true,
};

const WRAPPERS = new Map<string, Wrapper>([
  ...["nohup", "command", "builtin", "exec", "busybox", "unbuffer", "setsid", "winpty", "corepack", "noglob"].map(
    (name): [string, Wrapper] => [name, {}],
  ),
  ["env", { valued: words("-u --unset -C --chdir") }],
  ["cross-env", {}],
  ["sudo", { valued: words("-u --user -g --group -D --chdir -h --host -p --prompt -C -R -T -U") }],
  ["doas", { valued: words("-u -C") }],
  ["time", { valued: words("-f --format -o --output") }],
  ["nice", { valued: words("-n --adjustment") }],
  ["ionice", { valued: words("-c -n") }],
  ["stdbuf", { valued: words("-i -o -e") }],
  ["xvfb-run", { valued: words("-s -n -f -e") }],
  ["timeout", { valued: words("-s --signal -k --kill-after"), operands: 1 }],
  ["gtimeout", { valued: words("-s --signal -k --kill-after"), operands: 1 }],
  ["flock", { valued: words("-w -E"), operands: 1 }],
  ["chroot", { operands: 1 }],
  ["wsl", { valued: words("-d --distribution -u --user --cd") }],
  ["eval", { joins: true }],
  ["watch", { valued: words("-n --interval"), joins: true }],
  ["npx", NODE_EXEC],
  ["pnpx", NODE_EXEC],
  ["bunx", NODE_EXEC],
  ["npm", NODE_MANAGER],
  ["pnpm", NODE_MANAGER],
  ["yarn", NODE_MANAGER],
  ["bun", NODE_MANAGER],
  ["uv", { subcommand: RUN, valued: UV_VALUED }],
  ["uvx", { valued: UV_VALUED }],
  ...["poetry", "pipenv", "pdm", "hatch", "rye", "pipx", "pixi"].map((name): [string, Wrapper] => [
    name,
    { subcommand: RUN, valued: words("-C --directory -e --environment --spec") },
  ]),
  ["conda", CONDA],
  ["mamba", CONDA],
  ["micromamba", CONDA],
  ["bundle", { subcommand: /^exec$/ }],
  ["xargs", { valued: words("-I -n -P -L -d -a -s -E --max-args --max-procs"), addsFiles: true }],
  ["docker", CONTAINER],
  ["podman", CONTAINER],
  ["docker-compose", CONTAINER],
  ["kubectl", CLUSTER],
  ["oc", CLUSTER],
  ["ssh", { valued: words("-p -i -l -o -F -J -L -R -D -b -c -E -S"), operands: 1, visible: true, joins: true }],
  ["adb", { subcommand: /^shell$/, valued: words("-s"), visible: true, joins: true }],
]);

/** Options of wrappers that are known to take no value. */
const SWITCH = /^(--|-[yEiq0r]|--(yes|no-install|frozen|locked|no-sync|quiet|silent)|-.*=.*)$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const SHELL = words("sh bash zsh dash ksh ash fish su");
const PYTHON = /^(python|pypy|py)[\d.]*$/;
const FIND_ACTION = /^(-exec|-execdir|-ok|-okdir|-x|-X|--exec|--exec-batch)$/;
const PYTHON_VALUED = words("-W -X");

/** A program's name without folder, Windows extension or npm version. */
export function programName(word: string): string {
  if (!/[/\\.@]/.test(word)) return word;
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1);
  if (/\.(exe|cmd|bat|ps1)$/i.test(name)) return name.slice(0, -4).toLowerCase();
  const version = name.indexOf("@", 1);
  return version < 0 ? name : name.slice(0, version);
}

export const isShell = (name: string): boolean => SHELL.has(name);
export const isPython = (name: string): boolean => name.startsWith("py") && PYTHON.test(name);

/** The commands that this one starts. Its first word is a `programName`. */
export function innerCommands(argv: Argv): Inner[] {
  const name = argv[0] as string;
  const wrapper = WRAPPERS.get(name);
  if (wrapper) return wrapped(argv, wrapper);
  if (isShell(name)) return scriptAfter(argv, /^-[abd-z]*c[a-z]*$/, false);
  if (name === "pwsh" || name === "powershell") return scriptAfter(argv, /^-c(ommand)?$/i, true);
  if (name === "cmd") return scriptAfter(argv, /^\/c$/i, true);
  if (name === "find" || name === "fd" || name === "fdfind") return actionsOfFind(argv);
  if (!isPython(name)) return [];
  const module = firstOperand(argv, 1, PYTHON_VALUED);
  return argv[module - 1] === "-m" && module < argv.length ? [{ command: argv.slice(module) }] : [];
}

function wrapped(argv: Argv, { subcommand, valued, operands = 0, joins, visible, addsFiles }: Wrapper): Inner[] {
  if (argv[0] === "command" && /^-[vV]$/.test(argv[1] ?? "")) return [];
  let at = firstOperand(argv, 1, valued);
  if (subcommand) {
    if (argv[at] === "compose" || argv[at] === "container" || argv[at] === "tool") {
      at = firstOperand(argv, at + 1, valued);
    }
    if (!subcommand.test(argv[at] ?? "")) return [];
    at = firstOperand(argv, at + 1, valued);
  }
  const entry = argv.slice(0, at).findIndex((word) => /^--entrypoint(=|$)/.test(word));
  const entrypoint = entry < 0 ? undefined : (argv[entry]!.split("=")[1] ?? argv[entry + 1]);
  if (entrypoint) return [{ command: [entrypoint, ...argv.slice(at + operands)], visible }];
  if (operands > 0) at = firstOperand(argv, at + operands, valued);
  while (!joins && ASSIGNMENT.test(argv[at] ?? "")) at++;
  if (at >= argv.length) return [];
  const before = argv[at - 1] as string;
  const command = argv.slice(at);
  return [
    {
      command: joins ? command.join(" ") : command,
      visible,
      addsFiles,
      unsure: isOption(before) && !SWITCH.test(before),
    },
  ];
}

function scriptAfter(argv: Argv, option: RegExp, takesRest: boolean): Inner[] {
  const at = argv.findIndex((word) => option.test(word));
  if (at < 0) return [];
  return [{ command: takesRest ? argv.slice(at + 1).join(" ") : (argv[firstOperand(argv, at)] ?? "") }];
}

function actionsOfFind(argv: Argv): Inner[] {
  const actions: Inner[] = [];
  for (let at = 1; at < argv.length; at++) {
    if (!FIND_ACTION.test(argv[at] as string)) continue;
    const from = at + 1;
    while (at < argv.length && argv[at] !== ";" && argv[at] !== "+") at++;
    if (at > from) actions.push({ command: argv.slice(from, at), visible: true, addsFiles: true });
  }
  return actions;
}
