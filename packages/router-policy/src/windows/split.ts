import { StringDecoder } from "node:string_decoder";
import { wholeCharacter } from "@pith/reducer-core";

/** A stretch of an output, and its place in the whole. */
export interface Window {
  text: string;
  /** The lines and characters before it. */
  line: number;
  offset: number;
  startsLine: boolean;
  isLast: boolean;
}

/** Long enough to tell routine from rare. Short enough that a window of one-letter lines is still light to reduce. */
const WINDOW_CHARACTERS = 2 ** 19;

/** Decodes an output and cuts it at line ends, or within a line that is longer than a window. */
export function* splitIntoWindows(chunks: Iterable<Uint8Array>): Generator<Window> {
  const decoder = new StringDecoder("utf8");
  const place = { line: 0, offset: 0, startsLine: true };
  let rest = "";
  for (const chunk of chunks) {
    rest += decoder.write(chunk);
    while (rest.length > WINDOW_CHARACTERS) {
      let end = rest.lastIndexOf("\n", WINDOW_CHARACTERS - 1) + 1;
      // Cutting at a space keeps words and surrogate pairs whole.
      end ||= rest.lastIndexOf(" ", WINDOW_CHARACTERS - 1) + 1;
      end ||= wholeCharacter(rest, WINDOW_CHARACTERS);
      const text = rest.slice(0, end);
      yield { text, ...place, isLast: false };
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) place.line++;
      place.offset += end;
      place.startsLine = text.endsWith("\n");
      rest = rest.slice(end);
    }
  }
  yield { text: rest + decoder.end(), ...place, isLast: true };
}
