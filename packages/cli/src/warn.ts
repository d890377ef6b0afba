import { printable } from "@pith/router-policy/print";
import type { Io } from "./io.js";

/** Says something of Pith's own on standard error. */
export function warn(io: Pick<Io, "stderr">, text: string): void {
  io.stderr.write(`pith: ${printable(text)}\n`);
}
