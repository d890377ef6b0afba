/**
 * Bills a scripted model's requests by their size and their cached prefix, as the providers' docs give the rules. It shares
 * no code and no tokenizer with Pith, so that it can check Pith's figures.
 */
import { hash } from "node:crypto";
import type { Json } from "./dialects.js";

const CHARS_PER_TOKEN = 3.5;
/** Claude looks so many blocks back from each mark, and OpenAI finds the ends of so many requests. */
const REACH = 20;
/** Dollars for a million tokens, of each host's default model. */
const PRICES = {
  claude: { read: 0.2, write: 5, longWrite: 8, output: 20 },
  openai: { read: 0.4, write: 10, output: 40 },
};

interface Prefix {
  key: string;
  tokens: number;
  mark: Json;
}

const tokensOf = (text: string): number => Math.ceil(text.length / CHARS_PER_TOKEN);

function prefixesOf(blocks: readonly Json[]): Prefix[] {
  let [key, tokens] = ["", 0];
  return blocks.map(({ cache_control: mark, ...block }) => {
    const text = JSON.stringify(block);
    [key, tokens] = [hash("md5", key + text), tokens + tokensOf(text)];
    return { key, tokens, mark };
  });
}

const blocksOf = (content: Json): Json[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

export class Meter {
  /** The dollars of each request. */
  readonly charges: number[] = [];
  private cached: string[] = [];

  get requests(): number {
    return this.charges.length;
  }

  get dollars(): number {
    return this.charges.reduce((sum, charge) => sum + charge, 0);
  }

  /** The provider loses its cache. */
  evict(): void {
    this.cached = [];
  }

  /** Charges a request, and writes its usage into the events of its reply. */
  charge(request: Json, events: Json[]): void {
    if (request.messages) this.chargeClaude(request, events);
    else this.chargeOpenAi(request, events);
  }

  private chargeClaude({ tools = [], system, messages }: Json, events: Json[]): void {
    // The first block of Claude Code's system prompt is for the provider's billing, and differs with each request.
    const instructions = blocksOf(system).filter(({ text }) => !text.startsWith("x-anthropic-"));
    const prefixes = prefixesOf([
      ...tools,
      ...instructions,
      ...messages.flatMap(({ content }: Json) => blocksOf(content)),
    ]);
    const marks = [...prefixes.keys()].filter((at) => prefixes[at]!.mark);
    const isFound = ({ key }: Prefix, at: number): boolean =>
      this.cached.includes(key) && marks.some((mark) => at <= mark && mark - at <= REACH);
    const read = prefixes.findLast(isFound)?.tokens ?? 0;
    const last = prefixes[marks.at(-1)!];
    const written = (last?.tokens ?? 0) - read;
    const [input, isLong] = [prefixes.at(-1)!.tokens - read - written, last?.mark.ttl === "1h"];
    const output = tokensOf(JSON.stringify(events.map(({ delta }) => delta?.partial_json ?? delta?.signature ?? "")));
    this.cached.push(...marks.map((at) => prefixes[at]!.key));
    const prices = PRICES.claude;
    const writing = written * (isLong ? prices.longWrite : prices.write);
    this.charges.push((input * (prices.write / 1.25) + read * prices.read + writing + output * prices.output) / 1e6);
    events[0].message.usage = {
      input_tokens: input,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
      cache_creation: {
        ephemeral_5m_input_tokens: isLong ? 0 : written,
        ephemeral_1h_input_tokens: isLong ? written : 0,
      },
      output_tokens: 1,
    };
    events.at(-2).usage = { output_tokens: output };
  }

  private chargeOpenAi({ tools = [], instructions, input }: Json, events: Json[]): void {
    const prefixes = prefixesOf([...tools, { instructions }, ...input]);
    const ends = this.cached.slice(-REACH);
    const read = prefixes.findLast(({ key }) => ends.includes(key))?.tokens ?? 0;
    const { key, tokens } = prefixes.at(-1)!;
    const output = tokensOf(JSON.stringify(events.at(-2).item));
    this.cached.push(key);
    const prices = PRICES.openai;
    this.charges.push((read * prices.read + (tokens - read) * prices.write + output * prices.output) / 1e6);
    events.at(-1).response.usage = {
      input_tokens: tokens,
      input_tokens_details: { cached_tokens: read, cache_write_tokens: tokens - read },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: tokens + output,
    };
  }
}
