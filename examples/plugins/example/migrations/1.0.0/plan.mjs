import { json } from "node:stream/consumers";

const { lines } = await json(process.stdin);

// One span for each run of lines of one kind.
const plan = [];
for (const [at, line] of lines.entries()) {
  const kind = /^ {2}Applying \S+\.\.\. OK$/.test(line) ? "fold" : "show";
  if (plan.at(-1)?.kind === kind) plan.at(-1).to++;
  else plan.push({ kind, from: at, to: at + 1 });
}
for (const span of plan) if (span.kind === "fold") span.label = `${span.to - span.from} migrations applied`;

console.log(JSON.stringify({ plan }));
