/** USJ, the JSON form of USFM. */
import { ElakaError } from "../../core/errors.js";
import { checkNesting } from "../../core/limits.js";
import { usjAsUsfm } from "./as-usfm.js";
import { VerseCollector } from "./collector.js";
import { type Source, type TextContent, withUsfm } from "./reading.js";
import { openUsxElement } from "./usx.js";

/** `JSON.parse` has no limit of its own, and would use all memory first. */
function checkDepth(json: string, file: string): void {
  let [depth, inString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (!inString && "[{".includes(character)) checkNesting(++depth, { file });
    else if (!inString && "]}".includes(character)) depth--;
  }
}

function parse(json: string, file: string): unknown {
  checkDepth(json, file);
  try {
    return JSON.parse(json);
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position === undefined ? undefined : json.slice(0, Number(position)).split("\n").length;
    throw new ElakaError("this JSON is damaged. Mend it or export it again.", { file, line });
  }
}

function scalar(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

export function readUsj(json: string, source: Source): TextContent {
  const verses = new VerseCollector(source);
  const visit = (node: unknown): void => {
    if (typeof node === "string") verses.add(node);
    if (typeof node !== "object" || node === null) return;
    const { type, marker, code, number, content } = node as Record<string, unknown>;
    const attributes = { style: scalar(marker), code: scalar(code), number: scalar(number) };
    if (openUsxElement(verses, scalar(type) ?? "", attributes) === "aside" || !Array.isArray(content)) return;
    for (const child of content) visit(child);
  };
  const root = parse(json, source.file);
  visit(root);
  return withUsfm({ segments: verses.finish() }, source, () => usjAsUsfm(root));
}
