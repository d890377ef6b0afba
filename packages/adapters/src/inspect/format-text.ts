import type { InspectedText, Inspection, ListedConversation } from "@pith/fixture-schema";
import { alignColumns, formatCount, formatTime } from "@pith/router-policy/print";
import { BILL_HEADINGS, billCells, shortId } from "../stats/render-bill.js";
import { batchLine, introductionOf, notesOn, originalsOf, requestLine, sentOf, textLine, titleOf } from "./wording.js";

export function formatConversations(conversations: readonly ListedConversation[]): string {
  const headings = ["Conversation", "latest request", "host", "project"];
  const rows = conversations.map(({ id, at, host = "?", project = "?", length, bill }) => [
    ...[shortId(id), formatTime(at), host, project, formatCount(length)],
    ...(bill ? billCells(bill).slice(1) : []),
  ]);
  return `${alignColumns([[...headings, "requests", ...BILL_HEADINGS.slice(1)], ...rows], headings.length)}\n`;
}

/** Each text stands as it is between two lines of Pith's, so that it can be searched for and copied. */
export function formatInspection(inspection: Inspection): string {
  const lines = [titleOf(inspection), ...introductionOf(inspection)];
  for (const request of inspection.requests) {
    lines.push("", `━━ ${requestLine(request)}`, ...request.results.flatMap(linesOf));
    for (const batch of request.batches) lines.push(batchLine(batch), ...batch.digests.flatMap(linesOf));
    lines.push(...notesOn(request));
  }
  return `${lines.join("\n")}\n`;
}

function linesOf(sent: InspectedText): string[] {
  const passages = [...sentOf(sent), ...originalsOf(sent)].flatMap(({ label, text }) =>
    text === undefined ? [`── ${label}`] : [`┌─ ${label}`, text.replace(/\n$/, ""), "└─"],
  );
  return [textLine(sent), ...passages];
}
