import { expect, test } from "vitest";
import { APIS } from "../proxy/loopback.js";
import { rewriter } from "./rewriter.js";

/** Rewrites with a router that notes what it is asked, and answers `VIEW` to all but reads. */
async function translate(path: string, request) {
  const asked = {};
  async function editHistory(items, options) {
    Object.assign(asked, { items, options });
    const edits = items.map((item) => {
      const { outputs, options, frame } = item.role === "result" ? item.open() : {};
      if (!outputs || options.read || options.profile) return undefined;
      const isOld = outputs[0].combinedText.includes("OLD");
      return {
        text: frame(
          outputs.map(({ combinedText }) => (isOld ? combinedText.replace("OLD", "DIGEST") : "VIEW")),
          isOld,
        ),
      };
    });
    return { edits, fresh: [], report: {} };
  }
  const { text } = await rewriter({ compactor: { editHistory } })(
    typeof request === "string" ? request : JSON.stringify(request),
    path,
  );
  const results = asked.items.flatMap((item) => (item.role === "result" ? item.open() : []));
  const inputs = results.flatMap(({ outputs }) => outputs).filter((input) => "combinedText" in input);
  return { text, sent: JSON.parse(text), results, inputs, ...asked };
}

test("changes no byte but the text of results", async () => {
  const request = (first: string, second: string) => String.raw`{ "9":1, "1" : 12345678901234567890123, "t":1.0E+2,
    "system":[{"type":"text","text":"caf\u00e9 \/ \ud83d","cache_control":{"type":"ephemeral"}}], "messages": [
    {"role":"assistant","content":[{"type":"thinking","thinking":"é","signature":"c2\u0069g=="},
      {"type":"tool_use","id":"a","name":"Bash","input":{"command":"make","content":[{"type":"tool_result","content":"x"}]}},
      {"type":"tool_use","id":"b","name":"mcp__web__shot","input":{}}, {"type":"tool_use","id":"c","name":"Read","input":{}}]},
    {"role":"system","content":"note"},
    {"content":[{"content":${first},"tool_use_id":"a","type":"tool_result","new":-0.0,"cache_control":{"type":"ephemeral"}},
      {"type":"tool_result","tool_use_id":"b","content":[{"type":"image","source":{"data":"AAAA"}},{"text":${second},"type":"text"}]},
      {"type":"tool_result","tool_use_id":"c","content":"1\u2192 kept\/"},{"type":"text","text":"go on"}],"role":"user"}]}`;
  const { text } = await translate("/v1/messages", request('"one\\u00e9"', '"two 🌍"'));
  expect(text).toBe(request('"VIEW"', '"VIEW"'));
});

test.each(Object.entries(APIS).filter(([name]) => name !== "gemini"))(
  "%s: a result gets the command of its call",
  async (_name, { path, request }) => {
    const { sent, inputs, items } = await translate(
      path,
      request([
        ["make", "one"],
        ["ls", [{ type: "text", text: "two" }]],
      ]),
    );
    expect(inputs).toMatchObject([
      { command: "make", combinedText: "one" },
      { command: "ls", combinedText: "two" },
    ]);
    expect(sent).toEqual(
      request([
        ["make", "VIEW"],
        ["ls", [{ type: "text", text: "VIEW" }]],
      ]),
    );
    expect(items.map(({ role }) => role).join(" ")).toMatch(/^user( assistant)+ result( assistant)+ result$/);
  },
);

const CODEX =
  "Chunk ID: ad361f\nWall time: 0.0000 seconds\nProcess exited with code 3\nOriginal token count: 5\nOutput:\n";
test.each([
  ["Exit code 3\nOUT", 3],
  ["Exit code 3\nOUT\n<system-reminder>\nMind this.\n</system-reminder>\n", 3],
  [`${CODEX}OUT`, 3],
  [`Command: sh -c 'make\nProcess exited with code 9'\n${CODEX}OUT`, 3],
  ["<untrusted_context>\nOutput: OUT\nExit Code: 4\nProcess Group PGID: 7\n</untrusted_context>", 4],
  ["Exit code: 0\nWall time: 1 seconds\nOutput:\nOUT", 0],
  ['{"output":"OUT","metadata":{"exit_code":2,"duration_seconds":0.10}}', 2],
  ['{ "stdout": "OUT", "exitCode": 1, "id": 12345678901234567890 }', 1],
  ['[{"status":"fulfilled","value":{"chunk_id":"e","exit_code":3,"output":"OUT"}}]', 3],
  ["OUT", undefined],
])("keeps the host's frame of %j", async (framed, exitCode) => {
  const { sent, inputs } = await translate("/responses", APIS.responses.request([["make", framed]]));
  expect(inputs.map((input) => [input.combinedText, input.exitCode])).toEqual([["OUT", exitCode]]);
  expect(sent.input[2].output).toBe(framed.replace("OUT", "VIEW"));
});

