import { readFileSync } from "node:fs";
import { MemoryStore } from "@pith/ccr-cache";
import { describe, expect, it } from "vitest";
import { analyseCommand } from "../src/call/analyse.js";
import { allowsCompaction } from "../src/call/policy.js";
import { createCompactor, filesOf } from "../src/index.js";
import { passingRun } from "./outputs.js";

const analyse = (command: string) => analyseCommand({ toolName: "bash", command });

const KINDS = {
  read: [
    "cat a.ts",
    "cd src && sed -n '1,80p' a.ts",
    "sed -n -e 1,5p a.ts",
    "sed -i s/a/b/ a.ts && head -n 5 a.ts",
    "nl -ba a.py | sed -n '10,20p'",
    "tail -n +20 a.txt",
    "cat test/fixtures/error.log",
    "cd testdata && tail -n 400 run.log",
    "cat logs/logger.py",
    "cat > a.log <<'EOF'\nhello\nEOF\ncat a.log",
    "sed s/a/b/ a.py > /tmp/out.txt; cat /tmp/out.txt",
    "pip freeze > requirements.txt && cat requirements.txt",
    "protoc a.proto > /tmp/out.go; cat /tmp/out.go",
    "git show HEAD:build.log",
    "curl -sL https://example.org/pkg/setup.cfg?ref=main",
    "curl -s https://raw.githubusercontent.com/a/b/main/LICENSE",
    "wget -qO- https://example.org/README.md",
    "gh api repos/a/b/contents/ci.yml --jq .content | base64 -d",
    "gh api -H 'Accept: application/vnd.github.raw' repos/a/b/readme",
    "aws s3 cp s3://bucket/deploy/values.yaml -",
    "node -p \"fs.readFileSync('a.md', 'utf8')\"",
    "npx prettier ci.yml",
    "head -50 'my file.txt'",
    "jq . package.json",
    "jq -r --arg name x '.[$name]' data.json",
    "jq . < data.json",
    "awk 'NR>=10 && NR<=20' a.c",
    "perl -ne 'print if 10..20' a.c",
    "grep -n '' a.c",
    "git show HEAD~1:src/a.ts",
    "git -C repo --no-pager show :0:a.ts",
    "git cat-file -p abc123",
    "npm test; cat notes.txt",
    "make || (cd build; tail -n 40 Makefile)",
    "cat a.json | python3 -m json.tool",
    "cat a | tee b",
    "cat a 2>/dev/null",
    "cat a >&2",
    "cat a > /dev/stdout",
    'for f in *.ts; do echo "== $f"; cat "$f"; done',
    'while read -r line; do echo "$line"; done < a.txt',
    "if [ -f a ]; then cat a; fi",
    'echo "$(cat a)"',
    'echo "$(<a)"',
    'text=$(cat a); echo "$text"',
    "cat <<'EOF' > a\nhello\nEOF\ncat a",
    "cat a\r\n",
    'jq . <<< "$(cat a)"',
    "ssh build.example.com 'LC_ALL=C cat a'",
    "bash <<'EOF'\ncat a\nEOF",
    "python - <<'EOF'\nprint(open('a').read())\nEOF",
    'python -c "import inspect, m; print(inspect.getsource(m.f))"',
    "git ls-files | xargs cat",
    "ls | xargs -I{} sh -c 'head -n 3 {}'",
    "find . -name '*.md' -exec cat {} \\;",
    "fd -e md -x cat",
    "docker exec -it -u root web cat /etc/hosts",
    "docker compose exec -T db sh -c 'cat /etc/my.cnf'",
    "docker run --rm -v a:/b alpine cat /b/c",
    "kubectl -n prod exec api -c app -- cat /app/config.yaml",
    "ssh -p 2222 build.example.com 'cat /etc/os-release'",
    "sudo -u www /bin/cat /etc/shadow",
    "LC_ALL=C timeout 5 env A=1 \\cat a",
    "/bin/zsh -lc 'cd x && cat a'",
    "unzip -p a.jar META-INF/MANIFEST.MF",
    "tar -xOf a.tar b.txt",
    "Get-Content -Path a.ps1 | Select-Object -First 10",
    "(Get-Content a.ps1)[10..20]",
    "$lines = Get-Content a.ps1; $lines[1..9]",
    'powershell.exe -NoProfile -Command "gc a.ps1"',
    "cmd /c type a.txt",
    "cat 'unclosed",
    "env",
    "env | sort | grep PATH",
    "printenv",
    "git config --list",
    "npm config list",
    "python -m pip config list",
    "npx tsc --showConfig",
    "npx eslint --print-config a.js",
    "ruff check --show-settings",
    "kubectl config view",
    "docker compose -f a.yml config",
    "go env",
    "git -C repo config --global --get user.name",
    "poetry config --list",
    "pith run -- cat a",
    "node dist/pith.cjs wrap sed -n 1,9p a",
    "mise exec -- cat a",
    "direnv exec . head -n 5 a",
    "nix-shell --run 'cd x && cat a'",
    "lxc exec web -- sh -c 'cat a'",
    "svn cat a",
    "pith run -- jq . a.json",
    "sudo -iu www cat a",
    "docker run --rm --entrypoint cat image /etc/a",
    "docker run --entrypoint=sh image -c 'cat /etc/a'",
    "bash <<< 'cat a'",
    "yq a.yaml",
    "nl -bn a",
    "sed -ne 1,5p a",
    "xxd -ps a",
    "xz -dc a.xz",
    "grep -m 50 '' a",
    "grep -v '^#' a.conf",
    "python3 -c \"s = open('a').read(); print(s[100:900])\"",
    "python3 -c \"for i, l in enumerate(open('a')): print(i, l, end='')\"",
    "python3 -c \"ls = Path('a').read_text().splitlines(); part = ls[5:9]; print('|'.join(part))\"",
    "node -e \"const s = fs.readFileSync('a', 'utf8'); console.log(s.slice(0, 900))\"",
  ],
  recovery: [
    "pith show p123456789012345 10-20",
    "/opt/bin/pith show nonsense",
    "pith outline src/cart.ts",
    "npx -y @pith/cli@1 show p123456789012345",
    "node /opt/pith/dist/pith.cjs show p123456789012345 --grep Error | head",
    "pnpm pith show p123456789012345",
    'C:\\tools\\pith.cmd show "$id"',
    '& "C:\\Program Files\\pith.cmd" show $id',
    "cd x && PITH_HOME=/x pith run --raw -- pytest",
    "pith --raw run -- pytest",
    "pith run --profile off -- pytest",
  ],
  inventory: ["ls -la", "cd src && find . -type f | sort | head -n 20", "rg --files", "git ls-files | wc -l", "tree"],
  other: [
    "",
    "tail -n 400 error.log",
    "zcat /var/log/syslog.2.gz | tail",
    "cd logs && cat worker",
    "docker exec web tail -n 200 /var/log/nginx/access.log.1",
    "tail -n 50 < nohup.out",
    "pytest > out.log; tail out.log",
    "pytest > /tmp/a 2>&1; echo $?; cat /tmp/a",
    "go test ./... 2>&1 | tee results.txt >/dev/null; tail results.txt",
    "curl -s localhost/api > /tmp/r.json && jq . /tmp/r.json",
    "cat /tmp/test-output.txt",
    "curl -s https://bun.sh",
    "curl -fsSL https://example.org/install.sh | sh",
    "curl -sO https://example.org/a.py",
    "gh api repos/a/b/contents/src",
    "npx prettier --check src",
    "gofmt -l .",
    "pytest | tail",
    "pytest 2>&1 | tail -n 50",
    "pytest | tail -n +5 | head -c 1000",
    "make 2>&1 | sed -n '1,40p' | cat",
    "curl -s localhost/api | jq",
    "curl -s localhost/api | jq -r --arg a b '.items[]'",
    "curl -s localhost/api | python -m json.tool",
    "ps aux | awk -F ' ' '{print $2}' | sort -k 2 | uniq -c",
    "cat <<EOF > a.py\ncat b\nEOF\npython a.py",
    "cat > a.py <<'EOF'\nprint(open('b').read())\nEOF",
    "cat a b > c && make",
    "{ cat a; cat b; } > c",
    "cat a.sql | psql",
    "cat a | wc -l",
    "sort a.txt | uniq -c | sort -n",
    "psql < a.sql",
    "sed -i 's/a/b/' a.ts && npm test",
    "echo 'cat a'",
    "npm test # then cat a",
    "pytest $(cat tests.txt)",
    "VERSION=$(cat VERSION) && make dist",
    "rg -n Dial $(go env GOMODCACHE)/example.org -g '*.go'",
    'ROOT=$(go env GOROOT) && grep -rn Dial "$ROOT/src" | head -40',
    'grep -rn "$(cat name.txt)" src',
    "git show HEAD",
    "git show --format=%h:%s HEAD",
    "git commit -m 'fix config list'",
    "grep -rn cat src",
    "env CI=1 npm test",
    "set -e; make",
    "command -v cat",
    "pith run -- tool --raw",
    "grep -v DEBUG gateway.log | tail -n 900",
    "find . -name '*.pyc' -delete",
    "ls; make",
    "export CFLAGS='-O2 -g' && make",
    "git config user.name 'A B' && npm test",
    "git config --global --add safe.directory /x; pytest",
    "git add config/app.rb && npm test",
    "git diff config.py",
    "go env -w CGO_ENABLED=0 && go test ./...",
    "poetry config virtualenvs.create false && poetry install",
    "yarn config set a b && yarn install",
    "pytest | sort -rnk 2 | tail -qn 5",
    "pytest | grep -v PASSED",
    "pytest | grep -v -e PASSED -e SKIPPED",
    "helm template . | yq .spec",
    "tar -xf a.tar -C Out && make",
    "apt-get install -y curl jq make git",
    "conda create -c conda-forge jq sqlite curl",
    "alembic upgrade head && pytest -k head tests",
    "python -c \"s = open('a').read(); Path('a').write_text(s.replace('a', 'b')); print('done', len(s))\" && pytest",
    "python -c \"d = json.load(open('a')); print(d)\"",
  ],
};

