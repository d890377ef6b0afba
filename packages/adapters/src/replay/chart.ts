/** Draws a context's size, request by request, with and without Pith. It is a file of its own or a part of a page. */
import { counted, percent } from "@pith/router-policy/print";
import type { Course } from "./replay.js";

const [WIDTH, HEIGHT] = [720, 280];
const PLOT = { left: 48, right: WIDTH - 12, top: 44, bottom: HEIGHT - 28 };
/** Each reads on white and on black, since an image cannot ask its page for colours. */
const COLOURS = { before: "#8b929b", after: "#2f81f7", text: "#768390" };
const OPACITY = { before: 0.4, after: 0.85 };
const MOST_TICKS = 5;

function billChange({ billBefore, billAfter }: Course): string {
  if (billAfter === billBefore) return "same bill";
  return `bill ${billAfter > billBefore ? "+" : "−"}${percent(Math.abs(billBefore - billAfter), billBefore)}`;
}

/** It holds numbers only. */
export function formatChart(course: Course): string {
  const requests = course.before.length;
  const peak = [course.before, course.after].flat().reduce((most, tokens) => Math.max(most, tokens), 1);
  const top = Math.ceil(peak / stepFor(peak)) * stepFor(peak);
  const x = (request: number): string => (PLOT.left + ((PLOT.right - PLOT.left) * request) / requests).toFixed(1);
  const y = (tokens: number): string => (PLOT.bottom - ((PLOT.bottom - PLOT.top) * tokens) / top).toFixed(1);

  const area = (side: "before" | "after"): string => {
    const edge = `M${x(0)} ${y(course[side][0]!)}${course[side].map((tokens, at) => `V${y(tokens)}H${x(at + 1)}`).join("")}`;
    return `<path class="${side}" d="${edge}V${PLOT.bottom}H${PLOT.left}Z" fill="${COLOURS[side]}" fill-opacity="${OPACITY[side]}"/>`;
  };
  const key = (side: "before" | "after", left: number, label: string): string =>
    `<rect x="${left}" y="10" width="13" height="13" rx="2" fill="${COLOURS[side]}" fill-opacity="${OPACITY[side]}"/><text x="${left + 19}" y="21">${label}</text>`;
  const rules = ticksTo(top).map(
    (tokens) => `<path d="M${PLOT.left} ${y(tokens)}H${PLOT.right}" stroke="${COLOURS.before}" stroke-opacity="0.3"/>\
<text x="${PLOT.left - 6}" y="${y(tokens)}" dy="4" text-anchor="end">${shortCount(tokens)}</text>`,
  );
  const marks = ticksTo(requests)
    .filter((request) => request > 0 && request < requests * 0.85)
    .map((request) => `<text x="${x(request)}" y="${HEIGHT - 10}" text-anchor="middle">${request}</text>`);
  const title = `Tokens of context in ${counted(requests, "request")}, with and without Pith: ${billChange(course)}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img" \
font-family="system-ui, sans-serif" font-size="14" fill="${COLOURS.text}">
<title>${title}</title>
${[...rules, area("before"), area("after"), ...marks].join("\n")}
${key("before", PLOT.left, "context without Pith")}${key("after", PLOT.left + 190, "with Pith")}
<text x="${PLOT.right}" y="21" text-anchor="end" font-weight="600" fill="${COLOURS.after}">${billChange(course)}</text>
<text x="${PLOT.right}" y="${HEIGHT - 10}" text-anchor="end">${counted(requests, "request")}</text>
</svg>
`;
}

/** 1, 2 or 5 times a power of ten. */
function stepFor(most: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / MOST_TICKS)));
  return [1, 2, 5, 10].map((digit) => digit * power).find((step) => most / step <= MOST_TICKS)!;
}

function ticksTo(most: number): number[] {
  const step = stepFor(most);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step);
}

const shortCount = (tokens: number): string => tokens.toLocaleString("en-US", { notation: "compact" });
