/** Ways to change an output that leave its facts as needed as they were. Each gives a new input, or nothing if it does not apply. */
import { isFailure } from "@pith/reducer-core";
import { originalOf } from "../src/index.js";
import { passingRun, repeat } from "./outputs.js";

const OTHERS = [
  ["git status -sb", "## main...origin/main [ahead 2]\n M src/berth.ts\n?? notes.md\n"],
  [
    "gh auth status",
    "github.com\n  ✓ Logged in to github.com account dev\n  - Active account: true\n  - Protocol: https\n  - Scopes: 'repo'\n\n",
  ],
  ["node --version && pwd", "v22.3.0\n/home/dev/depot\n"],
  ["pytest -v", passingRun(150)],
  ["./seed", repeat(200, (at) => `2027-01-01 10:00:${10 + (at % 50)} INFO seeded order ${at} in ${at % 9} ms`)],
  [
    "git log --oneline -20",
    repeat(20, (at) => `${(0xa3f9c21 + at * 0x13579b).toString(16)} Raise limit ${"abcde"[at % 5]} of the quay`),
  ],
];
const PREFIXES = [
  "@depot/core test: ",
  "web:test: ",
  "apps/web build: ",
  "api-1  | ",
  "[1] ",
  "[api] ",
  "worker | ",
  "#12 0.345 ",
  "@depot/web: ",
];
/** As `docker logs -t`, Jenkins, `ts` and a shell loop with `date` write them. */
const STAMPS = [
  (iso) => `${iso.slice(0, -1)}000000Z `,
  (iso) => `[${iso}] `,
  (iso) => `Jan ${iso.slice(8, 10)} ${iso.slice(11, 19)} `,
  (iso) => `${iso.slice(11, 19)} `,
  (iso) => `[${iso.slice(0, 10)} ${iso.slice(11, 19)}] `,
];
/** Fewer records that look alike are no routine. */
const LEAST_RUN = 6;

const withText = ({ stdout, stderr, combinedText, ...call }, text, command = call.command) => ({
  ...call,
  command,
  stdout: text,
});
const ended = (text) => (text.endsWith("\n") ? text : `${text}\n`);
const withoutColours = (text) => text.replace(/\x1b\[[\d;]*m/g, "");
const linesOf = (text) => ended(text).split(/(?<=\n)/);
const indentOf = (line) => (line.trim() === "" ? Infinity : line.search(/\S/));
const skeletonOf = (record) =>
  withoutColours(record)
    .replace(/[\w.-]+(?: [\w.-]+)*/g, "w")
    .replace(/ +/g, " ");

/** Changes each run of records that look alike: a JSON array's items, commits, a diff's files, or lines with what is indented under them. */
function inRuns(text, change) {
  try {
    const revive = (_, value) =>
      Array.isArray(value) && value.length >= LEAST_RUN
        ? change(value.map((item) => JSON.stringify(item))).map((item) => JSON.parse(item))
        : value;
    return JSON.stringify(JSON.parse(text, revive), null, text.trim().includes("\n") ? 2 : 0);
  } catch {}
  const opener = [/^(?=commit [\da-f]{7})/m, /^(?=diff --git )/m].find((pattern) => pattern.test(text));
  if (opener) {
    const [before, ...records] = `\n${ended(text)}`.split(opener);
    return (before + (records.length < LEAST_RUN ? records : change(records)).join("")).slice(1);
  }
  return inLines(linesOf(text), change);
}

function inLines(lines, change) {
  const records = [];
  for (const line of lines) {
    if (records.length > 0 && indentOf(line) > indentOf(records.at(-1)[0])) records.at(-1).push(line);
    else records.push([line]);
  }
  let text = "";
  for (let from = 0, to = 0; from < records.length; from = to) {
    const skeleton = skeletonOf(records[from].join(""));
    while (to < records.length && skeletonOf(records[to].join("")) === skeleton) to++;
    const run = records.slice(from, to);
    // The frames of a trace and the lines of quoted source have only one order.
    const isOrdered = /^\s*(?:at |File "|#?\d+[:|]? .*[|│]|\d+ *[|│]|#\d+ |[-+] )/.test(withoutColours(run[0][0]));
    if (run.length >= LEAST_RUN && !isOrdered) text += change(run.map((record) => record.join(""))).join("");
    else text += run.map(([head, ...rest]) => head + inLines(rest, change)).join("");
  }
  return text;
}

/** A copy of a record with other digits, or another letter, in the first word that no other record has. */
function sibling(record, counts, { below }) {
  const own = record.match(/\w{2,}/g)?.findLast((word) => counts.get(word) === 1);
  if (!own || record.includes("\x1b")) return record;
  const other = /\d/.test(own) ? own.replace(/(?<=.)\d(?=\d?\D*$)/g, () => below(10)) : own + "bcdfg"[below(5)];
  return record.replaceAll(new RegExp(`\\b${own}\\b`, "g"), other);
}

const prefixed = (input, next) =>
  withText(
    input,
    linesOf(originalOf(input))
      .map((line) => next() + line)
      .join(""),
  );

function changed(input, change) {
  const text = originalOf(input);
  const after = inRuns(text, change);
  return after === inRuns(text, (records) => records) ? undefined : withText(input, after);
}

export const transforms = {
  "after another command's output"(input, random) {
    const [command, output] = random.pick(OTHERS);
    return input.command && withText(input, output + originalOf(input), `${command}\n${input.command}`);
  },
  "before another command's output"(input, random) {
    const [command, output] = random.pick(OTHERS);
    return input.command && withText(input, ended(originalOf(input)) + output, `${input.command}\n${command}`);
  },
  "with a prefix on each line"(input, random) {
    const prefix = random.pick(PREFIXES);
    return prefixed(input, () => prefix);
  },
  "with each line indented"(input, random) {
    const indentation = random.pick(["  ", "    ", "        ", "\t"]);
    return prefixed(input, () => indentation);
  },
  "with a time on each line"(input, random) {
    const stamp = random.pick(STAMPS);
    let now = Date.UTC(2027, 0, 14, 9, 59, 40);
    return prefixed(input, () => {
      now += random.below(random.below(10) === 0 ? 900 : 5);
      return stamp(new Date(now).toISOString());
    });
  },
  "with three times the routine records"(input, random, holdsFact) {
    return changed(input, (records) => {
      const counts = new Map();
      for (const word of records.flatMap((record) => [...new Set(record.match(/\w{2,}/g))]))
        counts.set(word, (counts.get(word) ?? 0) + 1);
      const isRoutine = (record) =>
        !holdsFact(record) && !linesOf(withoutColours(record)).some((line) => isFailure(line.trim()));
      return records.flatMap((record, at) =>
        at > 0 && isRoutine(record)
          ? [sibling(record, counts, random), sibling(record, counts, random), record]
          : record,
      );
    });
  },
  "with its records in another order"(input, random) {
    if (/\bsort\b/.test(input.command)) return undefined;
    // The first may be a heading.
    return changed(input, ([first, ...rest]) => [first, ...random.shuffled(rest)]);
  },
};
