/** Reading XML, as events or as a tree. Entities that a file defines are never fetched or expanded. */
import sax from "sax";
import { ElakaError } from "../core/errors.js";
import { checkNesting } from "../core/limits.js";

export type Attributes = Record<string, string | undefined>;

export interface XmlVisitor {
  /** An empty element opens and closes. `line` counts from 1. */
  open(name: string, attributes: Attributes, line: number): void;
  text(text: string): void;
  close(name: string): void;
}

export interface XmlElement {
  name: string;
  attributes: Attributes;
  children: (XmlElement | string)[];
  line: number;
}

export function walkXml(xml: string, file: string, visitor: XmlVisitor): void {
  const parser = sax.parser(true);
  let depth = 0;
  parser.onerror = (error) => {
    const cause = error.message.split("\n")[0].replace(/\.$/, "").toLowerCase();
    throw new ElakaError(`this XML is damaged: ${cause}. Mend it or export it again.`, { file, line: parser.line + 1 });
  };
  parser.onopentag = ({ name, attributes }) => {
    checkNesting(++depth, { file, line: parser.line + 1 });
    visitor.open(name, attributes as Attributes, parser.line + 1);
  };
  parser.ontext = parser.oncdata = (text) => visitor.text(text);
  parser.onclosetag = (name) => {
    depth--;
    visitor.close(name);
  };
  parser.write(xml).close();
}

/** The root element, with all that is in it. */
export function parseXml(xml: string, file: string): XmlElement {
  const document: XmlElement = { name: "", attributes: {}, children: [], line: 1 };
  const open = [document];
  walkXml(xml, file, {
    open(name, attributes, line) {
      const element = { name, attributes, children: [], line };
      open[open.length - 1].children.push(element);
      open.push(element);
    },
    text: (text) => open[open.length - 1].children.push(text),
    close: () => open.pop(),
  });
  const [root] = childrenOf(document);
  if (!root) throw new ElakaError("there is no XML in this file.", { file });
  return root;
}

/** The elements directly inside `parent`: all of them, or those of one name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const isWanted = (child: XmlElement | string): child is XmlElement =>
    typeof child !== "string" && (name === undefined || child.name === name);
  return parent?.children.filter(isWanted) ?? [];
}

/** The first element at the end of a path of names: `childAt(entry, "lexical-unit", "form")`. */
export function childAt(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

/** All the text inside an element, as it stands. */
export function textOf(element: XmlElement | undefined): string {
  return element?.children.map((child) => (typeof child === "string" ? child : textOf(child))).join("") ?? "";
}