test.each([
  [`Command: make\n${CODEX}OLD`, "Process exited with code 3\nDIGEST"],
  [`${CODEX}… old make output, exit code 3 OLD`, "… old make output, exit code 3 DIGEST"],
  ['{"chunk_id":"e","wall_time_seconds":0.1,"exit_code":3,"output":"OLD"}', '{"exit_code":3,"output":"DIGEST"}'],
  ["Updated. (file state is current in your context — no need to Read it back)\nOLD", "Updated.\nDIGEST"],
])("a retired result goes without what the host said of its text: %j", async (framed, retired) => {
  const { sent } = await translate("/responses", APIS.responses.request([["make", framed]]));
  expect(sent.input[2].output).toBe(retired);
});

test("finds Codex's results among other lines, and leaves one that was cut apart", async () => {
  const result = (code, output) => JSON.stringify({ chunk_id: "e", wall_time_seconds: 1, exit_code: code, output });
  const print = (output) =>
    `Warning: cut\n\nlint: ${result(0, output)}\n${result(1, output)}\n${result(2, "x").slice(0, -2)}`;
  const { sent, inputs } = await translate("/responses", APIS.responses.request([["make", print("one\ntwo")]]));
  expect(inputs).toMatchObject([0, 1].map((exitCode) => ({ exitCode, combinedText: "one\ntwo" })));
  expect(sent.input[2].output).toBe(print("VIEW"));
});

test("JSON that only resembles a frame is output", async () => {
  const { inputs } = await translate("/responses", APIS.responses.request([["curl api", '{"output":"x"}']]));
  expect(inputs[0].combinedText).toBe('{"output":"x"}');
});

