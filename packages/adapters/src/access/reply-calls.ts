/** Collects the arguments of the calls in a reply, whole or event by event, whichever API or framework it is from. */

const ARGUMENTS = /^(?:input|args|arguments|partial_json)$/;
/** Past where any API has a call. */
const DEEPEST = 8;

export class ReplyCalls {
  private readonly objects: unknown[] = [];
  /** A call's JSON may come in pieces, which follow the event that names the tool. */
  private readonly texts: string[] = [""];
  private readonly seen = new WeakSet<object>();

  take(value: unknown, depth = 0): void {
    if (typeof value !== "object" || value === null || depth > DEEPEST || ArrayBuffer.isView(value)) return;
    if (this.seen.has(value)) return;
    this.seen.add(value);
    const { name, toolName } = value as Record<string, unknown>;
    if (name || toolName) this.texts.push("");
    for (const [key, member] of Object.entries(value)) {
      // The AI SDK puts the request beside its reply.
      if (key === "request") continue;
      if (!ARGUMENTS.test(key)) this.take(member, depth + 1);
      else if (typeof member === "string") this.texts[this.texts.length - 1] += member;
      else this.objects.push(member);
    }
  }

  /** For the JSON of a reply or an event. What is no JSON holds no call. */
  readonly takeJson = (json: string): void => {
    if (/"(?:name|arguments|partial_json)"/.test(json)) this.take(parsed(json));
  };

  get arguments(): unknown[] {
    return [...this.objects, ...this.texts.map(parsed)];
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

/** Every text in a call's arguments. */
export function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  return Object.values(value).flatMap((member) => stringsIn(member, depth + 1));
}
