/** A table of contents: a source file's definitions or a document's headings, each with its line where that is known. */

const DOCUMENT = /\.(?:mdx?|markdown|adoc)$/i;
/** Files that define nothing, whatever their lines look like. */
const DATA = /\.(?:json[lc5]?|ya?ml|toml|ini|csv|tsv|txt|rst|lock|log|xml|html?|svg)$/i;
const HEADING = /^(#{1,6}|={1,6}) +(\S.*?)[ #]*$/;
const FENCE = /^\s*(?:```|~~~)/;

const MODIFIERS =
  /^(?:(?:export|default|declare|pub(?:\([\w: ]+\))?|public|private|protected|internal|static|final|abstract|sealed|open|override|async|unsafe|extern|inline|data|suspend|readonly)\s+)*/;
/** On a line less its indentation and modifiers. */
const DEFINITION =
  /^(?:func(?: \([^()]{1,80}\))?|function\*?|defp?|(?:const )?fn|fun|sub|class|type|interface|struct|enum|trait|record|object|protocol|(?:def)?module|macro_rules!) +(?:self\.)?([A-Za-z_$][\w$]*)(?=\s*(?:[<([{:=;]|$)| (?:extends|implements|struct|interface|do|where|func|\w+$))/;
/** Words that open a definition in one language and name a field or an import in another. Without more, a line is those. */
const FIELD = /^(?:type|object|protocol|record|sub|fun|fn|module|class|interface) +\w+(?: as \w+)?$/;
const VALUE = /^(?:const|let|var|val) +([A-Za-z_$][\w$]*)(?:\s*[:=,;]| +\w)|^([A-Z][A-Z\d_]{2,})\s*(?::[^=]+)?= /;
/** A method or a C function, which no keyword opens: its name and parameters, and the brace or bracket that ends the line. */
const METHOD = /^(?:[\w$<>[\],.?*&:]+ ){0,3}[*&]?([A-Za-z_$][\w$]*)(?:<[^()]*>)?\((?:[^()]*\)[^(){};=]*\{)$/;
const TEST = /^\s*(?:it|test)[( ](["'`])(.+?)(?<!\\)\1/;
const STATEMENT =
  /^(?:if|for|foreach|while|switch|catch|return|else|do|with|await|new|match|defer|go|synchronized|using)\b/;

/** A longer list is no longer read, and a longer name is a sentence. */
export const MOST = { entries: 30, tests: 6, chars: 48 };

interface Entry {
  name: string;
  line: number;
  /** Its indentation or level. */
  depth: number;
}

/** `first` is the number of the first line. Without a `path`, only what a keyword opens counts as a definition. */
export function contentsOf(path: string, lines: readonly string[], first?: number): string[] {
  if (DATA.test(path)) return [];
  const isDocument = DOCUMENT.test(path);
  const entries = isDocument ? headingsIn(lines) : definitionsIn(lines, path !== "");
  if (entries.length === 0) return [];
  const shown = new Set(entries.toSorted((a, b) => a.depth - b.depth).slice(0, MOST.entries));
  const listed = entries
    .filter((entry) => shown.has(entry))
    .map(({ name, line }) => (first === undefined ? name : `${name}:${first + line}`));
  const more = entries.length > shown.size ? ` and ${entries.length - shown.size} more` : "";
  const list = [...new Set(listed)].join(isDocument ? " | " : " ");
  return [`${isDocument ? "headings" : "some definitions"}: ${list}${more}`];
}

/** The titles of the tests that these lines open, since what a change has tested is not seen from its definitions. */
export function testsIn(lines: readonly string[]): string[] {
  const titles = lines.flatMap((text) => TEST.exec(text.slice(0, 300))?.[2] ?? []);
  if (titles.length === 0) return [];
  const more = titles.length > MOST.tests ? ` and ${titles.length - MOST.tests} more` : "";
  return [`some tests: ${titles.slice(0, MOST.tests).map(clipped).join(" | ")}${more}`];
}

const clipped = (name: string): string =>
  name.length > MOST.chars ? `${[...name].slice(0, MOST.chars).join("")}…` : name;

function headingsIn(lines: readonly string[]): Entry[] {
  let isFenced = false;
  return lines.flatMap((text, line) => {
    if (FENCE.test(text)) isFenced = !isFenced;
    const [, level, name] = (!isFenced && text.length < 200 && HEADING.exec(text.trimEnd())) || [];
    if (!level || !name) return [];
    return { name: clipped(name), line, depth: level.length };
  });
}

function definitionsIn(lines: readonly string[], isSource: boolean): Entry[] {
  return lines.flatMap((text, line) => {
    const code = text.length < 300 ? text.trim() : "";
    const depth = text.length - text.trimStart().length;
    const bare = code.replace(MODIFIERS, "");
    const value = depth === 0 ? VALUE.exec(bare) : null;
    const method = isSource && depth <= 4 && !STATEMENT.test(bare) ? METHOD.exec(bare) : null;
    const defined =
      depth > 0 && FIELD.test(bare) && !/^(?:class|module) +[A-Z]/.test(bare) ? null : DEFINITION.exec(bare);
    const name = defined?.[1] ?? value?.[1] ?? value?.[2] ?? method?.[1];
    return name && !/^func(?:tion)?$/.test(name) ? { name, line, depth } : [];
  });
}
