/** The programs that are run: the docs' examples as they are written, and changed a little to try one thing more. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Program {
  title: string;
  code: string;
  /** Default: the whole scenario. `each alone`: no history is edited. `stranger`: a second conversation tries a fetch. */
  scenario?: "each alone" | "stranger";
  /** The command of the proxy that a Python program goes through. */
  proxy?: string;
}

const pageOf = (path: string): string => readFileSync(join(import.meta.dirname, "../../..", path), "utf8");
const codeOf = (section: string, language = "js"): string | undefined =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(section)?.[1];

function examplesOf(path: string): Program[] {
  const [, ...sections] = pageOf(path).split(/^## /m);
  return sections.flatMap((section) => {
    const code = codeOf(section);
    return code ? [{ title: section.split("\n", 1)[0]!, code }] : [];
  });
}

const written = examplesOf("docs/sdks.md");
/** Those of the last release that the docs no longer have word for word. */
const released = examplesOf("fixtures/released/61a3905/sdks.md")
  .filter(({ code }) => !written.some((each) => each.code === code))
  .map(({ title, code }) => ({ title: `${title} as released`, code }));

/** The module that the examples share. */
export const shared: string = codeOf(pageOf("docs/sdks.md"))!;

/** Fails if the docs no longer have what is to be replaced. */
function changed(title: string, ...changes: [RegExp | string, string][]): string {
  return changes.reduce(
    (code, [from, to]) => {
      assert.notEqual(code.replace(from, to), code, `${title} lacks ${from}`);
      return code.replace(from, to);
    },
    written.find((program) => program.title === title)!.code,
  );
}

const UNTYPED: [RegExp, string] = [/^/, "// @ts-nocheck\n"];
const LAST_LINE = /^await (.*);\n$(?!\n)/m;
const TWICE_AND_PRINT: [RegExp, string] = [LAST_LINE, "await $1;\nconsole.log(JSON.stringify(await $1));\n"];

const python = pageOf("docs/proxy.md")
  .split(/^## /m)
  .find((section) => section.startsWith("A Python agent"))!;

export const programs: Program[] = [
  ...written,
  ...released,
  // Mastra takes the AI SDK's tools, but calls their `toModelOutput` in a way of its own.
  {
    title: "Mastra with the tools of withPith",
    code: changed(
      "Mastra",
      [/import \{ pithProcessor.*/, 'import { withPith } from "@pith/adapters/ai-sdk";'],
      [/tools: \{ bash \}, .*\]/, "tools: withPith({ bash })"],
      UNTYPED,
    ),
    scenario: "each alone",
  },
  // That model's window is larger than the scenario fills.
  {
    title: "Claude Agent SDK with a subscription and its default model",
    code: changed(
      "Claude Agent SDK",
      [/model: "[^"]+", /, ""],
      ["(claudeQuery)", "(claudeQuery, { contextWindow: 200_000 })"],
    ),
  },
  // A new middleware has a new store and knows nothing else, as in a new process.
  {
    title: "LangChain that resumes anew with each fetch pending",
    code: changed("LangChain", [
      /^const agent = .*/ms,
      `import { Command, MemorySaver } from "@langchain/langgraph";
      import { humanInTheLoopMiddleware } from "langchain";
      const checkpointer = new MemorySaver();
      const approval = humanInTheLoopMiddleware({ interruptOn: { pith_retrieve: true } });
      const start = () => createAgent({ model, tools: [bash], checkpointer, middleware: [approval, pithMiddleware()] });
      const config = { recursionLimit: 400, configurable: { thread_id: "1" } };
      await start().invoke({ messages: question }, config);
      const resume = { decisions: [{ type: "approve" }] };
      for (const isLast of [false, true]) {
        const { __interrupt__ } = await start().invoke(new Command({ resume }), config);
        if (isLast === Boolean(__interrupt__)) throw new Error("The run did not pause at each fetch");
      }`,
    ]),
  },
  ...["OpenAI Agents SDK", "AI SDK", "LangChain", "Mastra"].map(
    (title): Program => ({
      title: `${title} for two users`,
      code: changed(title, TWICE_AND_PRINT),
      scenario: "stranger",
    }),
  ),
  {
    title: "Anthropic SDK for two users, streamed",
    code: changed("Anthropic SDK", [
      /^await (.*)\}\);\n$/ms,
      `for (const isSecond of [false, true]) {
        const runner = $1 stream: true });
        await runner;
        if (isSecond) console.log(JSON.stringify(runner.params.messages));
      }`,
    ]),
    scenario: "stranger",
  },
  {
    title: "Claude Agent SDK for two users",
    code: changed(
      "Claude Agent SDK",
      ["for await", "for (const isSecond of [false, true]) for await"],
      [/if \(message.type.*/, "if (isSecond) console.log(JSON.stringify(message));"],
    ),
    scenario: "stranger",
  },
  { title: "Python", code: codeOf(python, "python")!, proxy: codeOf(python, "sh")! },
];

/** In TypeScript's CommonJS, which is given other declarations of LangChain than an ES module is. */
export const commonJs: string = changed(
  "LangChain",
  [/^import .*sh\.js";$/m, shared.replaceAll("export ", "")],
  [LAST_LINE, "$1.then(({ messages }) => messages[0]?.text);\n"],
);
