/** The page names files, models and programs, each through `escapeHtml`. */
import { basename } from "node:path";
import { escapeHtml, htmlPage, htmlTable } from "@pith/router-policy/print";
import { formatChart } from "./chart.js";
import { answerFor, groupRows, HOSTS, modelRows, notes } from "./format-replay.js";
import type { Course } from "./replay.js";
import type { ReplayReport } from "./report.js";

const STYLE = `
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 86rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.15rem; margin-top: 2rem; }
p { max-width: 50rem; overflow-wrap: anywhere; }
p, small { opacity: 0.75; }
.tables { display: flex; flex-wrap: wrap; gap: 1.5rem 3rem; align-items: start; }
.tables div { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 0.15rem 0 0.15rem 1rem; text-align: right; border-bottom: 1px solid #8882; }
tr > :first-child { text-align: left; padding-left: 0; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(32rem, 100%), 1fr)); gap: 2rem; }
figure { margin: 0; overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 18rem; }
svg { width: 100%; height: auto; }
`;

export const dearestFirst = (courses: readonly Course[]): Course[] =>
  courses.toSorted((a, b) => b.billBefore - a.billBefore);

/** `courses` holds what `replay` gave to `onCourse`. */
export function formatReplayPage(report: ReplayReport, courses: readonly Course[]): string {
  const tables = [modelRows(report), groupRows(report)].filter(({ length }) => length > 0);
  const answers = report.hosts
    .map(answerFor)
    .map(([first = "", ...rest]) => `<h2>${escapeHtml(first)}</h2><p>${escapeHtml(rest.join(" "))}</p>`);
  const body = `<h1>What Pith would have saved</h1>
${answers.join("\n")}
<p>${escapeHtml(notes(report).join(" "))}</p>
<details><summary>Breakdown</summary>
<div class="tables">${tables.map((rows) => `<div>${htmlTable(rows)}</div>`).join("")}</div></details>
<h2>The context of each conversation, the dearest first</h2>
<div class="charts">
${dearestFirst(courses).map(figure).join("\n")}
</div>`;
  return htmlPage("Pith replay", STYLE, body);
}

function figure(course: Course): string {
  const { host, isSubagent, startedAt, source } = course;
  const day = startedAt && new Date(startedAt).toLocaleDateString("en-US", { dateStyle: "medium" });
  const name = [HOSTS[host], isSubagent && "sub-agent", day].filter(Boolean).join(", ");
  return `<figure><figcaption><b>${name}</b> <small>${escapeHtml(basename(source))}</small></figcaption>${formatChart(course)}</figure>`;
}
