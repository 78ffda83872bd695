/** What a project's own stylesheet says about which markers hold verse text. */
import { childrenOf, parseXml } from "../xml.js";
import { type MarkerKind, standardKind } from "./markers.js";

/** The kinds of the markers that a project adds or redefines. */
export type Styles = ReadonlyMap<string, MarkerKind>;

/** A marker's fields in lower case, such as `texttype` with `versetext`. */
type Definition = Record<string, string | undefined>;

/** The standard stylesheet calls `\b` and `\tr` "other" too, so only these types take a standard marker out of the verse. */
const HEADING_TYPES = ["section", "title", "notetext"];

function kindDefined(marker: string, { texttype, styletype, textproperties = "" }: Definition): MarkerKind | undefined {
  const isHidden = textproperties.includes("nonpublishable");
  const standard = standardKind(marker);
  if (standard === "body") return isHidden || HEADING_TYPES.includes(texttype ?? "") ? "heading" : undefined;
  if (standard) return standard === "inline" && isHidden ? "aside" : undefined;
  const isUntyped = (texttype ?? "notspecified") === "notspecified" && !textproperties.includes("nonvernacular");
  const isVerseText = !isHidden && (texttype === "versetext" || isUntyped);
  if (styletype === "note") return "aside";
  if (styletype === "milestone") return "inline";
  if (styletype === "character") return isVerseText ? "inline" : "aside";
  return isVerseText ? "body" : "heading";
}

/** The lines of Paratext's `.sty` files. A later definition of a marker adds to an earlier one. */
export function parseStylesheet(lines: readonly string[]): Styles {
  const definitions = new Map<string, Definition>();
  let open: Definition = {};
  for (const line of lines) {
    const [, field, value] = /^(?:#!)?\s*\\(\w+)\s+([^#]*)/.exec(line.toLowerCase()) ?? [];
    if (field === "marker") {
      const [marker] = value.split(/\s/);
      open = definitions.get(marker) ?? {};
      definitions.set(marker, open);
    } else if (field) {
      open[field] = value.trim();
    }
  }
  const styles = new Map<string, MarkerKind>();
  for (const [marker, definition] of definitions) {
    const kind = kindDefined(marker, definition);
    if (kind) styles.set(marker, kind);
  }
  return styles;
}

/** The `styles.xml` of a Digital Bible Library bundle. */
export function parseBundleStyles(xml: string, file: string): Styles {
  const own = childrenOf(parseXml(xml, file), "style").filter(({ attributes }) => !standardKind(attributes.id ?? ""));
  return new Map(
    own.map(({ attributes: { id = "", versetext } }) => [id, versetext === "false" ? "heading" : "inline"]),
  );
}
