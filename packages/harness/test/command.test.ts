import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fill, fits } from "../src/command/placeholders.js";
import { conceal, refresh } from "../src/command/refresh.js";
import { BIN, node, printing, project } from "./project.js";

const shell = (script, more = {}) => ({ command: "sh", args: ["-c", script], ...more });
const failureOf = async (fixture) => (await project({ "t.json": fixture }).failures()).join("\n");

describe("a check passes on the right output and names the wrong one", () => {
  test.each([
    ["a\n", "a\n", "a", "stdout differs"],
    [["a", "b"], "a\r\nb\r\n", "a\nc\n", "stdout differs"],
    [[{ repeat: "l{{n}}", times: 2 }], "l1\nl2\n", "l1\nl1\n", "stdout differs"],
    ["in {{int}} ms.", "in 42 ms.", "in 42 ms!", "stdout differs"],
    ["a {{*}} z", "a b c z", "a b\nc z", "stdout differs"],
    [["a", "{{...}}", "z"], "a\nz\n", "a\nbz\n", "stdout differs"],
    [["a", "{{...}}"], "a\nb\nc\n", "b\n", "stdout differs"],
    [{ contains: ["b", "v{{number}}"] }, "a b v1.5", "a b v", 'stdout lacks "v{{number}}"\nstdout was:\n| a b v'],
    [{ notContains: "secret" }, "fine", "a secret", 'stdout must not hold "secret"'],
    [{ pattern: "^b+$" }, "a\nbb\n", "abb", "stdout does not match /^b+$/"],
    [{ base64: "YQ0K" }, "a\r\n", "a\n", "stdout differs at byte 1"],
    [{ json: { a: { b: 1 } } }, '{"a":{"b":1,"c":2}}', '{"a":{"b":"1"}}', '$.a.b is "1", expected 1'],
    [{ json: { a: "{{*}}" } }, '{"a":null}', "{}", "$.a is missing"],
    [{ json: ["{{int}}"] }, "[3]", "[3,4]", "$ has 2 items, expected 1"],
    [{ json: ["{{...}}", 2, 4] }, "[1,2,3,4]", "[4,2]", "$ has no item, in this order, like 4"],
    [{ json: { errors: {} } }, '{"errors":{}}', '{"errors":{"a":1}}', '$.errors is {"a":1}, expected {}'],
    [{ json: {} }, "{}", "[]", "$ is [], expected {}"],
    ["{{number}} {{number}} {{number}} {{number}}", "1e-7 -1.0E+20 .5 +2", "1e 1 1 1", "stdout differs"],
    [{ json: null }, "null", "nul", "stdout is not JSON"],
  ])("%j", async (stdout, right, wrong, message) => {
    expect(await failureOf(printing(right, { stdout }))).toBe("");
    expect(await failureOf(printing(wrong, { stdout }))).toContain(message);
  });
});

test.each([
  [shell("echo why >&2; exit 3"), "exit code 3, expected 0\nstdout was empty\nstderr was:\n| why"],
  [shell("true", { expect: { exitCode: "nonzero" } }), "exit code 0, expected nonzero"],
  [shell("kill -SEGV $$", { expect: { exitCode: "nonzero" } }), "ended by SIGSEGV"],
  ...(process.platform === "linux" ? [[shell("kill -34 $$"), "ended by signal 34, expected exit code 0"]] : []),
  [shell("echo oops >&2", { expect: { stderr: "" } }), "stderr differs"],
  [shell("true", { expect: { files: { out: true } } }), "file out is missing"],
  [shell("touch out", { expect: { files: { out: false } } }), "file out must not exist"],
  [shell("echo a > out", { expect: { files: { out: ["b"] } } }), "file out differs"],
  [shell("true", { capture: { id: "id=(\\d+)" } }), 'capture "id" found no /id=(\\d+)/'],
  [shell("echo {{typo}}"), "{{typo}} has no value here"],
  [shell("yes"), "printed more than 64 MB"],
  [{ command: "git status" }, 'put its arguments in "args"'],
  [{ command: "no-such-program" }, "cannot start no-such-program: not found"],
  [{ steps: [{ command: "true" }, { command: "false" }] }, "step 2 (false): exit code 1"],
  [printing(`${"a".repeat(60)}!`, { stdout: { pattern: "^(a+)+$" } }), "a pattern was still matching"],
])("a broken program or expectation fails: %j", async (fixture, message) => {
  expect(await failureOf(fixture)).toContain(message);
});

