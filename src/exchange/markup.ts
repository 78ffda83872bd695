/** Building and writing XML, in which users' text can only be text. */
import { escaped } from "../core/escape.js";
import type { Attributes, XmlElement } from "../corpus/xml.js";

type Child = XmlElement | string | false | undefined;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Attributes that are undefined, and children that are false or undefined, are left out. */
export function element(name: string, attributes: Attributes, ...children: (Child | Child[])[]): XmlElement {
  return { name, attributes, children: children.flat().filter((child) => !!child), line: 0 } as XmlElement;
}

export function serialize(node: XmlElement | string): string {
  if (typeof node === "string") return escaped(node);
  let tag = node.name;
  for (const [name, value] of Object.entries(node.attributes)) {
    if (value !== undefined) tag += ` ${name}="${escaped(value)}"`;
  }
  return node.children.length ? `<${tag}>${node.children.map(serialize).join("")}</${node.name}>` : `<${tag}/>`;
}
