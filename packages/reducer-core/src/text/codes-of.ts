/** A text's UTF-16 code units and `padding` zeros, in any runtime. */
export function codesOf(text: string, padding: number): Uint16Array {
  const codes = new Uint16Array(text.length + padding);
  for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
  return codes;
}
