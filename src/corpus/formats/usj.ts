/** USJ, the JSON form of USFM. */
import { ElakaError } from "../../core/errors.js";
import { checkNesting } from "../../core/limits.js";
import { VerseCollector } from "./collector.js";
import type { Reading, Source } from "./reading.js";
import { openUsxElement } from "./usx.js";

function parse(json: string, file: string): unknown {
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

export function readUsj(json: string, source: Source): Reading {
  const verses = new VerseCollector(source);
  const visit = (node: unknown, depth: number): void => {
    checkNesting(depth, { file: source.file });
    if (typeof node === "string") verses.add(node);
    if (typeof node !== "object" || node === null) return;
    const { type, marker, code, number, content } = node as Record<string, unknown>;
    const attributes = { style: scalar(marker), code: scalar(code), number: scalar(number) };
    if (openUsxElement(verses, scalar(type) ?? "", attributes) === "aside" || !Array.isArray(content)) return;
    for (const child of content) visit(child, depth + 1);
  };
  visit(parse(json, source.file), 1);
  return { segments: verses.finish() };
}