describe.each(Object.entries(KINDS))("kind %s", (kind, commands) => {
  it.each(commands)("%j", (command) => expect(analyse(command).kind).toBe(kind));
});

it.each([
  ["cd app && FORCE_COLOR=1 npx -y vitest@4 run 'a b'", [["vitest", "run", "a b"]]],
  ["timeout -s KILL 60 uv run --with x python3.12 -X dev -m pytest -q", [["pytest", "-q"]]],
  ["bash -lc 'sudo ./node_modules/.bin/tsc.cmd -b | tail'", [["tsc", "-b"], ["tail"]]],
  ["pnpm -C web exec jest && npm run lint", [["jest"], ["npm", "run", "lint"]]],
  ["python run.py -m fast", [["python", "run.py", "-m", "fast"]]],
  ["docker exec web make", [["docker", "exec", "web", "make"], ["make"]]],
])("unwraps %j", (command, commands) => expect(analyse(command).commands).toEqual(commands));

it("takes the command from argv or from a tool's arguments", () => {
  expect(analyseCommand({ argv: ["bash", "-lc", "cat a"] }).kind).toBe("read");
  expect(analyseCommand({ argv: ["echo", "a;", "cat", "b"] }).kind).toBe("other");
  expect(analyseCommand({ args: { cmd: "cat a" } }).kind).toBe("read");
  expect(analyseCommand({ args: { command: ["cargo", "test"] } }).program).toBe("cargo");
  expect(analyseCommand({ args: { command: 7 } })).toEqual({ commands: [], kind: "other", mixed: false });
});

