/**
 * Follows what the agent is working from, so that only the rest is retired. Time is counted in replies. Output is soon
 * spent. A file is needed for as long as the agent keeps coming back to it, in the parts and edits that no later copy has
 * replaced. A failure is needed until the same check has run again.
 */
import type { FileAccess } from "../call/trace.js";
import type { Exchange } from "./exchange.js";

/** The latest replies' results are what the next reply answers, whatever else is true of them. */
const RECENT_REPLIES = 3;
/** What the agent has seen in the turn in progress is what it thinks from, whether or not it quotes any of it. */
const IN_TURN_REPLIES = { output: 5, file: 7 };
/** An agent that has come back to a file does so again after reading or testing a few others. */
const REVISIT_REPLIES = 5;
/**
 * How long these stay once the agent has left them, or their file, alone. In real transcripts, a token that the agent
 * wrote or fetched is quoted by a later edit several times as often as one that it read.
 */
const WAIT = { written: 130, fetched: 40 };
/** An edit quotes a few lines however long their text is, so from this size on a text waits less. */
const LONG_TOKENS = 300;
/** A file that is always in use gathers parts and edits without end. All but its latest read go after some waits. */
const OLD_PART = { waits: 4, leastReplies: 30 };
/** Many a failed command is simply never run again, so only the latest few count as open. */
const OPEN_FAILURES = 8;
/** A later read that is much shorter is an error, a host's cut or its note that nothing has changed, and not a copy. */
const LEAST_COPY_SHARE = 0.5;

export interface Moment {
  replies: number;
  /** The replies of the turns that have ended. */
  earlierReplies: number;
  /** The share of the usual wait that their text gets. */
  earlierWait: number;
}

/** An exchange that the context holds whole. */
interface Held {
  exchange: Exchange;
  /** Its place among the history's results. */
  index: number;
  reply: number;
  /** Its files of which no later exchange has a newer copy. */
  current: readonly FileAccess[];
}

interface FileUse {
  /** The replies in which it was first and last used. */
  first: number;
  last: number;
  held: Held[];
  latestRead?: Held;
}

export class WorkingSet {
  /** The most that a batch could free. */
  spareTokens = 0;
  private held: Held[] = [];
  private readonly files = new Map<string, FileUse>();
  private failures: Held[] = [];

  add(exchange: Exchange, index: number, reply: number): void {
    const { files, run, failed } = exchange.purpose;
    const added = { exchange, index, reply, current: files };
    this.spareTokens += exchange.spareTokens;
    const mayGo = exchange.spareTokens > 0;
    for (const file of files) this.use(file, added);
    if (run) {
      const open = this.failures.filter((old) => !repeats(run, old.exchange.purpose.run!, failed));
      this.failures = failed && mayGo ? [...open, added].slice(-OPEN_FAILURES) : open;
    }
    if (mayGo || exchange.sources.length > 0) this.held.push(added);
  }

  /** A file that the user names is about to be used. */
  hear(prompt: string, reply: number): void {
    for (const [name, use] of this.files)
      if (use.held.length > 0 && name.includes(".") && prompt.includes(name)) use.last = reply;
  }

  /** The indexes of what the agent has finished with, newest first. */
  finished(moment: Moment): number[] {
    const finished: number[] = [];
    const pointedAt = new Set<number>();
    for (const held of this.held.toReversed()) {
      if (!pointedAt.has(held.index) && this.isFinished(held, moment)) finished.push(held.index);
      else for (const source of held.exchange.sources) pointedAt.add(source);
    }
    return finished;
  }

  retire(indexes: readonly number[]): void {
    const gone = new Set(indexes);
    this.held = this.held.filter(({ index }) => !gone.has(index));
    this.spareTokens = this.held.reduce((sum, { exchange }) => sum + exchange.spareTokens, 0);
    for (const use of this.files.values()) use.held = use.held.filter(({ index }) => !gone.has(index));
  }

  private use(file: FileAccess, held: Held): void {
    const { exchange, reply } = held;
    const use = this.files.get(nameOf(file)) ?? { first: reply, last: reply, held: [] };
    this.files.set(nameOf(file), use);
    use.last = reply;
    if (file.access !== "edit" && !exchange.purpose.failed) {
      for (const old of use.held)
        old.current = old.current.filter((copy) => !replaces(exchange, file, old.exchange, copy));
    }
    if (exchange.spareTokens === 0) return;
    use.held.push(held);
    if (file.access !== "edit") use.latestRead = held;
  }

  private isFinished(held: Held, { replies, earlierReplies, earlierWait }: Moment): boolean {
    const age = replies - held.reply;
    const { purpose, spareTokens } = held.exchange;
    if (age < RECENT_REPLIES || spareTokens === 0 || this.failures.includes(held)) return false;
    if (purpose.lasts && held.current.length > 0) return false;
    const isEarlier = held.reply <= earlierReplies;
    const share = Math.sqrt(Math.min(1, LONG_TOKENS / spareTokens)) * (isEarlier ? earlierWait : 1);
    const least = isEarlier ? 0 : IN_TURN_REPLIES[purpose.files.length === 0 ? "output" : "file"];
    const waitOf = (replies: number): number => Math.max(replies * share, least);
    if (purpose.files.length === 0) return age >= waitOf(purpose.fetches ? WAIT.fetched : 0);
    return held.current.every((file) => {
      const { first, last, latestRead } = this.files.get(nameOf(file))!;
      const wait = waitOf(file.access === "read" ? 0 : WAIT.written);
      if (latestRead !== held && age >= Math.max(OLD_PART.leastReplies, wait * OLD_PART.waits)) return true;
      return replies - last >= Math.max(wait, first < last ? REVISIT_REPLIES : RECENT_REPLIES);
    });
  }
}

/** One file is named by whole and by relative paths, so its use goes by their end. */
const nameOf = ({ path }: FileAccess): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

function replaces(later: Exchange, file: FileAccess, earlier: Exchange, copy: FileAccess): boolean {
  if (file.path !== copy.path || later === earlier) return false;
  if (file.access === "write") return true;
  const size = Math.max(earlier.compaction.report.originalTokens, earlier.spareTokens);
  return (
    (file.range === undefined || file.range === copy.range) &&
    later.compaction.report.originalTokens >= size * LEAST_COPY_SHARE
  );
}

/** Whether a run makes an earlier failure out of date: it is the same command, or passes with fewer restrictions. */
function repeats(run: readonly string[], earlier: readonly string[], failed: boolean): boolean {
  const isSame = run.length === earlier.length && run.every((word, at) => word === earlier[at]);
  return isSame || (!failed && run.every((word) => earlier.includes(word) || /^\.(?:\/\.\.\.)?$/.test(word)));
}
