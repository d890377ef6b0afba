/** Copies a text's code units, in any runtime. */
export function writeCodes(text: string, codes: Uint16Array): void {
  for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
}
