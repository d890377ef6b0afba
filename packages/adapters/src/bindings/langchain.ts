import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { conversationOf } from "../access/conversation.js";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import { type KitOptions, openKit } from "../kit/kit.js";
import { type Reading, reasoningOf, resultTexts, sendMessages } from "../kit/messages.js";
import { textsIn } from "../kit/texts-in.js";
import { type CallItem, EMPTY_REPLY, type RequestItem, Speech } from "../requests/items.js";
import { ValueNode } from "../requests/node.js";

interface ModelRequest {
  model: unknown;
  messages: unknown[];
  tools: readonly unknown[];
  systemPrompt?: string | undefined;
  modelSettings?: unknown;
}

/** It names no type of LangChain's, of which a CommonJS program has other copies than this module. */
export interface PithMiddleware {
  name: "pith";
  // biome-ignore lint/suspicious/noExplicitAny: it has to be a tool of either copy.
  tools: any[];
  wrapModelCall<Request extends ModelRequest, Answer>(
    request: Request,
    handler: (request: Request) => Answer | Promise<Answer>,
  ): Promise<Answer>;
}

const REASONING = /^(?:(?:redacted_)?thinking|reasoning(?:_content)?)$/;

/** For the `middleware` of `createAgent`, best last. It changes what the model is sent, and nothing in the state. */
export function pithMiddleware(options?: KitOptions): PithMiddleware {
  const { kit, plan, runIn } = openKit(options);
  const { name, description, inputSchema } = kit.tool;
  // The state holds every original, also for a run that resumes in a new process with this call pending.
  function run(input: unknown, runtime: unknown): Promise<string> {
    const { messages } = fieldsOf(fieldsOf(runtime).state);
    return runIn(Array.isArray(messages) ? conversationOf(messages.map(readingOf)) : undefined, input);
  }
  // LangChain checks a call against the schema before the tool sees it.
  const properties = Object.entries(inputSchema.properties).map(([key, { type, description }]) => [
    key,
    { description, ...(key === "id" ? { type } : { anyOf: [{ type }, { type: "null" }] }) },
  ]);
  const schema = { ...inputSchema, properties: Object.fromEntries(properties) };
  return {
    name: "pith",
    tools: [tool(run, { name, description, schema })],
    wrapModelCall(request, handler) {
      // A model that was named by a string keeps its settings apart.
      const model = { ...fieldsOf(fieldsOf(request.model)._defaultConfig), ...fieldsOf(request.model) };
      const tools = request.tools.map(fieldsOf).map(({ name, description }) => ({ name, description }));
      const described = {
        model: stringOf(model.model),
        messages: request.messages as BaseMessage[],
        tools,
        system: request.systemPrompt,
        settings: [request.modelSettings, model.contextManagement],
      };
      return sendMessages(plan, described, readingOf, (messages) => handler({ ...request, messages }));
    },
  };
}

function readingOf(original: BaseMessage): Reading<BaseMessage> {
  if (AIMessage.isInstance(original)) return readingOfReply(original);
  if (!ToolMessage.isInstance(original)) {
    const said = new Speech(original.type === "human" ? "user" : "system", new ValueNode(original.text));
    return { items: [said], write: () => original };
  }
  const found = textsIn(original.content, true);
  const texts = resultTexts(found);
  return {
    items: [{ role: "result", id: original.tool_call_id, texts }],
    write: (sentFor) => copyOf(original, { content: found.fill(texts.map(({ node }) => sentFor(node) as string)) }),
  };
}

function readingOfReply(original: AIMessage): Reading<BaseMessage> {
  const blocks = typeof original.content === "string" ? [] : original.content.map(fieldsOf);
  const thoughts = blocks.filter(({ type }) => REASONING.test(String(type)));
  const calls = original.tool_calls ?? [];
  const provider = String(fieldsOf(original.response_metadata).model_provider);
  const chars = thoughts.reduce((sum, block) => sum + JSON.stringify(block).length, 0);
  const reasoning = reasoningOf(chars, provider !== "openai");
  const made = calls.map(({ id = "", name, args }): CallItem => {
    const caller = fieldsOf(blocks.find((block) => block.id === id)?.caller).type ?? "direct";
    // Other providers' calls may be signed, or be sent from a copy that is kept elsewhere in the message.
    return {
      role: "call",
      id,
      name,
      args: new ValueNode(args),
      isSigned: provider !== "anthropic",
      isUnseen: caller !== "direct",
    };
  });
  const summary: RequestItem[] = blocks.some(({ type }) => type === "compaction") ? [{ role: "summary" }] : [];
  return {
    items: [...summary, ...reasoning.items, new Speech("assistant", new ValueNode(original.text)), ...made],
    isClaudes: provider === "anthropic" && thoughts.length > 0,
    write(sentFor) {
      const kept = blocks.flatMap((block) => {
        if (thoughts.includes(block)) return sentFor(reasoning.isSent) ? block : [];
        const call = made.find(({ id }) => id === block.id);
        return call ? { ...block, ["args" in block ? "args" : "input"]: sentFor(call.args!) } : block;
      });
      return copyOf(original, {
        content: blocks.length === 0 ? original.content : kept.length + calls.length > 0 ? kept : [EMPTY_REPLY],
        tool_calls: calls.map((call, at) => ({ ...call, args: sentFor(made[at]!.args!) })),
      });
    },
  };
}

/** `lc_kwargs` is what a tracer writes of a message. */
function copyOf<Message extends BaseMessage>(message: Message, changes: Fields): Message {
  const lc_kwargs = { ...message.lc_kwargs, ...changes };
  return Object.assign(Object.create(Object.getPrototypeOf(message)), message, changes, { lc_kwargs });
}
