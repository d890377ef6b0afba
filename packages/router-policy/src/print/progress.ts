export interface Progress {
  update(done: number, total: number): void;
  end(): void;
}

/** A terminal's line is rewritten in place. A log gets whole lines, so few of them, and none from a short run. */
const TERMINAL_MS = 200;
const LOG_MS = 5000;

/** Shows how far a long run has got, as in `12/108 cases`. */
export function progressOn(stream: { write(text: string): unknown; isTTY?: boolean }, unit: string): Progress {
  let last = Date.now();
  let written = false;
  return {
    update(done, total) {
      if (Date.now() - last < (stream.isTTY ? TERMINAL_MS : LOG_MS)) return;
      last = Date.now();
      written = true;
      stream.write(stream.isTTY ? `\r${done}/${total} ${unit}` : `${done}/${total} ${unit}\n`);
    },
    end() {
      if (written && stream.isTTY) stream.write("\r\x1b[K");
    },
  };
}
