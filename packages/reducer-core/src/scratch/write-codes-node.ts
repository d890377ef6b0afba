const isBigEndian = new Uint8Array(Uint16Array.of(1).buffer)[0] === 0;

/** `write-codes.ts` for Node, which does it twenty times as fast. */
export function writeCodes(text: string, codes: Uint16Array): void {
  const bytes = Buffer.from(codes.buffer, codes.byteOffset, text.length * 2);
  bytes.write(text, "utf16le");
  if (isBigEndian) bytes.swap16();
}
