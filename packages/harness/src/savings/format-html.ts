/** The report as a page. Every text of a case goes through `escapeHtml`. */

import type { SavingsReport } from "@pith/fixture-schema";
import { Lines } from "@pith/reducer-core";
import { originalOf } from "@pith/router-policy";
import { formatCount as count, escapeHtml, htmlPage, htmlTable } from "@pith/router-policy/print";
import { quoteFact } from "./facts.js";
import { linesLeftOut } from "./left-out.js";
import { PAGE_STYLE } from "./page-style.js";
import type { ScoredCase } from "./report.js";
import { describeFaults } from "./score.js";
import { categoryTable, factShare, worstFirst } from "./tables.js";

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** `cases` holds what `savingsReport` gave to `onCase`. */
export function formatSavingsPage(report: SavingsReport, cases: readonly ScoredCase[]): string {
  const { total, compactor } = report;
  const byScore = new Map(cases.map((scored) => [scored.score, scored]));
  const figures = [
    [`${total.complete} of ${total.cases}`, "cases complete"],
    [factShare(total), "of facts kept"],
    [total.cost.toFixed(3), "cost"],
    [total.meanCost.toFixed(3), "mean cost"],
  ];
  const body = `<h1>Savings report: <code>${escapeHtml(compactor)}</code></h1>
<p class="note">The cost to answer is the view's tokens, plus the original's when the view lacks a needed fact, over the
original's. Doing nothing costs 1. Tokens are <code>o200k_base</code>.</p>
<ul class="figures">${figures.map(([figure, name]) => `<li><b>${figure}</b> ${name}`).join("")}</ul>
<h2>Cost to answer by category</h2>
${chart(report)}
<div class="scrolls">${htmlTable(categoryTable(report))}</div>
<h2>Cases</h2>
<p class="note">Incomplete cases first, then the most costly. Lines that the view leaves out are dimmed.</p>
${worstFirst(report.cases)
  .map((score) => caseSection(byScore.get(score)!))
  .join("\n")}`;
  return htmlPage(`Savings report: ${compactor}`, PAGE_STYLE, body);
}

function chart({ categories, total }: SavingsReport): string {
  const rows = [...categories, { name: "all", ...total }];
  const scale = Math.max(1, ...rows.map(({ cost }) => cost));
  const bars = rows.map(({ name, cost, viewTokens, originalTokens }) => {
    const view = Math.min(cost, originalTokens ? viewTokens / originalTokens : cost);
    return `<span>${escapeHtml(name)}</span><span class="bar" style="--one:${percent(1 / scale)}">\
<i class="view" style="width:${percent(view / scale)}"></i><i class="again" style="width:${percent((cost - view) / scale)}"></i>\
</span><span>${cost.toFixed(2)}</span>`;
  });
  return `<figure><div class="chart">${bars.join("\n")}</div>
<figcaption><i class="view"></i> the view <i class="again"></i> the original, read after all <i class="one"></i> doing nothing\
</figcaption></figure>`;
}

function caseSection({ labelled, view, score }: ScoredCase): string {
  const { description = "", input, mustKeep } = labelled;
  const original = new Lines(originalOf(input));
  const faults = describeFaults(score).map((fault) => `<li class="fault">${escapeHtml(fault)}`);
  const kept = mustKeep
    .filter((fact) => !score.lost.includes(fact))
    .map((fact) => `<li>kept ${escapeHtml(quoteFact(fact))}`);
  return `<details><summary><b>${escapeHtml(score.name)}</b>${score.complete ? "" : ' <span class="fault">incomplete</span>'}
<span class="note">${count(score.originalTokens)} → ${count(score.viewTokens)} tokens, cost ${score.cost.toFixed(2)}</span></summary>
<p>${escapeHtml(description)}</p><p><code>${escapeHtml(input.command ?? input.argv?.join(" ") ?? input.toolName ?? "")}</code></p>
<ul class="facts">${[...faults, ...kept].join("")}</ul>
<div class="sides"><section><h3>Original</h3>${numbered(original, linesLeftOut(original, view))}</section>
<section><h3>View</h3><div class="text" tabindex="0"><pre class="shown">\n${escapeHtml(new Lines(view.text).text)}</pre></div></section></div>
</details>`;
}

/** One element for each run of lines, not for each line, so that a log of megabytes still opens. */
function numbered(lines: Lines, leftOut: readonly boolean[]): string {
  let runs = "";
  for (let from = 0, to = 1; to <= lines.count; to++) {
    if (leftOut[to] === leftOut[from]) continue;
    const text = escapeHtml(lines.text.slice(lines.start(from), lines.start(to)));
    runs += leftOut[from] ? `<span class="folded">${text}</span>` : text;
    from = to;
  }
  const numbers = leftOut.map((_, line) => line + 1).join("\n");
  return `<div class="text" tabindex="0"><pre class="numbers" aria-hidden="true">${numbers}</pre><pre class="original">\n${runs}</pre></div>`;
}
