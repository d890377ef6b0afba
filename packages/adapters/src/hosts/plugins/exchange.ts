/**
 * The plugin's side of `pith serve`: send a history, get edits back, and tell how the provider answered. A plugin is one
 * bundled file that loads nothing of Pith's, so it outlasts a Pith that is moved. Nothing here throws or uses Node's
 * own API, which Claude Code's mods lack. Without a reply, a result stays as it is and a history keeps its last edits.
 */
import type { Usage } from "@pith/fixture-schema";
import type { Fields } from "../../json-value.js";
import { isRefused } from "../../requests/refusal.js";
import type { TextEdit } from "../../serve/changes.js";
import type { Obstacle } from "../obstacle.js";
import { LastEdits } from "./last-edits.js";
import { sharedEnds } from "./shared-ends.js";

/** How a host lets a plugin run `pith serve`. */
export interface System<Server> {
  open(): Promise<Server>;
  write(server: Server, line: string): Promise<void>;
  /** The next line. Rejects if the server has ended. */
  read(server: Server): Promise<string>;
  kill(server: Server): Promise<void>;
  /** Calls `giveUp` after `ms` or a few seconds more, unless the function that it returns is called first. */
  deadline(ms: number, giveUp: () => void): () => void;
}

/** One way to send a request. */
export interface Offer {
  /** Absent if Pith has not answered, and these are its last edits. */
  attempt?: number;
  conversation?: string;
  edits: TextEdit[];
  /** For the host's status line. */
  status?: string;
  /** Other requests of this session cannot be edited, so results are still to be folded as they arrive. */
  isReduced?: boolean;
}

export interface State {
  /** False if the user's config turns Pith off, or cannot be read. */
  isOn: boolean;
  retires: boolean;
  /** For the host's status line, where Pith does less than it could. */
  status?: string;
}

export interface Pith {
  /** Starts the server, if it is not running. Resolves to whether the host could. */
  start(): Promise<boolean>;
  /** Resolves to an offer of edits, if Pith knows the request's API. With `cannotResend`, the host shows any refusal. */
  request(url: string, body: string, cannotResend?: boolean): Promise<Offer | undefined>;
  /** After a refusal, resolves to the offer to send in its place. For a host that cannot, Pith keeps it for the next try. */
  settle(offer: Offer, status: number | undefined, message?: string): Promise<Offer | undefined>;
  /** Tells what the reply says that the request cost. */
  count(offer: Offer, usage: Usage | undefined): Promise<unknown>;
  /** Where Pith sees requests, it folds a result there, and on arrival only one that the host cuts. */
  result(payload: unknown, onlyIfCut: boolean): Promise<Fields | undefined>;
  show(args: unknown): Promise<string>;
  /** Tells Pith what only the plugin knows: that a tool has been called, or what keeps it from the history. */
  state(news?: { hasResult?: boolean; obstacle?: Obstacle }): Promise<State | undefined>;
}

export const TIMEOUT_MS = 4000;
/** A request may have grown by megabytes that are all new to Pith, as after a resume, and gets this much more time for them. */
const CHARS_PER_MS = 400;
/** Pith records no request that it could not answer by this long before the plugin gives up. */
const MARGIN_MS = 500;
/** A Pith that has failed so often in a row is asked only now and then. */
const FAULTS = { most: 4, askedEvery: 16 };
const NO_ANSWER = "does not answer; the history keeps its last edits";

/** A running server, with the latest request that it was sent and its edits for that. */
interface Line<Server> {
  server: Server;
  body: string;
  edits: TextEdit[];
}

export class Exchange<Server> {
  private line: Promise<Line<Server>> | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private faults = 0;
  private readonly lastEdits = new LastEdits();
  /** The body of each offer that Pith has made. */
  private readonly bodies = new WeakMap<Offer, string>();
  private latest = "";

  /** Claude Code gives each call of a hook a system of its own. All of them reach the same server. */
  over(system: System<Server>): Pith {
    const tell = (head: Fields, body: string, waits = true): Promise<Fields | undefined> =>
      this.ask(system, waits, TIMEOUT_MS, ({ server }) => send(system, server, head, body, waits));
    return {
      start: () => this.open(system).then(Boolean, () => false),
      request: (url, body, cannotResend) => this.request(system, { kind: "request", url, cannotResend }, body),
      settle: async (offer, status, message) => {
        const { attempt } = offer;
        const waits = isRefused(status);
        const next = attempt && offerOf(await tell({ kind: "settle", attempt, status, message, waits }, "", waits));
        return next ? this.remember(next, this.bodies.get(offer)!) : undefined;
      },
      count: async ({ attempt }, usage) => attempt && tell({ kind: "count", attempt, usage }, "", false),
      result: (payload, onlyIfCut) => tell({ kind: "result", onlyIfCut }, JSON.stringify(payload)),
      state: (news) => tell({ kind: "state", ...news }, "") as Promise<State | undefined>,
      async show(args) {
        const text = (await tell({ kind: "show" }, JSON.stringify(args)))?.text;
        return typeof text === "string" ? text : "Pith does not answer. Run the command or read the file again.";
      },
    };
  }

