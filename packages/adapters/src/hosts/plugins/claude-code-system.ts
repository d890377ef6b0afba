/** `pith serve` as a child of Claude Code, which gives a mod no Node API. */
import type { Engine, Token } from "./claude-code-api.js";
import type { System } from "./exchange.js";
import { installed } from "./installed.js";
import { opensPair } from "./shared-ends.js";

/** The host takes 4 MiB in one write. */
const PIECE_CHARS = 1_000_000;
/** How often the timer looks at an exchange. */
const ROUND_MS = 2000;

/** One timer watches over many exchanges, because setting one for each would cost as much as the exchange. */
export interface Watch {
  isRunning: boolean;
  waiting?: { until: number; giveUp(): void } | undefined;
}

export function systemOf($: Engine, watch: Watch): System<Token> {
  function keepWatch(): void {
    watch.isRunning = true;
    $.clock.after(ROUND_MS, () => {
      watch.isRunning = false;
      if (watch.waiting && Date.now() >= watch.waiting.until) watch.waiting.giveUp();
      else if (watch.waiting) keepWatch();
    });
  }

  return {
    open: async () => (await $.process.open({ argv: ["sh", "-c", installed().serve] })).token,
    async write(token, line) {
      for (let from = 0, to: number; from < line.length; from = to) {
        to = from + PIECE_CHARS + Number(opensPair(line, from + PIECE_CHARS - 1));
        await $.process.send({ token, text: line.slice(from, to) });
      }
    },
    async read(token) {
      let line = "";
      while (!line.endsWith("\n")) {
        const piece = await $.process.read({ token });
        if (piece.exit) throw new Error("Pith has ended");
        if (piece.stream === "stdout") line += piece.text;
      }
      return line;
    },
    kill: async (token) => void (await $.process.close({ token })),
    deadline(ms, giveUp) {
      watch.waiting = { until: Date.now() + ms, giveUp };
      if (!watch.isRunning) keepWatch();
      return () => {
        watch.waiting = undefined;
      };
    },
  };
}
