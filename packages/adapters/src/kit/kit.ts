/** What every agent loop needs of Pith. The bindings only put these parts into the shapes that an SDK takes. */
import { MemoryStore, type Store } from "@pith/ccr-cache";
import { FormatError } from "@pith/fixture-schema";
import { type Compactor, type CompactorOptions, createCompactor, reportFault } from "@pith/router-policy";
import type { Conversation } from "../access/conversation.js";
import { guardEditor, handOn, storeFor } from "../access/guard.js";
import { Readers } from "../access/readers.js";
import { RECOVERY, type RecoveryDeclaration } from "../recovery-declaration.js";
import { RECOVERY_TOOL, recover } from "../recovery-tool.js";
import { anthropicMessages } from "../requests/apis/anthropic.js";
import { gemini } from "../requests/apis/gemini.js";
import { chatCompletions, responses } from "../requests/apis/openai.js";
import { BytesReader } from "../requests/bytes.js";
import { createEditor } from "../requests/editor.js";
import { readObjects, withChanges } from "../requests/objects.js";
import { createShrink } from "../shrink.js";
import { type Fetch, wrapFetch } from "./fetch.js";
import { type Plan, sendAttempts } from "./send.js";
import { type ServerOptions, serverOptionsOf } from "./server-options.js";
import { textsIn } from "./texts-in.js";

export interface KitOptions extends Omit<CompactorOptions, "store">, ServerOptions {
  /** Default: a new `MemoryStore`. Give a lasting one if views outlive this process. */
  store?: Store;
  /** Tools whose results are left alone. Those that read files need not be named. */
  exact?: readonly string[];
}

export interface RecoveryTool extends RecoveryDeclaration {
  /** `pith_retrieve`, unless `recovery.tool` names another. */
  name: string;
  /** Takes the model's arguments, or their JSON. Never rejects: what went wrong is the answer. */
  run(input: unknown): Promise<string>;
}

/** The call that a result answers. Its name and arguments tell a read, which stays exact, from a run. */
export interface ResultCall {
  tool: string;
  args: unknown;
  /** Needed only if the result does not hold it. */
  exitCode?: number | null | undefined;
  /** Never give a text in place of JSON data. */
  keepShape?: boolean;
}

const APIS = { anthropic: anthropicMessages, "openai-chat": chatCompletions, "openai-responses": responses, gemini };

export type Api = keyof typeof APIS;

export interface Kit {
  /** To offer to the model. */
  tool: RecoveryTool;
  /**
   * What the model is to read of one result of any shape. Texts within it are replaced by their views, and JSON data
   * becomes a text if that is smaller. The result itself is not changed. Never rejects.
   */
  result<Result>(result: Result, call: ResultCall): Promise<Result | string>;
  /** The request to send in place of this one, which is to hold the whole history as it happened. */
  history<Request extends object>(api: Api, request: Request): Promise<Request>;
  /** Also sends it, and again with other edits if the provider refuses it for a cause that Pith can mend. */
  history<Request extends object, Answer>(
    api: Api,
    request: Request,
    send: (request: Request) => PromiseLike<Answer>,
  ): Promise<Answer>;
  /** A `fetch` that edits the history in each request to a model, and passes on all else. */
  fetch: Fetch;
  /** The same around a `fetch` of your own. */
  wrapFetch(fetch: Fetch): Fetch;
  compactor: Compactor;
  store: Store;
}

/** Throws a `FormatError` for a wrong option. */
export const createKit = (options?: KitOptions): Kit => openKit(options).kit;

/** What a binding needs if it is shown a framework's own messages. */
export interface OpenKit {
  kit: Kit;
  plan: Plan;
  /** The tool's `run`, for a call whose conversation may be known. */
  runIn(conversation: Conversation | undefined, input: unknown): Promise<string>;
  /** To be told the arguments of another tool's call, where Pith does not see the model's reply. */
  handOn(conversation: Conversation, args: unknown): Promise<void>;
}

export function openKit(options: KitOptions = {}): OpenKit {
  const { scopeOf, onResult, onRequest, rest } = serverOptionsOf(options, "createKit");
  const { store = new MemoryStore(), exact = [], recovery: given, ...settings } = rest;
  if (!Array.isArray(exact)) throw new FormatError("createKit", "exact", "must be a list of tools' names");
  const recovery = given ?? { tool: RECOVERY_TOOL };
  const compactor = createCompactor({ ...settings, store, recovery });
  const name = "tool" in recovery ? recovery.tool : RECOVERY_TOOL;
  const readers = new Readers(store, (fault) => reportFault(settings, fault));
  const edit = guardEditor(createEditor({ compactor, exact, onResult, onRequest }), readers);
  const reader = new BytesReader();
  const plan: Plan = async (read, isOffered = false) => {
    const recoveryFor = isOffered ? () => recovery : undefined;
    try {
      const request = read();
      return request && (await edit(request, { recoveryFor, scope: scopeOf() }));
    } catch (error) {
      return void reportFault(settings, error);
    }
  };

  async function result<Result>(value: Result, { keepShape, ...call }: ResultCall): Promise<Result | string> {
    if (exact.includes(call.tool)) return value;
    const { texts, fill } = textsIn(value, keepShape);
    const [scope, views, ids] = [scopeOf(), [] as string[], [] as string[]];
    const shrink = createShrink(() => ({
      compactor,
      onResult(view) {
        if (view.id) ids.push(view.id);
        onResult?.(view);
      },
    }));
    for (const { text, exitCode = call.exitCode ?? undefined } of texts)
      views.push((await shrink({ ...call, tool: call.tool ?? "", exitCode, output: text })) ?? text);
    await readers.note(ids, "view", scope);
    return fill(views) as Result | string;
  }

  async function history(api: Api, request: object, send?: (request: object) => unknown): Promise<unknown> {
    if (!Object.hasOwn(APIS, api)) throw new FormatError("history", "api", `must be ${Object.keys(APIS).join(", ")}`);
    // A request that lists no tools here may be given them later.
    const attempt = await plan(() => readObjects(request, APIS[api]), !("tools" in request));
    if (!send) return withChanges(request, attempt?.changes ?? []);
    return sendAttempts(attempt, (changes) => send(withChanges(request, changes)));
  }

  const runIn: OpenKit["runIn"] = (conversation, input) =>
    recover(
      storeFor(store, readers, () => ({ scope: scopeOf(), conversation })),
      input,
    ).catch(({ message }) => message);

  const kit: Kit = {
    tool: { name, ...structuredClone(RECOVERY), run: (input) => runIn(undefined, input) },
    result: (value, call) =>
      result(value, { ...call }).catch((error) => {
        reportFault(settings, error);
        return value;
      }),
    history: history as Kit["history"],
    fetch: wrapFetch((input, init) => fetch(input, init), plan, reader),
    wrapFetch: (inner) => wrapFetch(inner, plan, reader),
    compactor,
    store,
  };
  return {
    kit,
    plan,
    runIn,
    handOn: (conversation, args) => handOn(args, readers, { conversation }),
  };
}
