import { printable } from "./printable.js";

/** For the text of an element, or an attribute in double quotes, in HTML or XML. */
export const escapeHtml = (text: string): string =>
  printable(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A page that can run no script and load nothing. `body` is markup. */
export function htmlPage(title: string, style: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${style}</style>
${body}
</html>
`;
}

/** The first row holds the headings. */
export function htmlTable([head = [], ...rows]: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${head.map((_, at) => `<${tag}>${escapeHtml(cells[at] ?? "")}`).join("")}`;
  return `<table>${row(head, "th")}${rows.map((cells) => row(cells, "td")).join("\n")}</table>`;
}