  /** Hands the server to `end`, once all that was asked of it is answered. */
  close(end: (server: Server) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      const { line } = this;
      this.line = undefined;
      await line?.then(({ server }) => end(server)).catch(() => {});
    });
  }

  private async request(system: System<Server>, head: Fields, whole: string): Promise<Offer | undefined> {
    // At its default address Claude Code ends a body with padding, which is different each time and is never edited.
    const body = whole.trimEnd();
    const ms = TIMEOUT_MS + Math.max(0, body.length - this.latest.length) / CHARS_PER_MS;
    const reply = await this.ask(system, true, ms, (line, until) =>
      sendRequest(system, line, { ...head, until, missed: this.lastEdits.missed }, body),
    );
    const offer = offerOf(reply);
    if (offer) return this.remember(offer, body);
    if (reply && !reply.hasFailed) return undefined;
    const edits = this.lastEdits.again(body);
    return edits.length > 0 ? { edits, status: NO_ANSWER } : undefined;
  }

  private remember(offer: Offer, body: string): Offer {
    this.bodies.set(offer, body);
    this.latest = body;
    if (offer.conversation) this.lastEdits.remember(offer.conversation, body, offer.edits);
    return offer;
  }

  private async open(system: System<Server>): Promise<Line<Server>> {
    this.line ??= system.open().then((server) => ({ server, body: "", edits: [] }));
    return this.line;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done;
    return done;
  }

  /** A Pith that has died is started again. One that is late is not waited for twice. */
  private ask(
    system: System<Server>,
    waits: boolean,
    ms: number,
    talk: (line: Line<Server>, until: number) => Promise<Fields | undefined>,
  ): Promise<Fields | undefined> {
    return this.inTurn(async () => {
      if (this.faults >= FAULTS.most && ++this.faults % FAULTS.askedEvery !== 0) return undefined;
      const until = Date.now() + ms - MARGIN_MS;
      for (let tries = 0, isLate = false; tries < 2 && !isLate; tries++) {
        let cancel: (() => void) | undefined;
        try {
          const late = new Promise<never>((_, reject) => {
            cancel = system.deadline(ms, () => {
              isLate = true;
              reject(new Error("Pith is late"));
            });
          });
          const reply = await Promise.race([this.open(system).then((line) => talk(line, until)), late]);
          if (waits) this.faults = 0;
          return reply;
        } catch {
          this.faults++;
          this.line?.then(({ server }) => system.kill(server)).catch(() => {});
          this.line = undefined;
        } finally {
          cancel?.();
        }
      }
      return undefined;
    });
  }
}

/** A body with an offer's edits made. */
export function edited(body: string, { edits }: Offer): string {
  let text = "";
  let at = 0;
  for (const [start, end, json] of edits) {
    text += body.slice(at, start) + json;
    at = end;
  }
  return text + body.slice(at);
}

const offerOf = (reply: Fields | undefined): Offer | undefined =>
  Array.isArray(reply?.edits) ? (reply as unknown as Offer) : undefined;

async function send<Server>(
  system: System<Server>,
  server: Server,
  head: Fields,
  body: string,
  waits: boolean,
): Promise<Fields | undefined> {
  await system.write(server, `${JSON.stringify(head)}\t${body}\n`);
  return waits ? JSON.parse(await system.read(server)) : undefined;
}

/** A request is mostly the one before it, and so are its edits. Only what differs crosses the pipe. */
async function sendRequest<Server>(
  system: System<Server>,
  line: Line<Server>,
  head: Fields,
  body: string,
): Promise<Fields | undefined> {
  // A message is one line, and in JSON a line break is as good as a space, so every place in the body stays true.
  const [opening, ending] = sharedEnds(body, line.body);
  const middle = body.slice(opening, body.length - ending).replaceAll("\n", " ");
  const reply = await send(system, line.server, { ...head, same: [opening, ending] }, middle, true);
  const offer = offerOf(reply);
  line.body = body;
  line.edits = offer ? [...line.edits.slice(0, Number(reply!.sameEdits)), ...offer.edits] : [];
  return offer ? { ...reply, edits: line.edits } : reply;
}
