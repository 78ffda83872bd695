/** The glosses that people checked in Paratext: its interlinear lexicon and its renderings of Biblical terms. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { located } from "../../core/errors.js";
import { type ReadOptions, readString } from "../../core/read.js";
import { tidy } from "../../corpus/text.js";
import { childAt, childrenOf, parseXml, textOf, type XmlElement } from "../../corpus/xml.js";
import { type LexicalRecord, type Meaning, type RecordSense, UNDETERMINED, withHyphens } from "../record.js";

/** The languages of the terms themselves, which gloss a rendering when no list of terms is at hand. */
export const SOURCE_LANGUAGES = ["grc", "hbo"];

const TERM_LISTS = ["BiblicalTerms.xml", "ProjectBiblicalTerms.xml"];

const isGuess = ({ attributes }: XmlElement): boolean => attributes.Guess?.toLowerCase() === "true";
const senseOf = (glosses: Meaning[]): RecordSense => ({ glosses, definitions: [], status: "accepted" });

/** Paratext lists a spelling once as a word and again as a stem. Those are one entry. */
export function mergeSpellings(records: LexicalRecord[]): LexicalRecord[] {
  const entries = new Map<string, LexicalRecord>();
  for (const record of records) {
    const key = `${record.homograph} ${record.lexeme}`;
    const earlier = entries.get(key);
    if (earlier) earlier.senses.push(...record.senses);
    else entries.set(key, record);
  }
  return [...entries.values()].filter(({ lexeme, senses }) => lexeme && senses.length);
}

export function readParatextLexicon(root: XmlElement): LexicalRecord[] {
  const usual = tidy(textOf(childAt(root, "Language"))) || UNDETERMINED;
  const glossesOf = (sense: XmlElement): Meaning[] =>
    childrenOf(sense, "Gloss")
      .filter((gloss) => !isGuess(gloss))
      .map((gloss) => ({ text: tidy(textOf(gloss)), language: gloss.attributes.Language ?? usual }))
      .filter(({ text }) => text);
  const records = childrenOf(childAt(root, "Entries"), "item").map((item) => {
    const { Form = "", Type, Homograph } = childAt(item, "Lexeme")?.attributes ?? {};
    const senses = childrenOf(childAt(item, "Entry"), "Sense").filter((sense) => !isGuess(sense));
    return {
      lexeme: tidy(Form) && withHyphens(tidy(Form), Type),
      homograph: Number(Homograph) > 1 ? Number(Homograph) : undefined,
      senses: senses.map(glossesOf).flatMap((glosses) => (glosses.length ? senseOf(glosses) : [])),
    };
  });
  return mergeSpellings(records);
}

/** The gloss of each term in the lists that lie beside `file`. */
function termGlosses(file: string, options: ReadOptions): Map<string, string> {
  const lists = TERM_LISTS.map((name) => join(dirname(file), name)).filter((path) => existsSync(path));
  const terms = lists.flatMap((path) => childrenOf(parseXml(readString(path, options), path), "Term"));
  return new Map(terms.map((term) => [tidy(term.attributes.Id ?? ""), tidy(textOf(childAt(term, "Gloss")))]));
}

/** Renderings are parted by `||` or a line break, and may have a remark in brackets and `*` for any affixes. */
function renderingsOf(term: XmlElement): string[] {
  const text = textOf(childAt(term, "Renderings")).replace(/\([^()]*\)/g, "");
  return text.split(/\|\||\n/).map(tidy);
}

export function readTermRenderings(root: XmlElement, file: string, options: ReadOptions): LexicalRecord[] {
  const known = termGlosses(file, options);
  const terms = childrenOf(root, "TermRendering").filter((term) => !isGuess(term) && renderingsOf(term).some(Boolean));
  let unglossed = 0;
  const records = terms.flatMap((term) => {
    const id = tidy(term.attributes.Id ?? "");
    const gloss = known.get(id);
    if (!gloss) unglossed++;
    const lemma = { text: id.replace(/-\d+$| ?\(.*/, ""), language: /\p{sc=Hebrew}/u.test(id) ? "hbo" : "grc" };
    return renderingsOf(term).map((rendering) => ({
      lexeme: tidy(rendering.replaceAll("*", "")),
      pattern: rendering.includes("*") ? rendering : undefined,
      senses: [senseOf([gloss ? { text: gloss, language: UNDETERMINED } : lemma])],
    }));
  });
  if (unglossed) {
    const advice = `Copy the file, with Paratext's ${TERM_LISTS[0]}, to a folder of its own and import it from there.`;
    options.onNotice?.(
      located(`${unglossed} terms are glossed only by their Greek or Hebrew word. ${advice}`, { file }),
    );
  }
  return mergeSpellings(records);
}
