/** What keeps Pith from doing all that it could in a host. It imports nothing, so a host's plugin can hold a copy. */
export interface Obstacle {
  /**
   * - `history`: no repeat is folded and nothing is retired, though the plugin may still fold what is new.
   * - `plugin`: the plugin does not run at all.
   * - `hook`: the hook does not run, or cannot replace a result.
   * - `all`: neither does anything.
   */
  stops: "history" | "plugin" | "hook" | "all";
  /** Follows "because". It holds no output, prompt or argument. */
  cause: string;
  /** What the user can do, if anything. */
  remedy?: string | undefined;
  /** It is the usual state of the client's hook, and worth a word only where Pith has no other way in. */
  isInherent?: boolean;
}

/** The cause and the remedy, as the end of a sentence. */
export const explain = ({ cause, remedy }: Obstacle): string => (remedy ? `${cause}; ${remedy}` : cause);
