/** Follows what the agent is working from: which copy of a file is its latest, which failures are open, where its work began. */
import type { FileAccess } from "../call/trace.js";
import type { Context, Held } from "./context.js";
import { isSameFile } from "./rereads.js";

/** A later read that is much shorter is an error, a host's cut or its note that nothing has changed, and not a copy. */
const LEAST_COPY_SHARE = 0.5;

interface FileUse {
  path: string;
  usedAt: number;
  editedAt: number;
  /** The results that hold a part of it, and that no later copy has replaced. */
  copies: { held: Held; file: FileAccess }[];
}

export class WorkingSet {
  /** The results that a batch could take, or that hold others in place. */
  live: Held[] = [];
  /** The latest `git status`, if it shows changes. */
  status: Held | undefined;
  /** The step with which the last piece of work ended: a turn, or a commit. */
  workFrom = -1;
  /** The step with which the last turn ended. */
  turnFrom = -1;
  /** The step that last wrote or proposed a whole plan. */
  planFrom = -1;
  /** By base name. */
  private readonly files = new Map<string, FileUse[]>();
  private readonly replaced = new Set<FileAccess>();
  private failures: Held[] = [];
  private results = 0;
  private steps = 0;

  /** Takes in what the context has gained and lost. */
  follow({ results, steps, latest }: Context): void {
    for (const held of results.slice(this.results)) this.add(held);
    this.results = results.length;
    for (; this.steps <= latest; this.steps++) if (steps.list[this.steps]!.endsTurn) this.turnFrom = this.steps;
    this.workFrom = Math.max(this.workFrom, this.turnFrom);
    this.live = this.live.filter(({ isSettled }) => !isSettled);
  }

  currentFilesOf({ record }: Held): FileAccess[] {
    return record.purpose.files?.filter((file) => !this.replaced.has(file)) ?? [];
  }

  usedAt(file: FileAccess): number {
    return Math.max(...this.usesOf(file).map(({ usedAt }) => usedAt));
  }

  editedAt(file: FileAccess): number {
    return Math.max(...this.usesOf(file).map(({ editedAt }) => editedAt));
  }

  isOpenFailure(held: Held): boolean {
    return this.failures.includes(held);
  }

  private add(held: Held): void {
    const { purpose, spare, sources } = held.record;
    const isLive = !held.isSettled && (spare > 0 || sources !== undefined);
    if (isLive) this.live.push(held);
    for (const file of purpose.files ?? []) this.use(file, held, isLive);
    if (purpose.finishes === "commit") [this.workFrom, this.status] = [held.step, undefined];
    // A short word of approval has no plan in it, and is about the one that was written before.
    const isWhole = purpose.files?.some(({ access }) => access === "write") ?? spare > (held.record.framing ?? 0);
    if (purpose.lasts === "plan" && isWhole && !purpose.failed) this.planFrom = held.step;
    if (purpose.lasts === "status") this.status = held;
    const { run, failed = false } = purpose;
    if (!run) return;
    this.failures = this.failures.filter((old) => !old.isSettled && !repeats(run, old.record.purpose.run!, failed));
    if (failed && isLive) this.failures.push(held);
  }

  private use(file: FileAccess, held: Held, isLive: boolean): void {
    const name = baseOf(file);
    const namesakes = this.files.get(name) ?? this.files.set(name, []).get(name)!;
    let use = namesakes.find(({ path }) => path === file.path);
    if (!use) {
      use = { path: file.path, usedAt: -1, editedAt: -Infinity, copies: [] };
      namesakes.push(use);
    }
    use.usedAt = held.step;
    if (file.access !== "read") use.editedAt = held.step;
    if (file.access !== "edit" && !held.record.purpose.failed) {
      for (const old of use.copies) if (replaces(held, file, old.held, old.file)) this.replaced.add(old.file);
      use.copies = use.copies.filter((old) => !this.replaced.has(old.file) && !old.held.isSettled);
    }
    if (isLive) use.copies.push({ held, file });
  }

  private usesOf(file: FileAccess): FileUse[] {
    return this.files.get(baseOf(file))!.filter((use) => isSameFile(use, file));
  }
}

const baseOf = ({ path }: FileAccess): string => path.slice(path.lastIndexOf("/") + 1);

function replaces(later: Held, file: FileAccess, earlier: Held, copy: FileAccess): boolean {
  if (later === earlier) return false;
  if (file.access === "write") return true;
  const size = Math.max(earlier.record.was, earlier.record.spare);
  return (file.range === undefined || file.range === copy.range) && later.record.was >= size * LEAST_COPY_SHARE;
}

/** Whether a run makes an earlier failure out of date: it is the same command, or passes with fewer restrictions. */
function repeats(run: readonly string[], earlier: readonly string[], failed: boolean): boolean {
  const isSame = run.length === earlier.length && run.every((word, at) => word === earlier[at]);
  return isSame || (!failed && run.every((word) => earlier.includes(word) || /^\.(?:\/\.\.\.)?$/.test(word)));
}
