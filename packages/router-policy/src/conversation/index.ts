import type { ToolExecution } from "@pith/fixture-schema";
import type { Compact } from "../compact.js";
import type { Compactor } from "../compactor-type.js";
import type { CompactorOptions, Conversation } from "../types.js";
import { type Enter, enterWith } from "./enter.js";
import { HistoryEditor } from "./history.js";
import type { Shown } from "./repeats.js";

interface Conversations extends Pick<Compactor, "editHistory" | "followHistory"> {
  conversation(): Conversation<ToolExecution>;
}

/** The parts of a compactor that know what came before a result. */
export function conversationsOf(compact: Compact, options: CompactorOptions): Conversations {
  const enter = enterWith(compact, options);
  const { editHistory, followHistory } = new HistoryEditor(enter, options);
  return { conversation: () => createConversation(enter), editHistory, followHistory };
}

function createConversation(enter: Enter): Conversation<ToolExecution> {
  // Calls that overlap take turns in the order made, so that no view depends on which store write ends first.
  let context: Promise<readonly Shown[]> = Promise.resolve([]);
  return {
    async compact(input, options) {
      const before = context;
      const entered = before.then((earlier) => enter(input, options, earlier));
      context = entered.then(
        async ({ name, keys }) => [...(await before), { name, keys }],
        () => before,
      );
      return (await entered).compaction;
    },
    forget() {
      context = Promise.resolve([]);
    },
  };
}