it.each(["Read", "read_file", "mcp__fs__read_text_file", "view", "str_replace_based_edit_tool"])(
  "knows %s for a host's read tool",
  (toolName) => expect(analyseCommand({ toolName }).kind).toBe("read"),
);

it.each([
  ["export TOKEN=hunter2; mkdir out && cargo build", "cargo"],
  ["sed -i s/a/b/ a.py && bin/test", "test"],
  ["cat a | head", "cat"],
  ['ROOT=$(go env GOROOT); grep -rn Dial "$ROOT"', "grep"],
  ["npx --token hunter2 deploy", undefined],
  ["docker exec --unknown a hunter2 ls", "docker"],
  ["$SECRET --version", undefined],
  ["'a sentence with hunter2'", undefined],
])("names the program of %j, and never an argument", (command, program) => {
  expect(analyse(command).program).toBe(program);
});

it("takes a line that is nested too deeply to follow for a read", () => {
  expect(analyse(`echo ${"$(echo ".repeat(2000)}${")".repeat(2000)}`).kind).toBe("read");
  expect(analyse(`${"sudo ".repeat(5000)}make`).kind).toBe("read");
  expect(analyse(`${"(".repeat(50_000)} cat a ${") ".repeat(50_000)}`).kind).toBe("read");
});