test.each([
  [{ command: "x", arg: [] }, 't.json: unknown key "arg"'],
  [{ command: "x", expect: { stdout: { contain: "a" } } }, 't.json: expect.stdout: unknown key "contain"'],
  [{ command: "x", expect: { stdout: {} } }, "expect.stdout: checks nothing"],
  [{ command: "x", expect: { stdout: { pattern: "(" } } }, "expect.stdout.pattern: is not a regular expression"],
  [{ command: "x", files: { "../a": "" } }, "must be a relative path without .."],
  [{ expect: {} }, "needs exactly one of command, exec, steps, cases"],
  [{ steps: [{ command: "x" }], expect: {} }, "t.json: expect: cannot stand beside steps"],
  [{ cases: [{ name: "a", steps: [{ args: [] }] }] }, "cases[0].steps[0]: needs exactly one of command, exec"],
  [{ cases: ["a", "a"].map((name) => ({ name, command: "x" })) }, 'has two cases named "a"'],
])("a broken fixture is refused: %j", async (fixture, message) => {
  expect(await failureOf(fixture)).toContain(message);
});

test("steps share folders and captures, and cases share nothing", async () => {
  const steps = [
    shell("cat - seed > made; echo id=$ID", { stdin: "in ", env: { ID: "4.2" }, capture: { id: "id=(.+)" } }),
    shell("echo {{id}}; ls", { expect: { stdout: ["4.2", "made", "seed"], files: { made: "in seed" } } }),
  ];
  const cases = [
    { name: "first", steps },
    { name: "second", command: "ls", expect: { stdout: ["seed"] } },
  ];
  const result = await project({ "t.json": { files: { seed: "seed" }, cases } }).run({ jobs: 1 });
  expect(result).toMatchObject({ passed: 2, failed: 0 });
});

test("each case gets the file's setup and a copy of a folder, whose JSON is no fixture", async () => {
  const look = (name) => ({
    name,
    ...shell("echo {{id}} >> log; cat log sub/data.json", { expect: { stdout: ["up", "7", "{}"] } }),
  });
  const own = project({
    "input/sub/data.json": "{}\n",
    "t.json": {
      copy: "input",
      setup: [shell("echo up >> log; echo 7", { capture: { id: "\\d" } })],
      cases: ["a", "b"].map(look),
    },
  });
  expect(await own.run()).toMatchObject({ passed: 2, failed: 0 });
  expect(existsSync(join(own.cwd, "input/log"))).toBe(false);
  expect(await failureOf({ setup: [{ command: "false" }], command: "true" })).toContain("setup 1 (false): exit code 1");
  expect(await failureOf({ copy: "absent", command: "true" })).toContain("absent is no folder");
});

test.each([
  ["7", "7", true],
  ["1.50", "1.5", true],
  ["9007199254740993", "9007199254740993", true],
  ["true", "true", true],
  ["9007199254740993", "9007199254740992", false],
  ["7", "[7]", false],
  ["x", "null", false],
])("a capture of %s is the JSON value %s: %s", async (captured, json, same) => {
  const steps = [shell(`echo ${captured}`, { capture: { id: ".+" } }), printing(json, { stdout: { json: "{{id}}" } })];
  expect((await failureOf({ steps })) === "").toBe(same);
});

test("a timeout shows the output so far", async () => {
  expect(await failureOf(shell("echo started; echo waiting >&2; sleep 60", { timeoutMs: 2000 }))).toBe(
    "t.json: timed out after 2000 ms\nstdout so far was:\n| started\nstderr so far was:\n| waiting",
  );
});

