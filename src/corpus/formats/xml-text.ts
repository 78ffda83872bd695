/** Tells the XML formats apart by their root element. */
import { parseXml } from "../xml.js";
import { usxAsUsfm } from "./as-usfm.js";
import { CES } from "./ces.js";
import { OSIS } from "./osis.js";
import { type Source, type TextContent, withUsfm } from "./reading.js";
import { readTmx } from "./tmx.js";
import { USFX } from "./usfx.js";
import { USX } from "./usx.js";
import { type Dialect, readXmlScripture } from "./xml-scripture.js";
import { ZEFANIA } from "./zefania.js";

const DIALECTS = new Map<string, Dialect>([
  ["usx", USX],
  ["usfx", USFX],
  ["osis", OSIS],
  ["xmlbible", ZEFANIA],
  ["cesdoc", CES],
]);

/** The text, or nothing if the XML is of another kind. */
export function readXmlText(xml: string, source: Source): TextContent | undefined {
  const start = xml.slice(0, 50_000).replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  const root = /<(?:\w+:)?(\w+)/.exec(start)?.[1].toLowerCase() ?? "";
  const dialect = DIALECTS.get(root);
  if (!dialect) return root === "tmx" ? readTmx(xml, source) : undefined;
  const content = readXmlScripture(xml, source, dialect);
  return dialect === USX ? withUsfm(content, source, () => usxAsUsfm(parseXml(xml, source.file))) : content;
}
