/** TMX translation memories. Each unit is a line, so two languages of one file pair with each other. */
import { isSameLanguage } from "../../text/language-tag.js";
import { walkXml } from "../xml.js";
import { reportOtherParts, unknownPart } from "./parts.js";
import { plainLines, type Source, type TextContent } from "./reading.js";
import { quoted, Warnings } from "./warnings.js";

/** These hold the formatting codes of the translated document. */
const CODES = ["bpt", "ept", "it", "ph", "ut"];

interface Variant {
  /** In lower case. */
  language: string;
  text: string;
  line: number;
}

function tagOf(written = "und"): string {
  return written.trim().toLowerCase().replaceAll("_", "-");
}

/** The variants of each unit that have text, and the language that the header calls the source. */
function parseUnits(xml: string, file: string): { units: Variant[][]; sourceLanguage: string } {
  const units: Variant[][] = [];
  let sourceLanguage = "";
  let variant: Variant | undefined;
  let inSegment = false;
  let openCodes = 0;
  walkXml(xml, file, {
    open(name, attributes, line) {
      if (name === "header") sourceLanguage = tagOf(attributes.srclang);
      else if (name === "tu") units.push([]);
      else if (name === "seg") inSegment = true;
      else if (CODES.includes(name)) openCodes++;
      else if (name === "tuv") {
        variant = { language: tagOf(attributes["xml:lang"] ?? attributes.lang), text: "", line };
        units.at(-1)?.push(variant);
      }
    },
    text(text) {
      if (variant && inSegment && !openCodes) variant.text += text;
    },
    close(name) {
      if (name === "seg" && variant) [inSegment, variant.text] = [false, `${variant.text} `];
      else if (CODES.includes(name)) openCodes--;
    },
  });
  return { units: units.map((unit) => unit.filter(({ text }) => text.trim())), sourceLanguage };
}

/** The tags that `wanted` stands for, itself first: `en` is also `en-GB`, `en-US` and `eng`. */
function tagsMatching(wanted: string, tags: readonly string[]): string[] {
  const isMatch = (tag: string): boolean =>
    wanted.includes("-") ? tag.startsWith(`${wanted}-`) : isSameLanguage(tag, wanted);
  return [...tags.filter((tag) => tag === wanted), ...tags.filter((tag) => tag !== wanted && isMatch(tag))];
}

/** The source language in all its regions, but for those into which a unit translates it, as from `pt-BR` to `pt-PT`. */
function usualTags(units: readonly Variant[][], tags: readonly string[], sourceLanguage: string): string[] {
  const [main = tags[0]] = tagsMatching(sourceLanguage, tags);
  const isTarget = (tag: string): boolean =>
    units.some((unit) => [main, tag].every((one) => unit.some(({ language }) => language === one)));
  return [main, ...tags.filter((tag) => isSameLanguage(tag, main) && !isTarget(tag))];
}

export function readTmx(xml: string, source: Source): TextContent {
  const { units, sourceLanguage } = parseUnits(xml, source.file);
  const tags = [...new Set(units.flat().map(({ language }) => language))];
  if (!tags.length) return plainLines([]);
  const chosen =
    source.part === undefined ? usualTags(units, tags, sourceLanguage) : tagsMatching(tagOf(source.part), tags);
  if (!chosen.length) throw unknownPart(tags, source);
  const language = chosen.length > 1 ? chosen[0].split("-")[0] : chosen[0];
  const others = tags.filter((tag) => !chosen.includes(tag));
  reportOtherParts(language, others, source);
  const warnings = new Warnings(source);
  const lines = units.map((unit) => {
    const [first, ...rest] = chosen.flatMap((tag) => unit.filter((variant) => variant.language === tag));
    if (!first && unit.length) {
      warnings.add(quoted(unit[0].text), `has no wording in ${language}, so its line is empty.`, unit[0].line);
    }
    for (const { text, line } of rest.filter((other) => other.text !== first.text)) {
      warnings.add(quoted(text), "is a further wording of its unit, so it is left out.", line);
    }
    return first?.text ?? "";
  });
  warnings.report();
  return { ...plainLines(lines), language: language === "und" ? undefined : language };
}