describe("--update", () => {
  test.each([
    [["v1", "in {{int}} ms"], "v2\nin 5 ms\n", ["v2", "in {{int}} ms"]],
    [["old", "{{...}}", "end"], "new\nb\nc\nend\n", ["new", "{{...}}", "end"]],
    [["a"], "no newline", "no newline"],
    ["", "{{cwd}} \\{{x}}\n", ["{{cwd}} \\{{x}}"]],
    [{ exact: "a", contains: "b" }, "b", { exact: "b", contains: "b" }],
    [{ json: { a: 1, id: "{{int}}" } }, '{"a":[2],"id":5,"more":0}', { json: { a: [2], id: "{{int}}" } }],
    [["took {{int}} ms, 3 rows"], "took 57 ms, 4 rows\n", ["took {{int}} ms, 4 rows"]],
    [["{{*}} done"], "12:01 a9f3 failed\n", ["{{*}} failed"]],
    [
      ["1|ann|{{*}}", "2|bob|{{number}}"],
      "0|new|x\n1|anna|9f 3\n2|rob|1e-7\n",
      ["0|new|x", "1|anna|{{*}}", "2|rob|{{number}}"],
    ],
    [["a={{int}} b={{int}}"], "a=none b=71\n", ["a=none b={{int}}"]],
    [["v1 {{int}}", "{{...}}", "{{int}} old"], "v2 5\nx\n7 new\n", ["v2 {{int}}", "{{...}}", "{{int}} new"]],
    [
      ["{{...}}", "| {{int}} | x |", "{{...}}"],
      "+--+\n| a | b |\n| 7 | y |\n+--+\n",
      ["{{...}}", "| {{int}} | y |", "{{...}}"],
    ],
    [["{{...}}", "ok", "{{...}}"], "a\nb\n", ["a", "b"]],
    [["v1 {{int}}", "{{...}}", "end"], `v2 5\n${"x\n".repeat(3000)}end\n`, ["v2 {{int}}", "{{...}}", "end"]],
    [["id:{{*}}"], "Error\n", ["Error"]],
    [{ json: { at: "v1 at {{int}}" } }, '{"at":"v2 at 83"}', { json: { at: "v2 at {{int}}" } }],
    [{ json: { errors: {} } }, '{"errors":{"a":1}}', { json: { errors: { a: 1 } } }],
    [
      { json: ["{{...}}", { id: "{{int}}", k: "b", v: 1 }] },
      '[{"id":8,"k":"a","v":0},{"id":9,"k":"b","v":2}]',
      { json: ["{{...}}", { id: "{{int}}", k: "b", v: 2 }] },
    ],
    [{ base64: "" }, "a", { base64: "YQ==" }],
  ])("refreshes %j", async (stdout, output, refreshed) => {
    const own = project({ "t.json": printing(output, { stdout }) });
    expect(await own.failures({ update: true })).toEqual([]);
    expect(JSON.parse(own.read("t.json")).expect.stdout).toEqual(refreshed);
    expect(await own.failures()).toEqual([]);
  });

  test("writes all that a case without an expectation does, and leaves its setup and other cases' steps alone", async () => {
    const checked = { name: "checked", steps: [shell("echo $$"), shell("true", { expect: { exitCode: 0 } })] };
    const fixture = (first, second) => ({
      setup: [shell("echo $$")],
      cases: [
        { name: "one", ...shell("echo out; echo err >&2; exit 3", first && { expect: first }) },
        { name: "steps", steps: [shell("echo id=$$", { capture: { id: "=(.+)" }, expect: second })] },
        checked,
      ],
    });
    const own = project({ "t.json": JSON.stringify(fixture(undefined, {}), null, 2) });
    expect(await own.failures({ update: true })).toEqual([]);
    expect(JSON.parse(own.read("t.json"))).toEqual(
      fixture({ exitCode: 3, stdout: ["out"], stderr: ["err"] }, { exitCode: 0, stdout: ["id={{id}}"], stderr: "" }),
    );
    expect(await own.failures()).toEqual([]);
  });

  test("a diff shows a changed line as it was printed", async () => {
    const { cases } = await project({ "t.json": printing("no: locked\n", { stdout: ["ok: {{*}}"] }) }).run();
    expect(cases[0].error.diff).toContain("+no: locked");
  });

  test("changes no other byte, while cases run at once", async () => {
    const row = (name, out) =>
      `\t{"name":"${name}",  "steps": [{"command":"echo","args":["${name}"],"expect":{"stdout": ["${out}"]}}]}`;
    const file = (a, b) => `\uFEFF{"cases": [\r\n${row("first", a)},\r\n${row("second", b)}\r\n]}`;
    const own = project({ "t.json": file("", "x") });
    await own.run({ update: true, jobs: 2 });
    expect(own.read("t.json")).toBe(file("first", "second"));
  });

  test.each([
    shell("echo crash; exit 1", { expect: { stdout: "a" } }),
    printing("secret", { stdout: { exact: "a", notContains: "secret" } }),
  ])("pins nothing of a command that fails otherwise: %j", async (fixture) => {
    const own = project({ "t.json": fixture });
    expect(await own.failures({ update: true })).toHaveLength(1);
    expect(JSON.parse(own.read("t.json"))).toEqual(fixture);
  });
});

