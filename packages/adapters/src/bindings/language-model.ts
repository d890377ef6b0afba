/** The AI SDK's interface to a provider's model, in versions 2 to 4. Mastra calls its models through it too. */
import { type Conversation, conversationOf, hasFooter } from "../access/conversation.js";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import { type Reading, reasoningOf, resultTexts, sendMessages } from "../kit/messages.js";
import type { Plan } from "../kit/send.js";
import { type Texts, textsIn } from "../kit/texts-in.js";
import { type CallItem, EMPTY_REPLY, type ResultItem, Speech } from "../requests/items.js";
import { ValueNode } from "../requests/node.js";

interface CallOptions {
  prompt: Fields[];
  tools?: { name: string; type: string }[];
  providerOptions?: Fields;
}

/** The same model, which is sent the edited history. */
export function modelWith<Model extends object>(model: Model, plan: Plan): Model {
  return new Proxy(model, {
    get(target, key) {
      // Called on the model itself, which may have private fields.
      const member = Reflect.get(target, key);
      if (typeof member !== "function" || key === "constructor") return member;
      if (key !== "doGenerate" && key !== "doStream") return member.bind(target);
      return (options: CallOptions) => {
        const { prompt, tools = [], providerOptions } = options;
        const ofProviders = new Set(tools.filter(({ type }) => type !== "function").map(({ name }) => name));
        const request = {
          model: stringOf(fieldsOf(target).modelId),
          messages: prompt,
          tools,
          settings: [providerOptions, ...prompt.map((message) => message.providerOptions)],
        };
        const read = (message: Fields): Reading<Fields> => readingOf(message, ofProviders);
        return sendMessages(plan, request, read, (edited) => member.call(target, { ...options, prompt: edited }));
      };
    },
  });
}

/** The texts of what `toModelOutput` gives. The result of a tool that a provider defines has to keep its shape. */
function textsOfOutput(output: unknown, keepShape: boolean): Texts {
  const { type, value } = fieldsOf(output);
  if (!/^(?:error-)?(?:text|json)$|^content$/.test(String(type))) return { texts: [], fill: () => output };
  const { texts, fill } = textsIn(value, keepShape || type === "content");
  return {
    texts,
    fill(views) {
      const filled = fill(views);
      if (filled === value) return output;
      const kind = typeof filled === "string" ? String(type).replace("json", "text") : type;
      return { ...fieldsOf(output), type: kind, value: filled };
    },
  };
}

/** For the messages that a tool is given with its call. They are the model's, but that a content may be a text. */
export const conversationIn = (messages: readonly unknown[]): Conversation => ({
  ...conversationOf(messages.map((message) => readingOf(fieldsOf(message), new Set()))),
  // A view may be anywhere in a JSON result.
  hasFooter: (id) => messages.some((one) => fieldsOf(one).role === "tool" && hasFooter(JSON.stringify(one), id)),
});

function readingOf(original: Fields, ofProviders: ReadonlySet<unknown>): Reading<Fields> {
  const parts = Array.isArray(original.content) ? original.content.map(fieldsOf) : [];
  const ofType = (type: string): Fields[] => parts.filter((part) => part.type === type && !part.providerExecuted);
  const optionsOf = (part: Fields): string => JSON.stringify(part.providerOptions ?? null);
  const [thoughts, calls] = [ofType("reasoning"), ofType("tool-call")];
  // Those in a reply are a provider's own.
  const results = original.role === "tool" ? ofType("tool-result") : [];
  const outputs = results.map(({ output, toolName }) => textsOfOutput(output, ofProviders.has(toolName)));
  const isClaudes = thoughts.some((part) =>
    /"(?:anthropic|\w*[bB]edrock)":\{"(?:signature|redacted)/.test(optionsOf(part)),
  );
  const reasoning = reasoningOf(
    // A signature holds the whole reasoning, and the text beside it a summary.
    thoughts.reduce((sum, part) => sum + Math.max(optionsOf(part).length, String(part.text).length), 0),
    !thoughts.some((part) => /"(?:openai|azure)":/.test(optionsOf(part))),
  );
  const made = calls.map(
    (part): CallItem => ({
      role: "call",
      id: String(part.toolCallId),
      name: String(part.toolName),
      args: new ValueNode(part.input),
      isSigned: ofProviders.has(part.toolName) || optionsOf(part).includes('"thoughtSignature"'),
      isUnseen: /"caller":\{"type":"(?!direct")/.test(optionsOf(part)),
    }),
  );
  const answers = results.map(
    ({ toolCallId }, at): ResultItem => ({ role: "result", id: String(toolCallId), texts: resultTexts(outputs[at]!) }),
  );
  const said = original.role === "tool" ? [] : [new Speech(stringOf(original.role), new ValueNode(original.content))];
  const isSummary = parts.some((part) => optionsOf(part).includes('"type":"compaction"'));
  return {
    items: [...(isSummary ? [{ role: "summary" as const }] : []), ...reasoning.items, ...said, ...made, ...answers],
    isClaudes,
    write(sentFor) {
      const content = parts.flatMap((part) => {
        if (thoughts.includes(part)) return sentFor(reasoning.isSent) ? part : [];
        if (calls.includes(part)) return { ...part, input: sentFor(made[calls.indexOf(part)]!.args!) };
        const at = results.indexOf(part);
        const views = answers[at]?.texts.map(({ node }) => sentFor(node) as string);
        return views ? { ...part, output: outputs[at]!.fill(views) } : part;
      });
      return { ...original, content: content.length > 0 ? content : [EMPTY_REPLY] };
    },
  };
}
