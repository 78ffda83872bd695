/** Other forms of scripture written as USFM: USX and USJ whole, and any other by its verses alone. */
import { bookOf, chapterId, chapterOf, verseOf } from "../../scripture/verse.js";
import { asUsfmText } from "../template/template.js";
import type { Segment } from "../text.js";
import type { XmlElement } from "../xml.js";

/** The attributes that are not written after a bar. */
const OWN_ATTRIBUTES =
  /^(?:type|marker|style|content|code|number|altnumber|pubnumber|caller|category|closed|vid|align|colspan|status|gen)$/;

function inElement(type: string, attributes: Record<string, unknown>, content: string, isNested: boolean): string {
  const text = (name: string): string => (attributes[name] === undefined ? "" : asUsfmText(`${attributes[name]}`));
  const marker = text("marker") || text("style");
  const enclosed = (name: string, value: string): string => value && `\\${name} ${value}\\${name}*`;
  const named = Object.keys(attributes).filter((name) => !OWN_ATTRIBUTES.test(name));
  const afterBar = named.length
    ? `|${named.map((name) => `${name === "file" ? "src" : name}="${text(name)}"`).join(" ")}`
    : "";
  const [number, printed, category] = [text("number"), text("pubnumber"), enclosed("cat", text("category"))];
  switch (type.replace("table:", "")) {
    case "book":
      return `\n\\id ${text("code")} ${content}`;
    case "chapter":
      return number && `\n\\c ${number} ${enclosed("ca", text("altnumber"))}${printed && `\n\\cp ${printed}`}`;
    case "verse":
      return number && `\n\\v ${number} ${enclosed("va", text("altnumber"))} ${enclosed("vp", printed)} `;
    case "para":
    case "row":
    case "cell":
      return `\n\\${marker} ${content}`;
    case "note":
      return enclosed(marker, `${text("caller") || "+"} ${category}${content}`);
    case "char":
      return enclosed(isNested ? `+${marker}` : marker, content + afterBar);
    case "figure":
      return enclosed("fig", content + afterBar);
    case "ms":
      return `\\${marker}${afterBar && ` ${afterBar}`}\\*`;
    case "sidebar":
      return `\n\\esb ${category}${content}\n\\esbe `;
    case "optbreak":
      return " ";
    default:
      return content;
  }
}

export function usxAsUsfm({ name, attributes, children }: XmlElement, isNested = false): string {
  const isInStyle = name === "char" || (isNested && name !== "note");
  const content = children.map((child) =>
    typeof child === "string" ? asUsfmText(child) : usxAsUsfm(child, isInStyle),
  );
  return inElement(name, attributes, content.join(""), isNested);
}

export function usjAsUsfm(node: unknown, isNested = false): string {
  if (typeof node !== "object" || node === null) return typeof node === "string" ? asUsfmText(node) : "";
  const { type, content } = node as Record<string, unknown>;
  const isInStyle = type === "char" || (isNested && type !== "note");
  const children = Array.isArray(content) ? content.map((child) => usjAsUsfm(child, isInStyle)) : [];
  return inElement(`${type}`, node as Record<string, unknown>, children.join(""), isNested);
}

/** Verses that run on into the next chapter stand under their first number. */
export function versesAsUsfm(segments: readonly Segment[]): string {
  const verses = segments.map(({ first, last, text }, index) => {
    const before = segments[index - 1]?.first ?? 0;
    const book = bookOf(first) === bookOf(before) ? "" : `\\id ${bookOf(first)}\n`;
    const chapter = chapterId(first) === chapterId(before) ? "" : `\\c ${chapterOf(first)}\n\\p\n`;
    const end = last > first && chapterId(last) === chapterId(first) ? `-${verseOf(last)}` : "";
    return `${book}${chapter}\\v ${verseOf(first)}${end} ${asUsfmText(text)}\n`;
  });
  return verses.join("");
}
