/** Writes each entry of `git log` on one line, followed by the rest of its message and its files. */

import { Rank } from "../../fit.js";
import { Words } from "../../odd/words.js";
import type { ContentReducer } from "../../reducers/reducer.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch, matchAt } from "../../text/match-at.js";
import { counted, MARK_SIZE, Parts } from "../parts.js";
import { Room, runsOf } from "../room.js";

const ENTRY = /commit ([0-9a-f]{7,64})(.*)\n(?:(Merge: .*)\n)?Author: ([^<\n]*)(<.*)\nDate: +(.*)\n/y;
const DEFAULT_DATE = /^\w{3} (\w{3} \d+ [\d:]+) (\d{4} [+-]\d{4})$/;
const STAT = / (\S[^|\n]*)\| +(?:(\d+) ?(\+*)(-*)|(Bin.*))(?![^\n])/y;
const TOTALS = /^ \d+ files? changed(?:, \d+ (?:insertions?\(\+\)|deletions?\(-\)))*$/;
/** A short hash, a name and a time. */
const HEADING_SIZE = 40;
/** Lines of `--name-only`, `--name-status` and `--numstat`, and notes. */
const MOST_OTHER_LINES = 200;
/** Unique in all but the very largest repositories. */
const SHORT_HASH = 10;
/** With fewer entries, short hashes save less than the mark and the footer cost. */
const LEAST_FOR_SHORT_HASHES = 5;

interface Entry {
  from: number;
  /** The first line after the date. */
  body: number;
  to: number;
}

export const gitLogReducer: ContentReducer = {
  id: "git-log",
  opens: ENTRY,
  reduce(lines, from, context) {
    const entries = findEntries(lines, from);
    // One entry is `git show` or the like, where every detail may be what was asked for.
    if (entries.length < 2) return from + 1;
    const to = entries.at(-1)!.to;
    const room = new Room(lines, from, to, context);
    const shortens = context.mayFold && entries.length >= LEAST_FOR_SHORT_HASHES;
    let out = new Parts(lines);
    const heading = headingWriter(lines, shortens);
    for (const entry of entries) {
      if (out.size <= room.ceiling) out.write(`${[heading(entry), ...detailsOf(lines, entry)].join("\n")}\n`);
    }
    const isWhole = room.holds(out);
    if (!isWhole) out = writeBest(lines, entries, room);
    if (shortens || !isWhole) out.cutLines(`these commits ${isWhole ? "with full hashes" : "in full"}`, from, to);
    return [out.toSpan(from, to)];
  },
};

/** A missing commit costs more than a missing detail. Of the details, unusual files stay, and then the newest commits'. */
function writeBest(lines: Lines, entries: readonly Entry[], room: Room): Parts {
  const isMessage = (detail: string): boolean => detail.startsWith("    ");
  const everyDetail = entries.map((entry) => detailsOf(lines, entry).filter((line) => !TOTALS.test(line)));
  const paths = everyDetail.flat().map((detail) => (isMessage(detail) ? "" : detail.replace(/ [-+|\d ]{1,99}$/, "")));
  const odd = Words.of(paths).standouts().ranks.values();
  const everyRank = everyDetail.map((own) => own.map((): number => odd.next().value!));
  const commits = room.keep({
    count: entries.length,
    rank: (at) => everyRank[at]!.reduce((most, rank) => Math.max(most, rank), Rank.example),
    size: (at) => HEADING_SIZE + (hasSubject(lines, entries[at]!) ? lines.get(entries[at]!.body + 1).length : 0),
    text: (at) => lines.slice(entries[at]!.from, entries[at]!.to),
    fromTop: true,
    marksGaps: true,
  });
  const heading = headingWriter(lines, true);
  const headings = entries.map((entry, at) => (commits[at] ? heading(entry) : ""));
  const details = everyDetail.map((own, at) => (commits[at] ? own : []));
  const all = details.flat();
  const ranks = everyRank.filter((_, at) => commits[at]).flat();
  const spent = headings.reduce((sum, { length }, at) => sum + length + (details[at]!.length > 0 ? MARK_SIZE : 0), 0);
  const kept = room.keep(
    {
      count: all.length,
      rank: (at) => Math.max(Rank.example, ranks[at]!),
      size: (at) => all[at]!.length + 1,
      text: (at) => all[at]!,
      fromTop: true,
    },
    Math.max(room.limit - spent, room.limit / 4),
  );

  const out = new Parts(lines);
  let next = 0;
  for (const [first, end, isKept] of runsOf(commits)) {
    if (!isKept) out.cutLines(counted(end - first, "commit"), entries[first]!.from, entries[end - 1]!.to);
    for (let at = first; isKept && at < end; at++) {
      const left: string[] = [];
      out.write(headings[at]!);
      for (const detail of details[at]!) kept[next++] ? out.write(`\n${detail}`) : left.push(detail);
      const files = left.filter((detail) => !isMessage(detail)).length;
      const more = [files < left.length && "text", files > 0 && counted(files, "file")].filter(Boolean);
      out.write(left.length > 0 ? ` … more: ${more.join(", ")}\n` : "\n");
    }
  }
  return out;
}

