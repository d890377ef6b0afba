/** Every text on the page came from a tool or an agent, and goes through `escapeHtml`. */
import type { InspectedRequest, InspectedText, Inspection } from "@pith/fixture-schema";
import { escapeHtml, htmlPage } from "@pith/router-policy/print";
import {
  batchLine,
  introductionOf,
  notesOn,
  originalsOf,
  type Passage,
  requestLine,
  sentOf,
  textLine,
  titleOf,
} from "./wording.js";

const STYLE = `
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 110rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1rem; margin: 1.25rem 0 0.25rem; padding-top: 0.5rem; border-top: 1px solid #8884; }
h3 { font-size: 1rem; margin: 0.5rem 0; padding: 0.4rem 0.75rem; background: #2f81f722; border-left: 3px solid #2f81f7; }
p { margin: 0.25rem 0; }
.unchanged, figcaption { opacity: 0.75; }
summary { cursor: pointer; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 1rem; }
figure { margin: 0.25rem 0 0.75rem; }
figcaption { font-size: 0.85rem; }
pre { font-size: 13px; margin: 0; padding: 0.5rem; max-height: 26rem; overflow: auto; white-space: pre-wrap; background: #8881; }
`;

export function formatInspectionPage(inspection: Inspection): string {
  const title = titleOf(inspection);
  const jumps = inspection.requests
    .filter(({ batches }) => batches.length > 0)
    .map(({ number }) => `<a href="#request-${number}">${number}</a>`);
  const body = `<h1>${escapeHtml(title)}</h1>
${paragraphs(introductionOf(inspection))}
${jumps.length > 0 ? `<p>Requests with a batch: ${jumps.join(", ")}</p>` : ""}
${inspection.requests.map(section).join("\n")}`;
  return htmlPage(title, STYLE, body);
}

const paragraphs = (lines: readonly string[]): string => lines.map((line) => `<p>${escapeHtml(line)}</p>`).join("");

function section(request: InspectedRequest): string {
  const batches = request.batches.map(
    (one) => `<h3>${escapeHtml(batchLine(one))}</h3>${one.digests.map(entry).join("")}`,
  );
  return `<section id="request-${request.number}"><h2>${escapeHtml(requestLine(request))}</h2>
${[...request.results.map(entry), ...batches, paragraphs(notesOn(request))].join("\n")}</section>`;
}

/** A batch has dozens of digests, so each is a line until it is opened. */
function entry(sent: InspectedText): string {
  const line = escapeHtml(textLine(sent));
  if (sent.text === undefined) return `<p class="unchanged">${line}</p>`;
  const sides = [side("sent", sentOf(sent)), side("original", originalsOf(sent))].join("");
  return `<details${sent.kind === "digest" ? "" : " open"}><summary>${line}</summary><div class="sides">${sides}</div></details>`;
}

/** A parser drops the line end that follows `<pre>`, so the text keeps one of its own. */
function side(name: string, passages: readonly Passage[]): string {
  const figures = passages.map(
    ({ label, text }) =>
      `<figure><figcaption>${escapeHtml(label)}</figcaption>${text === undefined ? "" : `<pre>\n${escapeHtml(text)}</pre>`}</figure>`,
  );
  return figures.length > 0 ? `<div class="${name}">${figures.join("")}</div>` : "";
}
