/** What the files beside the books say about a text: Paratext's settings or a bundle's metadata. */
import { VERSIFICATION_NAMES, type VersificationName } from "../scripture/versification.js";
import { type About, tidy } from "./text.js";
import { childAt, parseXml, textOf, type XmlElement } from "./xml.js";

export interface ProjectSettings {
  about: About;
  standard?: VersificationName;
  encoding?: string;
  /** Whether a file of this name is one of the project's books. */
  isBook?: (name: string) => boolean;
}

const UTF8_CODE_PAGE = "65001";

function field(root: XmlElement, ...path: string[]): string | undefined {
  return tidy(textOf(childAt(root, ...path))) || undefined;
}

/** Paratext keeps the copyright notice as HTML. */
function withoutTags(html: string): string {
  return tidy(html.replace(/<[^<>]*>/g, " ").replaceAll("&amp;", "&")).replace(/ (?=[.,])/g, "");
}

export function readParatextSettings(xml: string, file: string): ProjectSettings {
  const root = parseXml(xml, file);
  const naming = childAt(root, "Naming")?.attributes;
  const before = (naming?.PrePart ?? field(root, "FileNamePrePart") ?? "").toLowerCase();
  const after = (naming?.PostPart ?? field(root, "FileNamePostPart") ?? "").toLowerCase();
  const codePage = field(root, "Encoding") ?? UTF8_CODE_PAGE;
  return {
    about: {
      title: field(root, "FullName"),
      language: field(root, "LanguageIsoCode")?.split(":").filter(Boolean).join("-") || undefined,
      licence: withoutTags(field(root, "Copyright") ?? "") || undefined,
    },
    standard: VERSIFICATION_NAMES[Number.parseInt(field(root, "Versification") ?? "", 10) - 1],
    encoding: codePage === UTF8_CODE_PAGE ? undefined : codePage.replace(/^\d+$/, "cp$&"),
    isBook(written) {
      const name = written.toLowerCase();
      const book = name.slice(before.length, name.length - after.length);
      return name.startsWith(before) && name.endsWith(after) && /^(?:[a-c\d]\d)?(?:[a-z\d]{3})?$/.test(book);
    },
  };
}

/** The `metadata.xml` of a Digital Bible Library bundle. */
export function readBundleMetadata(xml: string, file: string): ProjectSettings {
  const root = parseXml(xml, file);
  return {
    about: {
      title: field(root, "identification", "name"),
      language: field(root, "language", "ldml") ?? field(root, "language", "iso"),
      credit: field(root, "agencies", "rightsHolder", "name") ?? field(root, "agencies", "rightsHolder"),
      licence: field(root, "copyright"),
    },
  };
}
