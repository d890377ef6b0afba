/** The options for a program that serves many people: who a request is for, and what Pith did to it. */
import { FormatError } from "@pith/fixture-schema";
import { type Compaction, type CompactorOptions, reportFault } from "@pith/router-policy";
import type { EditorOptions } from "../requests/editor.js";

export interface ServerOptions extends Pick<EditorOptions, "onRequest"> {
  /**
   * Whom a request is for, such as a user's id. A function is called at each request, result and fetch. A fetch then
   * reaches only what was shown in the same scope. Default: only what was shown to the same conversation.
   */
  scope?: string | (() => string | undefined);
  /** Called once for each result: by `result`, or in the request that first brings it. */
  onResult?: (view: Pick<Compaction, "report" | "id">) => void;
}

interface Checked<Options> extends Pick<ServerOptions, "onResult" | "onRequest"> {
  scopeOf(): string | undefined;
  rest: Omit<Options, keyof ServerOptions>;
}

/** Throws a `FormatError` for a wrong one. A listener's failure goes to `onError`, and changes no request. */
export function serverOptionsOf<Options extends ServerOptions & Pick<CompactorOptions, "onError">>(
  options: Options,
  source: string,
): Checked<Options> {
  const { scope, onResult, onRequest, ...rest } = options;
  function checked(name: unknown): string | undefined {
    if (name === undefined || (typeof name === "string" && name !== "")) return name;
    throw new FormatError(source, "scope", "must be a text that is not empty, or a function that gives one");
  }
  function safe<Told extends unknown[]>(key: string, listener: ((...told: Told) => void) | undefined) {
    if (listener === undefined) return undefined;
    if (typeof listener !== "function") throw new FormatError(source, key, "must be a function");
    const tell = async (...told: Told): Promise<void> => listener(...told);
    return (...told: Told): void => void tell(...told).catch((fault) => reportFault(options, fault));
  }
  if (typeof scope !== "function") checked(scope);
  const tellResult = safe("onResult", onResult);
  return {
    scopeOf: () => checked(typeof scope === "function" ? scope() : scope),
    // It is given whole views, and a listener may send all that it gets to a log.
    onResult: tellResult && (({ report, id }) => tellResult({ report, ...(id && { id }) })),
    onRequest: safe("onRequest", onRequest),
    rest,
  };
}
