/**
 * What a plugin sends when Pith is slow or dead: the edits of the conversation's last request again, with the new part as
 * it came. Their places have moved, since hosts move cache marks and rewrite their prompts. So each is looked for by the
 * text that it replaced, and by what stood just before that.
 */
import type { TextEdit } from "../../serve/changes.js";

/** An agent and its sub-agents. */
const CONVERSATIONS = 16;
/** The characters before an edit that have to be there too. A call's id is among them, and before the first, the call. */
const LEAD = { first: 400, other: 48 };
/** How far an edit may have moved from where the one before it lets us expect it. */
const REACH = 1 << 18;

export class LastEdits {
  /** How many requests have gone without Pith. */
  missed = 0;
  /** Oldest first. */
  private readonly last = new Map<string, { body: string; edits: readonly TextEdit[] }>();

  remember(conversation: string, body: string, edits: readonly TextEdit[]): void {
    this.last.delete(conversation);
    this.last.set(conversation, { body, edits });
    if (this.last.size > CONVERSATIONS) this.last.delete(this.last.keys().next().value!);
  }

  again(body: string): TextEdit[] {
    this.missed++;
    let best: TextEdit[] = [];
    for (const last of this.last.values()) {
      const found = findAgain(last.body, last.edits, body);
      if (found.length >= best.length) best = found;
    }
    return best;
  }
}

function findAgain(old: string, edits: readonly TextEdit[], body: string): TextEdit[] {
  const found: TextEdit[] = [];
  let [shift, done] = [0, 0];
  // What comes before the first message is no part of the history.
  const opening = Math.max(0, old.indexOf('"role"'));
  // A cache mark is for one request alone.
  for (const [start, end, json] of edits.filter(([start, end]) => start < end)) {
    const lead = Math.min(Math.max(0, start - opening), found.length === 0 ? LEAD.first : LEAD.other);
    const sought = old.slice(start - lead, end);
    const expected = start - lead + shift;
    const from = Math.max(done - lead, expected - REACH, 0);
    const within = body.startsWith(sought, expected)
      ? expected - from
      : body.slice(from, expected + sought.length + REACH).indexOf(sought);
    // A host may have dropped reasoning, or gone back to an earlier point. Without the first text, this is another conversation.
    if (within < 0 && found.length === 0 && json !== "") return [];
    if (within < 0) continue;
    shift = from + within + lead - start;
    done = end + shift;
    found.push([start + shift, done, json]);
  }
  return found;
}
