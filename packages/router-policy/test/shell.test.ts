import { describe, expect, it } from "vitest";
import { analyseCommand } from "../src/shell/analyse.js";
import { allowsCompaction } from "../src/shell/policy.js";

const analyse = (command: string) => analyseCommand({ toolName: "bash", command });

const KINDS = {
  read: [
    "cat a.ts",
    "cd src && sed -n '1,80p' a.ts",
    "sed -n -e 1,5p a.ts",
    "sed -i s/a/b/ a.ts && head -n 5 a.ts",
    "nl -ba a.py | sed -n '10,20p'",
    "tail -n +20 a.log",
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
    "npm test; cat out.txt",
    "make || (cd build; tail -n 40 error.log)",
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
    "psql < a.sql",
    "sed -i 's/a/b/' a.ts && npm test",
    "echo 'cat a'",
    "npm test # then cat a",
    "pytest $(cat tests.txt)",
    "VERSION=$(cat VERSION) && make dist",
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
