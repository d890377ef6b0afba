/** Follows how much of a conversation a plugin lets Pith reach, for the host's status line and for `pith doctor`. */
import type { Host } from "../hosts/host.js";
import type { Obstacle } from "../hosts/obstacle.js";

export class Reach {
  private seesRequests = false;
  /** It lasts for the session: the small requests that a host makes on the side would otherwise clear it. */
  private lasting: Obstacle | undefined;
  private hasResults = false;

  constructor(private readonly host: Host) {}

  /** `isWhole` is false where the provider keeps the history. */
  sawRequest(isWhole: boolean): void {
    if (isWhole) this.seesRequests = true;
    else this.lasting ??= this.host.whenProviderKeepsHistory ?? KEPT_BY_PROVIDER;
  }

  /** A tool call follows a request, so a plugin that is shown requests has been shown one by its first result. */
  sawResult(): void {
    this.hasResults = true;
  }

  /** The plugin has found an obstacle by itself. */
  wasTold(obstacle: Obstacle): void {
    this.lasting = obstacle;
  }

  /** Before the first request or result, nothing is. */
  get isKnown(): boolean {
    return this.seesRequests || this.hasResults || this.lasting !== undefined;
  }

  get obstacle(): Obstacle | undefined {
    return this.lasting ?? (this.hasResults && !this.seesRequests ? (this.host.whenBlind ?? UNREAD) : undefined);
  }

  get status(): string | undefined {
    return this.obstacle && `new results only, because ${this.obstacle.cause}`;
  }
}

const KEPT_BY_PROVIDER: Obstacle = {
  stops: "history",
  cause: "the provider keeps the history, and a request brings only what is new",
};

const UNREAD: Obstacle = {
  stops: "history",
  cause: "Pith is shown no request that it can read",
  remedy: "use a provider with Anthropic's, OpenAI's or Gemini's API, over HTTP",
};