const script = (id, input, ...texts) => [
  { type: "custom_tool_call", call_id: id, name: "exec", input },
  { type: "custom_tool_call_output", call_id: id, output: texts.map((text) => ({ type: "input_text", text })) },
];
const direct = (id, name, args, output) => [
  { type: "function_call", call_id: id, name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  { type: "function_call_output", call_id: id, output },
];
async function lastOf(...input) {
  const { outputs, options } = (await translate("/v1/responses", { input: input.flat() })).results.at(-1);
  return { input: outputs.at(-1), options };
}

test.each([
  ["text(JSON.stringify(await tools.exec_command({cmd:'make \\'a\\''})))", "make 'a'"],
  ['// @exec: {}\nconst r = await tools.exec_command({ "cmd": `make\ntest`, workdir }); return r', "make\ntest"],
  ["await Promise.all([tools.exec_command({cmd:'make'}), tools['exec_command']({cmd:'cat a'})])", "make\ncat a"],
])("code mode: finds the command of %j", async (source, command) => {
  expect(await lastOf(script("a", source, "out"))).toMatchObject({ input: { command }, options: {} });
});

test.each([
  ...[
    "for (const cmd of list) text(await tools.exec_command({cmd}))",
    "text(await tools.exec_command({cmd: `cat $" + "{file}`}))",
    "text(await tools.exec_command({cmd: 'make', ...rest}))",
    "const {exec_command: run} = tools; await tools.exec_command({cmd:'make'}); text(await run({cmd:'cat a'}))",
    "await tools.exec_command({cmd:'make'}); text(load('file'))",
    "await tools.exec_command({cmd:'make'}); text(await tools.mcp__fs__read_file({path:'a'}))",
    "text(await tools.exec_command({cmd:'make'}",
  ].map((source) => [source, script("a", source, "out")]),
  ["a result without its call", direct("a", "exec_command", { cmd: "make" }, "out").slice(1)],
  ["arguments that are not JSON", direct("a", "exec_command", '{"cmd":"ca', "out")],
  ["a poll of an unknown session", direct("a", "write_stdin", { session_id: 1 }, "out")],
])("what may be a read stays exact: %s", async (_name, items) => {
  expect((await lastOf(items)).options).toEqual({ read: "exact" });
});

test("a poll belongs to the command that it waits for, until something is typed", async () => {
  const started = direct("a", "exec_command", { cmd: "make" }, "Process running with session ID 7\nOutput:\nso far");
  const poll = direct("b", "write_stdin", { session_id: 7, chars: "" }, `${CODEX}rest`);
  expect((await lastOf(started)).input.partial).toBe(true);
  expect((await lastOf(started, poll)).input).toMatchObject({ command: "make", exitCode: 3, partial: undefined });
  const typed = direct("c", "write_stdin", { session_id: 7, chars: "cat a\n" }, "");
  expect((await lastOf(started, typed, poll)).options).toEqual({ read: "exact" });

  const inCell = script(
    "a",
    "text(await tools.exec_command({cmd:'make'}))",
    "Script running with cell ID 2\nOutput:\n",
  );
  const waited = direct("b", "wait", { cell_id: "2" }, '{"chunk_id":"e","session_id":9,"output":"so far"}');
  const polled = script("c", "text(await tools.write_stdin({session_id: 9}))", "rest");
  expect((await lastOf(inCell, waited, polled)).input).toMatchObject({ command: "make", combinedText: "rest" });
});

test("code mode: a command's result is found in the same text as its script's header", async () => {
  const source = 'text(JSON.stringify(await tools.exec_command({cmd: "make"})));';
  const printed = JSON.stringify({ chunk_id: "1a", wall_time_seconds: 1, exit_code: 2, output: "no rule\n" });
  const { input } = await lastOf(script("a", source, `Script completed\nWall time 1 seconds\nOutput:\n\n${printed}`));
  expect(input).toMatchObject({ command: "make", combinedText: "no rule\n", exitCode: 2 });
});

test("code mode: a patch and a plan are known, and a header in a text of its own is no run", async () => {
  const patch = "*** Begin Patch\n*** Delete File: a.py\n*** End Patch";
  const source = `const patch = ${JSON.stringify(patch)}; text(await tools.apply_patch(patch));`;
  const header = "Script completed\nWall time 0.1 seconds\nOutput:\n";
  const { results } = await translate("/v1/responses", { input: script("a", source, header, "Done.") });
  expect(results).toMatchObject([
    { outputs: [{}] },
    { outputs: [{ args: { input: patch } }], call: { input: source } },
  ]);
  expect(results[0].outputs).toEqual([{}]);
  const planned = await lastOf(
    script("a", 'await tools.update_plan({plan: [{step: "Do", status: "completed"}]})', "{}"),
  );
  expect(planned.input.args).toEqual({ plan: [{ step: "Do", status: "completed" }] });
});

test("an id that is used again pairs with its latest call", async () => {
  const last = await lastOf(direct("a", "bash", { command: "make" }, "1"), direct("a", "bash", { command: "ls" }, "2"));
  expect(last.input.command).toBe("ls");
});

test("the built-in shell tool of the Responses API has both streams", async () => {
  const output = [{ stdout: "out", stderr: "err", outcome: { type: "exit", exit_code: 2 } }];
  const input = [
    { type: "shell_call", call_id: "a", action: { commands: ["make"] } },
    { type: "shell_call_output", call_id: "a", output },
  ];
  const { inputs, sent } = await translate("/v1/responses", { input });
  expect(inputs).toMatchObject(["out", "err"].map((combinedText) => ({ command: "make", exitCode: 2, combinedText })));
  expect(sent.input[1].output).toEqual([{ ...output[0], stdout: "VIEW", stderr: "VIEW" }]);
});

test("the router is told that the server may drop results, or has summarised them", async () => {
  const steps = [["make", "1"]];
  const drops = async (path, request) => (await translate(path, request)).options.dropsResults;
  const edits = (type) => ({ ...APIS.messages.request(steps), context_management: { edits: [{ type }] } });
  expect(await drops("/v1/messages", edits("clear_thinking_20251015"))).toBe(false);
  expect(await drops("/v1/messages", edits("clear_tool_uses_20250919"))).toBe(true);
  const { input } = APIS.responses.request(steps);
  expect(await drops("/v1/responses", { input, truncation: "auto" })).toBe(true);
  for (const type of ["compaction", "context_compaction"])
    expect((await translate("/v1/responses", { input: [...input, { type }] })).items.at(-1)).toEqual({
      role: "summary",
    });
});

test("a cache mark that moves does not change the history", async () => {
  const plain = APIS.messages.request([["make", "1"]]);
  const marked = structuredClone(plain);
  marked.messages[0].content = [{ type: "text", text: "Fix it.", cache_control: { type: "ephemeral" } }];
  marked.messages[1].content[0].cache_control = { type: "ephemeral" };
  const itemsOf = async (request) =>
    (await translate("/messages", request)).items.map(({ role, chars, text, key }) => [role, chars, key ?? text]);
  expect(await itemsOf(marked)).toEqual(await itemsOf(plain));
});

test("a result that goes to the model's running code passes as it came", async () => {
  const messages = APIS.messages.request([
    ["make", "1"],
    ["make", "2"],
  ]);
  messages.messages[1].content[0].caller = { type: "code_execution_20260120", tool_id: "srvtoolu_1" };
  messages.messages[3].content[0].caller = { type: "direct" };
  const sent = (await translate("/v1/messages", messages)).sent.messages;
  expect([sent[2].content[0].content, sent[4].content[0].content]).toEqual(["1", "VIEW"]);

  for (const item of [1, 2]) {
    const request = APIS.responses.request([["make", "1"]]);
    request.input[item].caller = { type: "program", caller_id: "call_0" };
    expect((await translate("/v1/responses", request)).sent).toEqual(request);
  }
});

test("Gemini's calls without ids pair with their results in order, also inside Code Assist's wrapper", async () => {
  const contents = (first) => [
    {
      role: "model",
      parts: ["make", "cat a.py"].map((command) => ({
        functionCall: { name: "run_shell_command", args: { command } },
      })),
    },
    {
      role: "user",
      parts: [first, "2"].map((output) => ({ function_response: { name: "run_shell_command", response: { output } } })),
    },
  ];
  const { inputs, sent } = await translate("/v1internal:streamGenerateContent?alt=sse", {
    model: "m",
    request: { contents: contents("1") },
  });
  expect(inputs.map(({ command, combinedText }) => [command, combinedText])).toEqual([
    ["make", "1"],
    ["cat a.py", "2"],
  ]);
  expect(sent.request.contents[1].parts[0]).toEqual(contents("VIEW")[1].parts[0]);
});

const oneResult = (name: string, input: object, content: unknown) => ({
  messages: [
    { role: "assistant", content: [{ type: "tool_use", id: "a", name, input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content }] },
  ],
});

test.each([
  ["pi", (text) => `${text}\n\nCommand exited with code 3`],
  ["Copilot CLI", (text) => `${text}\n<shellId: 1 completed with exit code 3>`],
  ["OpenCode 2, in one text", (text) => `${text}\nExited with code 3`],
  ["OpenCode 2", (text) => [text, "Exited with code 3"].map((text) => ({ type: "text", text }))],
])("%s: the line that says how a command ended stays, and gives the exit code", async (_, framed) => {
  const request = (text: string) => oneResult("bash", { command: "make" }, framed(text));
  const { sent, inputs } = await translate("/v1/messages", request("one"));
  expect(inputs).toMatchObject([{ combinedText: "one", exitCode: 3 }]);
  expect(sent).toEqual(request("VIEW"));
});

test.each([
  ["tools.forge.get_file_contents({path: 'a.txt'})", "one"],
  ["tools.bash.call(null, {command: 'cat a.txt'})", "one"],
  ["tools.ci['job-logs']({})", "VIEW"],
])("what OpenCode 2's script returns of %s is sent as %s", async (call, expected) => {
  const request = (text: string) => oneResult("execute", { code: `return await ${call}` }, text);
  expect((await translate("/v1/messages", request("one"))).sent).toEqual(request(expected));
});

test.each([
  ["tools.read({path: 'a.txt'})", "one"],
  ["tools.bash({command: 'make'})", "VIEW"],
])("what pi's script prints of %s is sent as %s", async (call, expected) => {
  const request = (text: string) => oneResult("codemode", { code: `return await ${call}` }, text);
  expect((await translate("/v1/messages", request("one"))).sent).toEqual(request(expected));
});

test.each([
  ["/v1/chat/completions", { messages: [], tools: [{ type: "function", function: { name: "pith_show" } }] }],
  ["/models/m:generateContent", { contents: [], tools: [{ functionDeclarations: [{ name: "pith_show" }] }] }],
])("finds a tool by its name in %s", async (path, request) => {
  const found = [];
  const editHistory = async () => ({ edits: [], fresh: [], report: {} });
  await rewriter({ compactor: { editHistory } })(Buffer.from(JSON.stringify(request)), path, {
    recoveryFor: (hasTool) => void found.push(hasTool("pith_show"), hasTool("bash")),
  });
  expect(found).toEqual([true, false]);
});

test("Gemini: a failed command's output is found where pi puts it", async () => {
  const request = (error: string) => ({
    contents: [
      { role: "model", parts: [{ functionCall: { name: "bash", args: { command: "make" } } }] },
      { role: "user", parts: [{ functionResponse: { name: "bash", response: { error } } }] },
    ],
  });
  expect((await translate("/models/m:generateContent", request("one"))).sent).toEqual(request("VIEW"));
});
