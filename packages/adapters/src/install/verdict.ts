/** How much Pith does in a host, given all that stands in its way there. */
import { explain, type Obstacle } from "../hosts/obstacle.js";
import type { Layout } from "./layout.js";

export interface Verdict {
  reach: "history" | "new-results" | "nothing";
  /** One line, with the cause and the remedy. */
  text: string;
  /** Those two alone, unless Pith gets the history. */
  cause?: string;
  /** The new results come by the hook alone, which cannot replace them all. */
  isHookOnly?: boolean;
}

export function verdictOf({ host, isRelayed }: Layout, obstacles: readonly Obstacle[]): Verdict {
  const first = (...kinds: Obstacle["stops"][]): Obstacle | undefined =>
    obstacles.find(({ stops }) => stops === "all") ?? obstacles.find(({ stops }) => kinds.includes(stops));
  const ofHistory = first("plugin", "history");
  if (!ofHistory) return { reach: "history", text: "history and new results" };

  const [ofPlugin, ofHook] = [first("plugin"), first("hook")];
  const pluginFolds = host.plugin !== undefined && !isRelayed && !ofPlugin;
  const hookFolds = (host.hook !== undefined || !host.plugin) && !ofHook;
  if (pluginFolds || hookFolds) {
    return {
      reach: "new-results",
      cause: explain(ofHistory),
      isHookOnly: ofPlugin !== undefined,
      text: `new results only (about 1% of a Claude bill), because ${explain(ofHistory)}`,
    };
  }
  const causes = new Set([ofPlugin ?? ofHistory, ofHook].flatMap((obstacle) => (obstacle ? explain(obstacle) : [])));
  const cause = [...causes].join(". Also, ");
  return { reach: "nothing", cause, text: `nothing, because ${cause}` };
}
