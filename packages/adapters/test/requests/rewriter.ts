import { BytesReader } from "../../src/requests/bytes.js";
import { createEditor } from "../../src/requests/editor.js";
import { splice } from "../../src/requests/json-spans.js";

/** The editor behind its front end for bytes. Each attempt has the `text` that it sends. */
export function rewriter(options) {
  const [edit, reader] = [createEditor(options), new BytesReader()];
  return async (text, url, sending = {}) => {
    const body = Buffer.from(text);
    const { request, editsOf } = reader.read(body, url);
    const withText = (attempt) =>
      attempt && {
        ...attempt,
        edits: editsOf(attempt.changes),
        text: String(splice(body, editsOf(attempt.changes))),
        settle: async (...answer) => withText(await attempt.settle(...answer)),
      };
    return withText(await edit(request, sending));
  };
}
