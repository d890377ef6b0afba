import type { ToolCall } from "./dialects.js";

export interface ClientOptions {
  /** The model's address, or that of a proxy in front of it, without `/v1`. */
  url: string;
  /** A program that the user's permission rules deny. */
  deny?: string;
  /** The command of an MCP server, which is given the name `demo`. */
  mcp?: readonly string[];
  /** The user has said that they trust the project. */
  trusted?: boolean;
  /** The agent may edit files, and runs on a current model. */
  works?: boolean;
  /** Codex only: use the default model, which sends scripts to an `exec` tool. */
  codeMode?: boolean;
}

export interface Client {
  package: string;
  /** Its executable, from `node_modules`. */
  bin: string;
  /** The major version of Node that it needs, where that is above Pith's. */
  node?: number;
  /** Its name in `pith install`, where that is another. */
  host?: string;
  /** Pith's plugin runs in the client itself. */
  hasPlugin?: boolean;
  /** The call that runs a shell command. */
  shell(command: string): ToolCall;
  read(path: string): ToolCall;
  write(path: string, content: string): ToolCall;
  edit(path: string, line: string, newLine: string): ToolCall;
  /** The call that starts a sub-agent. */
  delegate?(prompt: string): ToolCall;
  /** The call of the client's own tool to search the project's files, where it has one. */
  search?(pattern: string): ToolCall;
  /** The call of a tool of the MCP server `demo`. */
  mcpTool(name: string): ToolCall;
  /** The user's settings, by path under HOME. */
  files(options: ClientOptions, project: string): Record<string, string>;
  env(options: ClientOptions): Record<string, string>;
  args: readonly string[];
  /** The same for another turn of the latest session. */
  resumeArgs: readonly string[];
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const mcpServers = (mcp?: readonly string[], more?: object): object =>
  mcp ? { demo: { command: mcp[0], args: mcp.slice(1), ...more } } : {};

const CLAUDE_FLAGS = ["--permission-mode", "default", "--tools", "Bash,Read,Grep,Glob,Edit,Write,Agent"];
const CODEX_FLAGS = ["exec", "--json", "-s", "workspace-write", "--dangerously-bypass-hook-trust"];
const GEMINI_FLAGS = ["--approval-mode", "yolo"];
// It takes permission rules as flags only.
const COPILOT_FLAGS = ["--allow-all-tools", "--allow-all-paths", "--deny-tool", "shell(touch)"];
const KILO = `@kilocode/cli-linux-${process.arch}`;

const patch = (body: string): ToolCall => ({
  name: "apply_patch",
  script: `*** Begin Patch\n${body}\n*** End Patch\n`,
});

/** opencode, and a client that has its tools and settings under another name. */
function opencodeLike(name: string, mcpOptions?: object): Omit<Client, "package" | "bin"> {
  const disabled = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "CLAUDE_CODE"];
  return {
    hasPlugin: true,
    shell: (command) => ({ name: "bash", args: { command, description: "run" } }),
    read: (filePath) => ({ name: "read", args: { filePath } }),
    write: (filePath, content) => ({ name: "write", args: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({ name: "edit", args: { filePath, oldString, newString } }),
    delegate: (prompt) => ({ name: "task", args: { description: "survey", prompt, subagent_type: "explore" } }),
    search: (pattern) => ({ name: "grep", args: { pattern } }),
    mcpTool: (tool) => ({ name: `demo_${tool}`, args: {} }),
    files: ({ url, deny, mcp, works }) => ({
      [`.config/${name}/${name}.json`]: json({
        autoupdate: false,
        share: "disabled",
        model: works ? "anthropic/claude-opus-5-5" : "anthropic/claude-sonnet-4-5",
        enabled_providers: ["anthropic"],
        provider: {
          anthropic: {
            options: { baseURL: `${url}/v1`, apiKey: "dummy" },
            models: {
              "claude-opus-5-5": { reasoning: true, limit: { context: 1_000_000, output: 8000 } },
              "claude-sonnet-4-5": { limit: { context: 200_000, output: 8000 } },
            },
          },
        },
        permission: { bash: { "*": "allow", ...(deny && { [`${deny} *`]: "deny" }) } },
        mcp: mcp ? { demo: { type: "local", command: mcp, ...mcpOptions } } : {},
      }),
    }),
    env: () => ({
      ...Object.fromEntries(disabled.map((what) => [`${name.toUpperCase()}_DISABLE_${what}`, "1"])),
      npm_config_offline: "true",
    }),
    args: ["run", "--format", "json", "--title", "probe", "go"],
    resumeArgs: ["run", "--format", "json", "--continue", "go on"],
  };
}

export const clients = {
  "claude-code": {
    package: "@anthropic-ai/claude-code",
    bin: ".bin/claude",
    hasPlugin: true,
    shell: (command) => ({ name: "Bash", args: { command } }),
    read: (file_path) => ({ name: "Read", args: { file_path } }),
    write: (file_path, content) => ({ name: "Write", args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ name: "Edit", args: { file_path, old_string, new_string } }),
    delegate: (prompt) => ({
      name: "Agent",
      args: { description: "survey", prompt, subagent_type: "general-purpose", run_in_background: false },
    }),
    search: (pattern) => ({ name: "Grep", args: { pattern, output_mode: "content" } }),
    mcpTool: (name) => ({ name: `mcp__demo__${name}`, args: {} }),
    files: ({ deny, mcp, trusted, works }, project) => ({
      ".claude/settings.json": json({
        permissions: {
          allow: ["Bash", "mcp__demo", ...(works ? ["Edit", "Write"] : [])],
          deny: deny ? [`Bash(${deny}:*)`] : [],
        },
      }),
      ".claude.json": json({
        mcpServers: mcpServers(mcp),
        projects: trusted ? { [project]: { hasTrustDialogAccepted: true } } : {},
      }),
    }),
    env: ({ url }) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_ERROR_REPORTING: "1",
    }),
    args: ["-p", "go", ...CLAUDE_FLAGS],
    resumeArgs: ["--continue", "-p", "go on", ...CLAUDE_FLAGS],
  },
  codex: {
    package: "@openai/codex",
    bin: ".bin/codex",
    shell: (cmd) => ({ name: "exec_command", args: { cmd } }),
    read: (path) => ({ name: "exec_command", args: { cmd: `cat ${path}` } }),
    write: (path, content) => patch(`*** Add File: ${path}\n${content.trimEnd().replace(/^/gm, "+")}`),
    edit: (path, line, newLine) => patch(`*** Update File: ${path}\n@@\n-${line}\n+${newLine}`),
    mcpTool: (name) => ({ name, namespace: "mcp__demo", args: {} }),
    files: ({ url, deny, mcp, trusted, codeMode }, project) => ({
      ".codex/config.toml": [
        codeMode ? "" : 'model = "gpt-5.5"',
        'model_provider = "mock"',
        "check_for_update_on_startup = false",
        'web_search = "disabled"',
        "analytics.enabled = false",
        "feedback.enabled = false",
        'otel.metrics_exporter = "none"',
        "features = { plugins = false, remote_plugin = false, apps = false, daemon_auto_start = false, daemon_updates = false }",
        `model_providers.mock = { name = "mock", base_url = "${url}/v1", env_key = "MOCK_KEY", wire_api = "responses" }`,
        mcp
          ? `mcp_servers.demo = { command = ${JSON.stringify(mcp[0])}, args = ${JSON.stringify(mcp.slice(1))}, default_tools_approval_mode = "approve", required = true, startup_timeout_sec = 60 }`
          : "",
        trusted ? `projects.${JSON.stringify(project)}.trust_level = "trusted"` : "",
        "",
      ].join("\n"),
      ".codex/rules/default.rules": deny ? `prefix_rule(pattern = ["${deny}"], decision = "forbidden")\n` : "",
    }),
    env: () => ({ MOCK_KEY: "dummy" }),
    // A user trusts the hook once in `/hooks`. A headless run has this flag for it.
    args: [...CODEX_FLAGS, "go"],
    resumeArgs: [...CODEX_FLAGS, "resume", "--last", "go on"],
  },
  "gemini-cli": {
    package: "@google/gemini-cli",
    bin: ".bin/gemini",
    shell: (command) => ({ name: "run_shell_command", args: { command } }),
    read: (file_path) => ({ name: "read_file", args: { file_path } }),
    write: (file_path, content) => ({ name: "write_file", args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      name: "replace",
      args: { file_path, instruction: "Rename it.", old_string, new_string },
    }),
    search: (pattern) => ({ name: "grep_search", args: { pattern } }),
    mcpTool: (name) => ({ name: `mcp_demo_${name}`, args: {} }),
    files: ({ deny, mcp }) => ({
      ".gemini/settings.json": json({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        model: { name: "gemini-2.5-pro", disableLoopDetection: true },
        mcpServers: mcpServers(mcp),
      }),
      ".gemini/policies/deny.toml": deny
        ? `[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "${deny}"\ndecision = "deny"\npriority = 900\n`
        : "",
    }),
    env: ({ url }) => ({ GEMINI_API_KEY: "dummy", GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: "true" }),
    args: ["-p", "go", ...GEMINI_FLAGS],
    resumeArgs: ["--resume", "latest", "-p", "go on", ...GEMINI_FLAGS],
  },
  opencode: { package: "opencode-ai", bin: ".bin/opencode", ...opencodeLike("opencode") },
  "opencode-2": {
    ...opencodeLike("opencode", { codemode: false }),
    package: "@opencode/cli",
    bin: ".bin/opencode",
    host: "opencode",
    shell: (command) => ({ name: "shell", args: { command } }),
    read: (path) => ({ name: "read", args: { path } }),
    write: (path, content) => ({ name: "write", args: { path, content } }),
    edit: (path, oldString, newString) => ({ name: "edit", args: { path, oldString, newString } }),
    delegate: (prompt) => ({ name: "subagent", args: { description: "survey", prompt, agent: "explore" } }),
    args: ["run", "--standalone", "--format", "json", "--title", "probe", "go"],
    resumeArgs: ["run", "--standalone", "--format", "json", "--continue", "go on"],
  },
  // `@kilocode/cli` only starts this, and cannot be installed until the program of its own version is published.
  kilo: {
    package: KILO,
    bin: `${KILO}/bin/kilo`,
    ...opencodeLike("kilo"),
    // Its `explore` may run only a few commands.
    delegate: (prompt) => ({ name: "task", args: { description: "survey", prompt, subagent_type: "general" } }),
  },
  pi: {
    package: "@earendil-works/pi-coding-agent",
    bin: ".bin/pi",
    node: 22,
    hasPlugin: true,
    shell: (command) => ({ name: "bash", args: { command } }),
    read: (path) => ({ name: "read", args: { path } }),
    write: (path, content) => ({ name: "write", args: { path, content } }),
    edit: (path, oldText, newText) => ({ name: "edit", args: { path, edits: [{ oldText, newText }] } }),
    search: (pattern) => ({ name: "grep", args: { pattern } }),
    mcpTool: (name) => ({ name: `mcp__demo__${name}`, args: {} }),
    files: ({ url, deny, mcp, trusted }) => ({
      ".pi/agent/models.json": json({ providers: { anthropic: { baseUrl: url } } }),
      ".pi/agent/settings.json": json({
        defaultProvider: "anthropic",
        defaultModel: "claude-opus-5-5",
        defaultTools: ["read", "bash", "edit", "write", "grep"],
        defaultProjectTrust: trusted ? "always" : "never",
      }),
      ".pi/agent/mcp.json": json({ mcpServers: mcpServers(mcp, { exposure: "direct" }) }),
      // pi has no permission rules. Its users write them as an extension.
      ".pi/agent/extensions/deny.js": `export default (pi) => pi.on("tool_call", ({ input }) =>
        input.command?.startsWith("${deny} ") ? { block: true, reason: "Denied." } : undefined);\n`,
    }),
    env: () => ({ ANTHROPIC_API_KEY: "dummy", PI_OFFLINE: "1" }),
    args: ["-p", "go"],
    resumeArgs: ["-p", "--continue", "go on"],
  },
  "copilot-cli": {
    package: "@github/copilot",
    bin: ".bin/copilot",
    shell: (command) => ({ name: "bash", args: { command, description: "run" } }),
    read: (path) => ({ name: "view", args: { path } }),
    write: (path, file_text) => ({ name: "create", args: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ name: "edit", args: { path, old_str, new_str } }),
    // Its own `grep` tool sends only a sample of a file's matches, which leaves Pith nothing to fold.
    mcpTool: (name) => ({ name: `demo-${name}`, args: {} }),
    files: ({ mcp, trusted }, project) => ({
      ".copilot/config.json": json({ trustedFolders: trusted ? [project] : [] }),
      ".copilot/mcp-config.json": json({ mcpServers: mcpServers(mcp, { type: "local", tools: ["*"] }) }),
    }),
    env: ({ url }) => ({
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_API_KEY: "dummy",
      COPILOT_MODEL: "claude-sonnet-4.5",
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
    }),
    args: ["-p", "go", ...COPILOT_FLAGS],
    resumeArgs: ["--continue", "-p", "go on", ...COPILOT_FLAGS],
  },
} satisfies Record<string, Client>;

/** Codex with its default model, which reaches every tool from a script. */
export const codexInCodeMode: Client = {
  ...clients.codex,
  shell: (cmd) => script(`exec_command(${JSON.stringify({ cmd })})).output`),
  read: (path) => codexInCodeMode.shell(`cat ${path}`),
  write: (...args) => inScript(clients.codex.write(...args)),
  edit: (...args) => inScript(clients.codex.edit(...args)),
};

/** opencode and its forks give GPT models a tool for Codex's patches, in place of those that write and edit. */
export function withPatchTool(client: Client, name: string): Client {
  const inTool = (call: ToolCall): ToolCall => ({ name, args: { patchText: "script" in call && call.script } });
  return {
    ...client,
    write: (...args) => inTool(clients.codex.write(...args)),
    edit: (...args) => inTool(clients.codex.edit(...args)),
  };
}

const script = (call: string): ToolCall => ({ name: "exec", script: `text((await tools.${call});` });
const inScript = (call: ToolCall): ToolCall =>
  script(`${call.name}(${JSON.stringify("script" in call && call.script)}))`);

export type ClientName = keyof typeof clients;
