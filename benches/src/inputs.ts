/** Outputs of any size. All but the corpus's are synthetic. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RecordedConversation, ToolExecution } from "@pith/fixture-schema";
import { originalOf } from "@pith/router-policy";

/** Joins pieces up to a size, as one flat string like those that a decoder gives. */
export function fill(size: number, piece: (at: number) => string): string {
  const pieces: string[] = [];
  for (let length = 0; length < size; length += pieces.at(-1)!.length) pieces.push(piece(pieces.length));
  return Buffer.from(pieces.join("")).toString();
}

/** A different word for every number. */
export function word(at: number): string {
  return (Math.imul(at + 1, 2654435761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
}

const WORDS =
  `The harbour was quiet when our ferry came in, and nobody on the quay looked up from their nets or asked where
we had been all winter. Some of them must have wondered: we left in 1998 with a full hold (mostly salt) and a new mast.
It took until evening to find a room, which had a view of the church and smelt of tar, bread, smoke and wet wool.`.split(
    /\s+/,
  );

/** Wrapped prose, with the odd number, colon and bracket. */
export function prose(size: number): string {
  let seed = 1;
  return fill(size, (at) => {
    let line = "";
    while (line.length < 72) {
      seed = (seed * 48271) % 2147483647;
      line += `${WORDS[seed % WORDS.length]} `;
    }
    return `${line.trimEnd()}\n${at % 7 === 6 ? "\n" : ""}`;
  });
}

export function serviceLog(size: number): string {
  return fill(
    size,
    (at) => `2027-01-01T10:00:${10 + (at % 50)}Z INFO served /orders/${at * 7} status=200 ms=${at % 41}\n`,
  );
}

export function testRun(size: number): string {
  return `${fill(size, (at) => `tests/test_cart.py::test_${word(at)} PASSED [ 50%]\n`)}=== 1 failed ===\n`;
}

export function jsonRows(size: number): string {
  return `[${fill(size, (at) => `{"id":${at},"sku":"${word(at)}","state":"paid","cents":${100 + (at % 900)}},`)}null]`;
}

export interface ShellCall {
  id: string;
  command: string;
  output: string;
}

/** The corpus's real executions. */
export function corpusInputs(): ToolExecution[] {
  const corpus = new URL("../../fixtures/corpus/", import.meta.url);
  return readdirSync(corpus)
    .filter((name) => name.endsWith(".case.json"))
    .map((name) => JSON.parse(readFileSync(new URL(name, corpus), "utf8")).input);
}

/** Their outputs, each cut to `longest` characters and made unlike the others, until they reach a size. */
export function corpusCalls(size: number, longest: number): ShellCall[] {
  const inputs = corpusInputs();
  const calls: ShellCall[] = [];
  for (let length = 0; length < size; length += calls.at(-1)!.output.length) {
    const input = inputs[calls.length % inputs.length]!;
    const output = `${originalOf(input).slice(0, longest)}\nrun ${calls.length}\n`;
    calls.push({ id: `toolu_${calls.length}`, command: input.command ?? "./job", output });
  }
  return calls;
}

/** Every result of the recorded conversations in a folder and its subfolders. */
export function recordedInputs(folder: string): ToolExecution[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => (JSON.parse(readFileSync(join(folder, name), "utf8")) as RecordedConversation).steps)
    .flatMap(({ input }) => (input && originalOf(input) !== "" ? input : []));
}