describe("a manifest in wavepeek's format", () => {
  const files = (row) => ({
    "pith-harness.json": { programs: { change: ["sh", "./tool.sh"] }, cwd: ".", snapshots: "tests/snapshots" },
    "tool.sh": `case $1 in
      json) echo '{"command":"change","data":'$(cat tests/data.txt)',"warnings":[]}';;
      human) echo rows; echo 'warning[W1]: cut' >&2;;
      *) echo 'error: expr: bad' >&2; exit 1;; esac`,
    "tests/data.txt": '[{"time":"5ns","kind":"match"}]',
    "tests/snapshots/change_cli__rows.snap": "---\nexpression: stdout\n---\nrows\n",
    "tests/snapshots/change_cli__bad.snap": "---\nexpression: stderr\n---\nerror: expr: bad\n",
    "tests/fixtures/cli/manifest.json": { cases: [{ name: "row", command: "change", ...row }] },
  });
  const json = { args: ["json"], exit_code: 0, output_mode: "json", expected_data: [{ time: "5ns", kind: "match" }] };
  const human = { args: ["human"], exit_code: 0, output_mode: "human", stdout_snapshot: "rows" };
  const bad = { args: ["{{x}}"], exit_code: 1, stderr_prefix: "error: expr:", stderr_snapshot: "bad" };

  test.each([
    [json, undefined],
    [bad, undefined],
    [{ ...human, expected_diagnostics: [{ kind: "warning", code: "W1", message: "cut" }] }, undefined],
    [human, '"diagnostics" differs'],
    [{ ...json, expected_data: [{ time: "5ns" }] }, '"data" differs'],
    [{ ...json, expected_warnings: ["cut"] }, '"warnings" differs'],
    [{ ...json, expected_data: undefined }, "cases[0].expected_data: goes with"],
    [{ ...bad, exit_code: 2 }, "exit code 1, expected 2"],
    [{ ...bad, stderr_prefix: "expr:" }, "stderr does not start with"],
    [{ ...bad, stderr_snapshot: "rows" }, 'snapshot "change_cli__rows" differs'],
  ])("%j", async (row, message) => {
    const failures = await project(files(row)).failures({}, ["tests/fixtures/cli"]);
    expect(failures).toEqual(message ? [expect.stringContaining(message)] : []);
  });
});

test("a command gets its own home, only the variables that it is given, and leaves no folder", async () => {
  vi.stubEnv("HARNESS_OUTER", "outer");
  const env = { PASSED: "{{env.HARNESS_OUTER}}", TZ: null };
  const own = project({ "pith-harness.json": { env: { SHARED: "shared" } } });
  const script = `pwd > ${own.cwd}/where; echo "$HARNESS_OUTER|$TZ|$PASSED|$SHARED|$HOME|$(pwd)"`;
  own.write("t.json", shell(script, { env, cwd: "a", expect: { stdout: ["||outer|shared|{{home}}|{{cwd}}/a"] } }));
  expect(await own.failures()).toEqual([]);
  expect(existsSync(own.read("where").trim())).toBe(false);
});

test("a configured program runs by name, also from a shell", async () => {
  const stdout = ["it's x"];
  const own = project({
    "it's/tool.js": 'console.log("it\'s", process.argv[2])',
    "pith-harness.json": { programs: { tool: ["node", "./it's/tool.js"] } },
    "cli/t.json": {
      steps: [{ command: "tool", args: ["x"], expect: { stdout } }, shell("tool x", { expect: { stdout } })],
    },
  });
  expect(await own.run()).toMatchObject({ passed: 1, failed: 0 });
});

