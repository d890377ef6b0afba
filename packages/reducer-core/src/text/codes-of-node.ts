const isBigEndian = new Uint8Array(Uint16Array.of(1).buffer)[0] === 0;

/** `codes-of.ts` for Node, which does it twenty times as fast. */
export function codesOf(text: string, padding: number): Uint16Array {
  const bytes = Buffer.allocUnsafe((text.length + padding) * 2);
  bytes.write(text, "utf16le");
  if (isBigEndian) bytes.swap16();
  return new Uint16Array(bytes.buffer, bytes.byteOffset, text.length + padding).fill(0, text.length);
}
