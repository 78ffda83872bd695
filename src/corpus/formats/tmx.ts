/** TMX translation memories. Each unit is a line, so two languages of one file pair with each other. */
import { walkXml } from "../xml.js";
import { choosePart } from "./parts.js";
import { plainLines, type Reading, type Source } from "./reading.js";

/** These hold the formatting codes of the translated document. */
const CODES = ["bpt", "ept", "it", "ph", "ut"];

export function readTmx(xml: string, source: Source): Reading {
  const languages = new Map<string, string[]>();
  let sourceLanguage = "";
  let units = 0;
  let lines: string[] = [];
  let inSegment = false;
  let openCodes = 0;
  walkXml(xml, source.file, {
    open(name, attributes) {
      if (name === "header") sourceLanguage = attributes.srclang?.toLowerCase() ?? "";
      else if (name === "tu") units++;
      else if (name === "seg") inSegment = units > 0;
      else if (CODES.includes(name)) openCodes++;
      else if (name === "tuv") {
        const language = (attributes["xml:lang"] ?? attributes.lang ?? "und").toLowerCase();
        lines = languages.get(language) ?? [];
        languages.set(language, lines);
      }
    },
    text(text) {
      if (inSegment && !openCodes) lines[units - 1] = (lines[units - 1] ?? "") + text;
    },
    close(name) {
      if (name === "seg") inSegment = false;
      else if (CODES.includes(name)) openCodes--;
    },
  });
  const names = [...languages.keys()];
  const language = names[choosePart(names, Math.max(0, names.indexOf(sourceLanguage)), source)];
  const chosen = languages.get(language) ?? [];
  return { ...plainLines(Array.from({ length: units }, (_, unit) => chosen[unit] ?? "")), language };
}