describe("no process outlives its case", () => {
  const alive = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
  const allEnd = (own) => vi.waitFor(() => expect(own.read("pids").split(" ").filter(alive)).toEqual([]), 5000);
  const family = (own, more) =>
    node(
      `const start = (detached) => require("child_process").spawn("sleep", ["60"], { detached, stdio: "inherit" }).pid;
      process.on("SIGTERM", () => {});
      require("fs").writeFileSync("${own.cwd}/pids", [process.pid, start(false), start(true)].join(" "));`,
      more,
    );

  test("after a timeout", async () => {
    const own = project();
    own.write("t.json", family(own, { timeoutMs: 4000 }));
    expect(await own.failures()).toEqual(["t.json: timed out after 4000 ms"]);
    await allEnd(own);
  });

  test("after a pass", async () => {
    const own = project();
    own.write("t.json", shell(`sleep 60 >/dev/null 2>&1 & printf $! > ${own.cwd}/pids`));
    expect(await own.failures()).toEqual([]);
    await allEnd(own);
  });

  test("after Ctrl-C, which records nothing", async () => {
    const own = project();
    own.write("t.json", family(own));
    const child = spawn(process.execPath, [BIN, "test", ".", "--record", "ledger"], { cwd: own.cwd });
    await vi.waitFor(() => expect(own.read("pids")).toMatch(/\d/), 30_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    await allEnd(own);
    expect(existsSync(join(own.cwd, "ledger"))).toBe(false);
  });
});

describe("placeholders", () => {
  const settings = { seed: 5, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 300) };
  const pieces = ["{{", "}}", "{", "*", "...", "\\", "\n", "[^]*?", "$&", "(", "a", "id", "1", " "];
  const noise = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));

  test("a value is only ever text", () => {
    const property = fc.property(noise, (value) => {
      const values = new Map([["id", value]]);
      expect(fill("<{{id}}>", values)).toBe(`<${value}>`);
      expect(fits("{{int}}<{{id}}>", `7<${value}>`, values)).toBe(true);
      expect(fits("{{int}}<{{id}}>", `7<${value}x>`, values)).toBe(false);
    });
    fc.assert(property, settings);
  });

  test("any template is filled or refused, and fits what it was filled to", () => {
    const values = new Map([["id", "(x"]]);
    const property = fc.property(noise, (template) => {
      let filled = "";
      try {
        filled = fill(template, values);
      } catch (error) {
        return error.code === "unknown-placeholder";
      }
      return fits(template, filled, values);
    });
    fc.assert(property, settings);
  });

  test("a backslash keeps the braces, and a snapshot hides whole values only", () => {
    const values = new Map(Object.entries({ n: "12", cwd: "/t/work" }));
    expect(fill("\\{{n}} {{.Go}} {{n}}", values)).toBe("{{n}} {{.Go}} 12");
    expect(conceal("/t/work/a, /t/works", { values, captures: new Map() })).toBe("{{cwd}}/a, /t/works");
  });

  const PATTERNS = {
    "{{*}}": "[^\\n]*",
    "{{...}}": "[^]*",
    "{{int}}": "[-+]?\\d+",
    "{{number}}": "[-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:e[-+]?\\d+)?",
  };
  const letters = ["e", "1", "1", "-", ".", "\n"];
  const text = fc.array(fc.constantFrom(...letters), { maxLength: 8 }).map((all) => all.join(""));
  const tokens = fc.array(fc.constantFrom(...letters, ...Object.keys(PATTERNS)), { maxLength: 5 });

  test("wildcards match what their regular expressions do", () => {
    const property = fc.property(tokens, text, (all, output) => {
      const source = all.map((one) => PATTERNS[one] ?? one.replace(".", "\\.")).join("");
      const pattern = source.replace(/(?<=^|\n)\[\^\]\*\n/g, "(?:[^]*\n)?");
      expect(fits(all.join(""), output, new Map())).toBe(new RegExp(`^${pattern}$`).test(output));
      expect(fits(all.join(""), output, new Map(), "part")).toBe(new RegExp(pattern).test(output));
    });
    fc.assert(property, { ...settings, numRuns: settings.numRuns * 20 });
  });

  test("an output fits what is refreshed from it", () => {
    const known = { values: new Map([["id", "aid1"]]), captures: new Map() };
    const property = fc.property(tokens, noise, (old, output) =>
      fits(refresh(old.join(""), output, known), output, known.values),
    );
    fc.assert(property, { ...settings, numRuns: settings.numRuns * 10 });
  });

  test("a long text may hold a wildcard", () => {
    const long = "a line of text\n".repeat(100_000);
    expect(fits(`${long}{{int}}\n{{...}}\n${long}`, `${long}5\nb\n${long}`, new Map())).toBe(true);
  });
});

test("a key given twice is refused, since the first check would never be made", async () => {
  const own = project({ "t.json": '{"command": "true",\n"expect": {"exitCode": 1, "exitCode": 0}}' });
  expect(await own.failures()).toEqual(['t.json: t.json: has the key "exitCode" twice, at line 2']);
});

test.each([
  ["9007199254740993", undefined],
  ['"{{int}}"', undefined],
  ['"{{number}}"', undefined],
  ["9007199254740992", "$.id is 9007199254740993, expected 9007199254740992"],
])("a JSON check compares every digit: %s", async (id, fault) => {
  const fixture = JSON.stringify(printing('{"id": 9007199254740993}', { stdout: { json: { id: "ID" } } }));
  const failures = await project({ "t.json": fixture.replace('"ID"', id) }).failures();
  expect(failures).toEqual(fault ? [expect.stringContaining(fault)] : []);
});
