/** What the files beside the books say about a text: Paratext's settings or a bundle's metadata. */
import { VERSIFICATION_NAMES, type VersificationName } from "../scripture/versification.js";
import { bookOfParatextName } from "./formats/book-files.js";
import { withoutTags } from "./licence.js";
import { type About, tidy } from "./text.js";
import { childAt, parseXml, textOf, type XmlElement } from "./xml.js";

export interface ParatextSettings {
  about: About;
  guid?: string;
  /** The project whose versification this one has, by its name in lower case. */
  parent?: { name: string; guid?: string };
  standard?: VersificationName;
  encoding?: string;
  /** The name of its stylesheet's file. */
  stylesheet?: string;
  /** The code of the book that a file of this name holds. Nothing for the project's other files. */
  bookOf(name: string): string | undefined;
}

const UTF8_CODE_PAGE = "65001";

function field(root: XmlElement, ...path: string[]): string | undefined {
  return tidy(textOf(childAt(root, ...path))) || undefined;
}

/** `TranslationInfo` is a type, a name and a GUID. A project of the type `Standard` has no parent. */
function parentIn(info = ""): ParatextSettings["parent"] {
  const [type, name, guid] = info.toLowerCase().split(":");
  return name && type !== "standard" ? { name, guid: guid || undefined } : undefined;
}

/** `Settings.xml`, or an older project's `NAME.ssf`. */
export function readParatextSettings(xml: string, file: string): ParatextSettings {
  const root = parseXml(xml, file);
  const naming = childAt(root, "Naming")?.attributes;
  const before = (naming?.PrePart ?? field(root, "FileNamePrePart") ?? "").toLowerCase();
  const after = (naming?.PostPart ?? field(root, "FileNamePostPart") ?? "").toLowerCase();
  const codePage = field(root, "Encoding") ?? UTF8_CODE_PAGE;
  const bookPart = (name: string): string =>
    name.startsWith(before) && name.endsWith(after) ? name.slice(before.length, name.length - after.length) : "";
  const bookOf = (name: string): string | undefined => {
    const part = bookPart(name.toLowerCase());
    return /^(?:\d\d|(?:[a-c\d]\d)?[a-z\d]{3})$/.test(part) ? bookOfParatextName(part) : undefined;
  };
  return {
    about: {
      title: field(root, "FullName"),
      language: (field(root, "LanguageIsoCode") ?? field(root, "EthnologueCode"))?.split(":").filter(Boolean).join("-"),
      languageName: field(root, "Language"),
      // Paratext keeps the copyright notice as HTML.
      licence: withoutTags(field(root, "Copyright") ?? ""),
    },
    guid: field(root, "Guid")?.toLowerCase(),
    parent: parentIn(field(root, "TranslationInfo")),
    standard: VERSIFICATION_NAMES[Number.parseInt(field(root, "Versification") ?? "", 10) - 1],
    encoding:
      codePage === UTF8_CODE_PAGE
        ? undefined
        : codePage.replace(/^125\d$/, "windows-$&").replace(/^10000$/, "macintosh"),
    stylesheet: field(root, "StyleSheet"),
    bookOf,
  };
}

/** The `metadata.xml` of a Digital Bible Library bundle. */
export function readBundleMetadata(xml: string, file: string): About {
  const root = parseXml(xml, file);
  return {
    title: field(root, "identification", "name"),
    language: field(root, "language", "ldml") ?? field(root, "language", "iso"),
    credit: field(root, "agencies", "rightsHolder", "name") ?? field(root, "agencies", "rightsHolder"),
    licence: field(root, "copyright"),
  };
}
