/** Reads a page into blocks of Markdown-like text, in one pass of a streaming parser. */
import { Parser } from "htmlparser2";

export interface Block {
  text: string;
  /** Where it lies in the page's source. A long text is several blocks, which all have its place. */
  start: number;
  end: number;
  isCode: boolean;
  /** Inside the main content, or the page's title or an alert. */
  isMain: boolean;
}

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const UNREAD = words("script style svg template nav noscript canvas iframe");
const UNREAD_ROLES = words("navigation search banner contentinfo");
const BLOCKS = words(
  "address article aside blockquote body br button caption dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol option p pre section summary table textarea title tr ul",
);
/** One element may hold the whole page, as a log in `<pre>` does. */
const LONG = 2000;
const CODE_BLOCK = /(?:[^\n]{1,400}\n?|\n){1,12}/gu;
const TEXT_BLOCK = /.{1,2000}(?: |$)|.{1,2000}/gsu;
/** Deeper markup is declined. Browsers stop nesting at about this depth too. */
const MOST_DEPTH = 512;

interface Open {
  isUnread: boolean;
  isMain: boolean;
  isCode: boolean;
  inCell: boolean;
  /** Where a link leads, or empty. */
  link: string;
}

/** Returns nothing for markup that nests too deeply. */
export function readPage(source: string): Block[] | undefined {
  const blocks: Block[] = [];
  const stack: Open[] = [{ isUnread: false, isMain: false, isCode: false, inCell: false, link: "" }];
  const links = new Set<string>();
  let text = "";
  let prefix = "";
  let start = 0;
  let isTooDeep = false;

  const add = (piece: string): void => {
    if (text === "") start = parser.startIndex;
    text += piece;
  };
  const endBlock = (): void => {
    const { isCode, isMain } = stack.at(-1)!;
    const content = isCode ? text.replace(/^\n/, "").trimEnd() : text.replace(/\s+/g, " ").trim();
    // Links follow their block, so that its sentences stay whole.
    const targets = [...links].map((link) => ` <${link}>`).join("");
    text = "";
    links.clear();
    if (content === "") return;
    const whole = isCode ? `\`\`\`\n${content}\n\`\`\`` : prefix + content + targets;
    const end = Math.max(start, parser.endIndex) + 1;
    for (const part of whole.length < LONG ? [whole] : whole.match(isCode ? CODE_BLOCK : TEXT_BLOCK)!)
      blocks.push({ text: part.trimEnd(), start, end, isCode, isMain });
    prefix = "";
  };

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      const outer = stack.at(-1)!;
      const role = attributes.role ?? "";
      const isUnread = outer.isUnread || UNREAD.has(name) || UNREAD_ROLES.has(role);
      const isMain = outer.isMain || name === "main" || name === "title" || role === "main" || role === "alert";
      const isCell = name === "td" || name === "th";
      const open = {
        isUnread,
        isMain,
        isCode: outer.isCode || name === "pre",
        inCell: outer.inCell || isCell,
        link: "",
      };
      if (isUnread) {
        // Nothing of it is read.
      } else if (outer.isCode) add(name === "br" ? "\n" : "");
      else if (breaksText(name, outer) || isMain !== outer.isMain) {
        endBlock();
        if (/^h\d$/.test(name)) prefix = `${"#".repeat(Number(name[1]))} `;
        else if (name === "li") prefix = "- ";
        else if (name === "form" && attributes.action)
          add(`[form ${attributes.method ?? "get"} ${attributes.action}] `);
      } else if (isCell) add(text.trim() === "" ? "" : " | ");
      else if (BLOCKS.has(name)) add(" ");
      else if (name === "img" && attributes.alt) add(` [image: ${attributes.alt}] `);
      else if (name === "input" && attributes.name) add(` [input ${attributes.name}] `);
      else if (name === "a" && /^(?!#|javascript:|data:)./i.test(attributes.href ?? "")) open.link = attributes.href!;
      if (stack.push(open) > MOST_DEPTH) {
        isTooDeep = true;
        parser.pause();
      }
    },
    ontext(piece) {
      if (!stack.at(-1)!.isUnread) add(piece);
    },
    onclosetag(name) {
      if (stack.length === 1) return;
      const open = stack.at(-1)!;
      const outer = stack.at(-2)!;
      if (open.link !== "") links.add(open.link);
      if (!open.isUnread && !outer.isCode && (breaksText(name, outer) || open.isMain !== outer.isMain)) endBlock();
      stack.pop();
    },
  });
  parser.end(source);
  endBlock();
  return isTooDeep ? undefined : blocks;
}

/** A table's row stays on one line, whatever its cells hold, but for code. */
function breaksText(name: string, outer: Open): boolean {
  return BLOCKS.has(name) && (!outer.inCell || name === "pre" || name === "tr");
}
