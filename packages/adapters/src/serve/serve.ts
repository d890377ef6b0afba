/**
 * Serves one agent's plugin for as long as the agent runs, so that no tool call or request starts a process. Each message
 * is a line: a JSON head, a tab, and a body in the host's own form. Each reply is a line of JSON, and `{}` leaves the
 * original in place.
 */
import type { Readable, Writable } from "node:stream";
import { parseJson, type Usage } from "@pith/fixture-schema";
import type { HistoryReport } from "@pith/router-policy";
import { openPith } from "@pith/router-policy/setup";
import { LRUCache } from "lru-cache";
import { hookSetup } from "../hosts/hook.js";
import type { Env } from "../hosts/host.js";
import { latestIn } from "../hosts/latest.js";
import type { Obstacle } from "../hosts/obstacle.js";
import { type HostName, hosts } from "../hosts/table.js";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import { linesOf } from "../lines-of.js";
import { recover } from "../recovery-tool.js";
import { BytesReader, type ReadRequest } from "../requests/bytes.js";
import { type Attempt, createEditor, type RecoveryFor, type Sending } from "../requests/editor.js";
import { notesIn } from "../requests/notes.js";
import { createShrink, isCut } from "../shrink.js";
import { Changes, textEdits } from "./changes.js";
import { Reach } from "./reach.js";

const [TAB, LINE_END] = [0x09, 0x0a];
/** More requests than an agent and its sub-agents have under way. One whose answer never came is dropped in time. */
const OPEN_ATTEMPTS = 16;

/** A request that the provider has not finished answering. */
interface Open {
  attempt: Attempt;
  read: ReadRequest;
  body: Buffer;
  cannotResend: boolean;
}

const OFF = "doing nothing; run pith doctor";

export async function serveHost(
  name: HostName,
  context: { env: Env; cwd: string },
  input: Readable,
  output: Writable,
): Promise<void> {
  const host = hosts[name];
  const pith = await openPith(context);
  const setup = hookSetup(name, pith, context.env);
  const { onResult, onRequest, onFetch } = setup;
  const reader = new BytesReader();
  const edit = createEditor({
    compactor: pith.compactor,
    notes: notesIn(pith.paths.conversations),
    onResult,
    onRequest,
    origin: { host: name, project: context.cwd },
  });
  const shrink = createShrink(() => setup);
  const byCommand = setup.recovery;
  const attempts = new LRUCache<number, Open>({
    max: OPEN_ATTEMPTS,
    dispose: ({ attempt }) => attempt.count(undefined),
  });
  const changes = new Changes();
  let count = 0;
  let canFetch = true;
  const reach = new Reach(host);
  const noteLatest = latestIn(pith.paths.cache, name, "plugin");

  const recoveryFor: RecoveryFor = (hasTool) => {
    const { tool, shells } = host.recovery!;
    // A result that arrives is most likely for the agent whose request came last.
    setup.recovery = pith.config.recovery ?? (tool && hasTool(tool) ? { tool } : byCommand);
    canFetch = !shells || (tool && hasTool(tool)) || shells.some(hasTool) || pith.config.recovery !== undefined;
    return canFetch ? setup.recovery : undefined;
  };

  function offer(open: Open): Fields {
    const { report } = open.attempt;
    attempts.set(++count, open);
    const status = reach.status ?? statusOf(report);
    return { attempt: count, conversation: report.conversation, status, isReduced: reach.status && true };
  }

  const handlers: Record<string, (head: Fields, body: Buffer) => Promise<unknown>> = {
    async request({ url, same, until, missed, cannotResend }, sent) {
      const body = changes.bodyOf(sent, same);
      const read = reader.read(body, String(url));
      if (read) reach.sawRequest(!read.request.isPartial);
      const sending = { recoveryFor, until, missed, cannotResend } as Sending;
      // Without the calls, every result would stay exact. The plugin then has them folded as they arrive.
      const attempt =
        read && !read.request.isPartial ? await edit(read.request, sending).catch(() => undefined) : undefined;
      const edits = changes.editsOf(attempt ? read!.editsOf(attempt.changes) : [], body);
      if (attempt) return { ...offer({ attempt, read: read!, body, cannotResend: cannotResend === true }), ...edits };
      return read && !read.request.isPartial && { hasFailed: true };
    },

    async settle({ attempt: key, status, message, cannotResend }) {
      const open = attempts.get(Number(key));
      const next = await open?.attempt.settle(Number(status), stringOf(message));
      if (!open || !next) return undefined;
      // The host shows the refusal, and the user's next try is the next attempt.
      if (open.cannotResend || cannotResend) await next.adopt();
      return { ...offer({ ...open, attempt: next }), edits: textEdits(open.read.editsOf(next.changes), open.body) };
    },

    async count({ attempt: key, usage }) {
      await attempts.get(Number(key))?.attempt.count(usage as Usage);
      attempts.delete(Number(key));
    },

    result: ({ onlyIfCut }, body) =>
      host.answer(
        fieldsOf(parseJson(String(body), "the payload")),
        async (result) => {
          return !onlyIfCut || (isCut(result) && canFetch) ? shrink(result) : undefined;
        },
        context.env,
      ),

    async state({ hasResult, obstacle }) {
      if (hasResult) reach.sawResult();
      if (obstacle) reach.wasTold(obstacle as Obstacle);
      const { profile = "full", retireOldResults = true } = pith.config;
      const isOn = profile !== "off" && !pith.problem;
      return { isOn, retires: isOn && profile === "full" && retireOldResults, status: isOn ? reach.status : OFF };
    },

    show: async (_, body) => ({
      text: await recover(pith.store, String(body), onFetch).catch((error: Error) => error.message),
    }),
  };

  async function answer(line: Buffer): Promise<void> {
    const tab = line.indexOf(TAB);
    const head = fieldsOf(parseJson(line.toString("utf8", 0, tab), "the message"));
    const reply = await handlers[String(head.kind)]?.(head, line.subarray(tab + 1, -1)).catch(() => undefined);
    // A plugin that 0.1 installed does not say whether it waits, and a reply too many would go to its next request.
    if (head.kind !== "count" && (head.kind !== "settle" || (head.waits ?? head.status === 400)))
      output.write(`${JSON.stringify(reply || {})}\n`);
    if (head.kind === "result") reach.sawResult();
    if (reach.isKnown && !context.env.PITH_DOCTOR) noteLatest(reach.obstacle);
  }

  // A plugin that dies while it writes leaves a message without its end.
  for await (const lines of linesOf(input)) for (const line of lines) if (line.at(-1) === LINE_END) await answer(line);
  attempts.clear();
  await pith.store.close?.();
}

function statusOf({ tokens, foldedTokens, retiredTokens }: HistoryReport): string | undefined {
  const saved = foldedTokens + retiredTokens;
  if (saved < 1000) return undefined;
  return `saving ${Math.round(saved / 1000)}k tokens a request, ${Math.round((100 * saved) / (saved + tokens))}% of the history`;
}
