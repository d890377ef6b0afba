/** Times each content reducer on 10 KB, 1 MB and 10 MB, and on inputs made to be slow. Time should grow with size. */
import { Lines, reduce, render } from "@pith/reducer-core";
import { htmlReducer } from "@pith/reducer-core/html";
import { bench, do_not_optimize, group } from "mitata";
import { type Sample, samples } from "../../packages/reducer-core/test/content/samples.js";
import { runAndRecord } from "./ledger.js";

const SIZES = { "10 KB": 1e4, "1 MB": 1e6, "10 MB": 1e7 };

const awkward: Record<string, Sample> = {
  "one endless line": { command: "grep", make: (count) => "word ".repeat(count) },
  "one endless string": { command: "curl", make: (count) => `{"log":"${"word ".repeat(count)}"}` },
  "deep brackets": { command: "curl", make: (count) => "[\n".repeat(count) },
  "json that never closes": { command: "curl", make: (count) => '{"a":[\n1,\n'.repeat(count) },
  base64: { command: "curl", make: (count) => `data:image/png;base64,${"iVB0".repeat(count)}\n` },
};

for (const [name, { command, make }] of Object.entries({ ...samples, ...awkward })) {
  group(name, () => {
    for (const [label, size] of Object.entries(SIZES)) {
      bench(`${name}, ${label}`, function* () {
        const text = make(Math.ceil((size / make(1000).length) * 1000));
        yield () => {
          const lines = new Lines(text);
          const { plan } = reduce(lines, { commands: [command.split(" ")], exitCode: 0, reducers: [htmlReducer] });
          do_not_optimize(render(lines, plan));
        };
      });
    }
  });
}

await runAndRecord("content");