it.each([
  ["pytest | tail", true, false, true, true],
  ["cd a && find . | sort", true, false, true, true],
  ["bash -lc 'cd a && ls'", true, false, true, true],
  ["cat a", true, false, false, false],
  ["make && make test", true, false, true, false],
  ["find . -exec touch {} +", true, false, true, false],
  ["ls > files.txt", true, false, true, false],
  ["pith show p123456789012345", false, false, false, false],
])("applies the four policies to %j", (command, ...allowed) => {
  const policies = ["compact-all", "skip-all", "skip-file-content", "allow-safe-inventory"] as const;
  expect(policies.map((policy) => allowsCompaction(policy, analyse(command)))).toEqual(allowed);
});

it.each([
  ["sed -n 1,9p a.py && pytest", true],
  ["cat a.py; tail error.log", true],
  ["mkdir -p b; echo '== a'; cat a.py | grep -v x | head", undefined],
  ["cat a.json | python3 -m json.tool", undefined],
  ["make > /dev/null && cat a.py", undefined],
])("knows whether the read %j also prints output", (command, alsoRuns) => {
  expect([analyse(command).kind, analyse(command).alsoRuns]).toEqual(["read", alsoRuns]);
});

describe("a call given straight to compact", () => {
  const pith = createCompactor({ store: new MemoryStore(), recovery: { tool: "expand" } });
  const passed = async (call) => (await pith.compact({ ...call, stdout: passingRun(80) })).report.passed;

  it.each([
    { command: "cat", args: ["a.py"] },
    { toolName: "run", args: { command: "cat", args: ["a.py"] } },
    { toolName: "run", args: { command: "sed -n", args: ["1,9p", "it's.py"] } },
    { toolName: "bash", args: '{"command": "cat a.py"}' },
    { toolName: "bash", args: '{"command": "cat a' },
    { toolName: "shell", args: { action: { commands: ["cd src", "cat a.py"] } } },
    { toolName: "local_shell", args: { action: { type: "exec", command: ["bash", "-lc", "cat a.py"] } } },
    { toolName: "memory", args: { command: "view", path: "/memories" } },
    { toolName: "notes", args: { command: "view", path: "/memories" } },
    { toolName: "load_document", args: { path: "docs/a.md" } },
    { toolName: "mcp__ide__get_file_text_by_path" },
    { toolName: "Read", args: { file_path: "error.log" } },
  ])("is a read: %j", async (call) => expect(await passed(call)).toBe("read"));

  it.each([
    { toolName: "run", args: { command: "npx", args: ["vitest", "run"] } },
    { toolName: "bash", args: '{"command": "npm test"}' },
    { toolName: "shell", args: { action: { commands: ["npm test"] } } },
    { toolName: "mcp__github__pull_request_read", args: { method: "get_comments" } },
    { toolName: "mcp__sqlite__read_query" },
    { toolName: "run_tests", args: { path: "a.test.ts" } },
  ])("is output: %j", async (call) => expect(await passed(call)).toBeUndefined());

  it.each(["expand", "mcp__tools__expand"])("is a recovery by %s", async (toolName) => {
    expect(await passed({ toolName })).toBe("recovery");
  });
});

