/** The walk that all XML scripture formats share. A dialect says what each element means. */
import { type About, tidy } from "../text.js";
import { type Attributes, walkXml } from "../xml.js";
import { VerseCollector } from "./collector.js";
import type { Source, TextContent } from "./reading.js";

/**
 * What becomes of an element's content. An `aside` is left out, a `heading` too unless a verse starts in it, a `block`
 * has spaces around it, and a `verse` ends with the element. The names of `About` keep it as a fact about the text.
 */
export type Role = "inline" | "block" | "heading" | "aside" | "verse" | keyof About;

export interface Dialect {
  open(verses: VerseCollector, name: string, attributes: Attributes, line: number, parent: string): Role;
  /** The language, if this element's attributes give it. */
  language?(name: string, attributes: Attributes): string | undefined;
}

function isAbout(role: Role | undefined): role is keyof About {
  return role === "title" || role === "language" || role === "credit" || role === "licence";
}

export function readXmlScripture(xml: string, source: Source, dialect: Dialect): TextContent {
  const verses = new VerseCollector(source);
  const about: About = {};
  const open: { name: string; role: Role; line: number }[] = [];
  walkXml(xml, source.file, {
    open(qualified, attributes, line) {
      const name = qualified.slice(qualified.indexOf(":") + 1);
      const parent = open.at(-1);
      const role =
        parent?.role === "aside" ? "aside" : dialect.open(verses, name, attributes, line, parent?.name ?? "");
      about.language ||= dialect.language?.(name, attributes);
      if (role === "block") verses.add(" ");
      open.push({ name, role, line });
    },
    text(text) {
      const { role, line } = open.at(-1) ?? {};
      if (isAbout(role)) about[role] ||= tidy(text) || undefined;
      else if (role !== "aside") verses.add(text, line);
    },
    close() {
      const role = open.pop()?.role;
      if (role === "block") verses.add(" ");
      else if (role === "heading") verses.paragraph("p");
      else if (role === "verse") verses.closeVerse();
    },
  });
  return { ...about, segments: verses.finish() };
}