/** An address, a year and a time zone are said when they change. */
function headingWriter(lines: Lines, shortens: boolean): (entry: Entry) => string {
  const addresses = new Map<string, string>();
  let era = "";
  return (entry) => {
    const [, hash = "", refs, merge, name = "", address = "", date = ""] = matchAt(
      ENTRY,
      lines.text,
      lines.start(entry.from),
    )!;
    const [, time = date, yearAndZone = ""] = DEFAULT_DATE.exec(date) ?? [];
    const author = addresses.get(name) === address ? name : `${name}${address} `;
    const subject = hasSubject(lines, entry) ? lines.get(entry.body + 1).slice(3) : "";
    const when = yearAndZone === era && !/^ \d{4} /.test(subject) ? time : `${time} ${yearAndZone}`;
    addresses.set(name, address);
    era = yearAndZone;
    return `${shortens ? hash.slice(0, SHORT_HASH) : hash}${refs} ${author}${when}${merge ? ` (${merge})` : ""}${subject}`;
  };
}

const hasSubject = (lines: Lines, { body, to }: Entry): boolean =>
  body + 1 < to && lines.isBlank(body) && lines.indent(body + 1) === 4;

function findEntries(lines: Lines, from: number): Entry[] {
  const { text } = lines;
  const opensEntry = (line: number): boolean => line < lines.count && endOfMatch(ENTRY, text, lines.start(line)) >= 0;
  const entries: Entry[] = [];
  for (let line = from; opensEntry(line); ) {
    const body = line + (text.startsWith("Merge:", lines.start(line + 1)) ? 4 : 3);
    let to = body;
    while (to < lines.count && (text[lines.start(to)] === " " || text[lines.start(to)] === "\n")) to++;
    // Other lines belong to the entry only if another entry follows them. A patch is left to its own reducer.
    let next = to;
    const most = Math.min(lines.count, to + MOST_OTHER_LINES);
    while (next < most && !text.startsWith("diff --", lines.start(next)) && !opensEntry(next)) next++;
    if (opensEntry(next)) to = next;
    entries.push({ from: line, body, to });
    line = to;
  }
  return entries;
}

/** The rest of an entry's message, and its files. */
function detailsOf(lines: Lines, entry: Entry): string[] {
  const details: string[] = [];
  let countsAreExact: boolean | undefined;
  for (let line = entry.body + (hasSubject(lines, entry) ? 2 : 0); line < entry.to; line++) {
    const stat = matchAt(STAT, lines.text, lines.start(line));
    if (stat) {
      const [, path = "", total, plus = "", minus = "", binary] = stat;
      // Git scales long bars down, and then only a bar of one sign tells how many lines were added.
      const isExact = !plus || !minus || plus.length + minus.length === Number(total);
      const counts = plus && minus ? `+${plus.length} -${minus.length}` : `${plus[0] ?? minus[0] ?? ""}${total}`;
      countsAreExact = isExact && countsAreExact !== false;
      details.push(` ${path.trimEnd()} ${binary ?? (isExact ? counts : `| ${total} ${plus}${minus}`)}`);
    } else if (!lines.isBlank(line) && !(countsAreExact && TOTALS.test(lines.get(line)))) details.push(lines.get(line));
  }
  return details;
}