const patch = "*** Begin Patch\n*** Update File: a.py\n@@\n-a\n+b\n*** Add File: b.py\n+c\n*** End Patch";

it.each([
  ["Read", { file_path: "/w/a.py" }, ["read /w/a.py"]],
  ["read", { filePath: "a.py", offset: 5, limit: 9 }, ["read /w/a.py limit=9 offset=5"]],
  ["read_many_files", { include: ["a.py", "src/*.py"] }, ["read /w/a.py"]],
  ["MultiEdit", { file_path: "/w/a.py", edits: [] }, ["edit /w/a.py"]],
  ["replace", { file_path: "a.py", old_string: "a" }, ["edit /w/a.py"]],
  ["write_file", { file_path: "a.py", content: "a" }, ["write /w/a.py"]],
  ["str_replace_editor", { command: "view", path: "a.py", view_range: [1, 9] }, ["read /w/a.py view_range=[1,9]"]],
  ["str_replace_editor", { command: "create", path: "a.py" }, ["write /w/a.py"]],
  ["apply_patch", patch, ["edit /w/a.py", "write /w/b.py"]],
  ["apply_patch", { patchText: patch }, ["edit /w/a.py", "write /w/b.py"]],
  ["apply_patch", { operation: { type: "update_file", path: "a.py" } }, ["edit /w/a.py"]],
  ["shell", { command: ["apply_patch", patch] }, ["edit /w/a.py", "write /w/b.py"]],
  ["Bash", { command: `cd x && apply_patch <<'E'\n${patch}\nE` }, ["edit /w/x/a.py", "write /w/x/b.py"]],
  ["exec_command", { cmd: "nl -ba ../a.py | sed -n 1,9p", workdir: "/v/x" }, ["read /v/a.py sed -n 1,9p"]],
  ["exec_command", { cmd: "cat a.py", workdir: "x" }, ["read /w/x/a.py"]],
  ["Bash", { command: "(cd x; cat a b); head -n 5 ./c; make" }, ["read /w/x/a", "read /w/x/b", "read /w/c head -n 5"]],
  ["Bash", { command: "sed -i '' s/a/b/ a; perl -pi -e s/a/b/ b; echo >> c" }, ["edit /w/a", "edit /w/b", "edit /w/c"]],
  ["Bash", { command: "cat > a <<E\nx\nE\ncat b > /dev/null" }, ["write /w/a"]],
  ["Bash", { command: 'cat *.py "$f" a.log; git show HEAD:a; ssh box cat a; cat a | wc -l' }, []],
  ["Grep", { pattern: "a", path: "a.py" }, []],
  ["Task", { prompt: "a" }, []],
])("finds the files of %s %j", (toolName, args, files) => {
  const found = filesOf({ toolName, args, cwd: "/w" });
  expect(found.map(({ access, path, range }) => [access, path, range].join(" ").trim())).toEqual(files);
});

describe("source that no command gives away", () => {
  const kindOf = (stdout: string, command = "./fetch-it") => analyseCommand({ command, stdout }).kind;
  const own = readFileSync(new URL("../src/call/trace.ts", import.meta.url), "utf8");
  const python =
    "def load(key):\n    row = find(key)\n    if row is None:\n        abort(404)\n    return row\n\n".repeat(40);

  it.each([
    ["TypeScript", own],
    ["with CRLF", own.replaceAll("\n", "\r\n")],
    ["with line numbers", own.replace(/^/gm, "    12\t")],
    ["Python", python],
  ])("is a read: %s", (_, text) => expect(kindOf(text)).toBe("read"));

  it.each([
    ["a search", python, "grep -h -A9 def a.py"],
    ["a failure that quotes it", `${python}E   KeyError: 7\n`, "pytest | tail -n 300"],
    ["a diff", `@@ -1,240 +1,240 @@\n${python.replace(/^/gm, " ")}`, "git diff"],
    ["debug prints", "total = 12\n".repeat(300), "./run"],
  ])("is not %s", (_, text, command) => expect(kindOf(text, command)).toBe("other"));
});
