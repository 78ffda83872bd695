/** The glosses that people checked in Paratext: its interlinear lexicon and its renderings of Biblical terms. Also their cuts. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { ElakaError } from "../../core/errors.js";
import { type ReadOptions, readString } from "../../core/read.js";
import { Omissions } from "../../corpus/omissions.js";
import { tidy } from "../../corpus/text.js";
import { childAt, childrenOf, parseXml, textOf, type XmlElement } from "../../corpus/xml.js";
import type { LexicalRecord, Meaning, RecordSense } from "../../review/record.js";
import { splitItems, withoutBrackets } from "../../text/as-typed.js";
import { type ForeignRecord, hyphenatedAs, UNDETERMINED } from "../record.js";
import type { AnalysedWord } from "./interlinear.js";

/** The lists of terms, with the language of their glosses. A project's own comes last, and so outranks Paratext's. */
const TERM_LANGUAGES = { "BiblicalTerms.xml": "en", "ProjectBiblicalTerms.xml": UNDETERMINED };
export const TERM_LISTS = Object.keys(TERM_LANGUAGES);
const TERM_SEPARATOR = /;|(?<!\d)[,/]|[,/](?!\d)/g;
/** A star inside a word stays, since the letters around it spell no word. */
const OUTER_STARS = /(?<!\S)\*+|\*+(?!\S)/g;
const GUESSED = "these are only Paratext's guesses, and are left out";

/** What a user needs to know when renderings come without their terms. */
export const TERMS_NEEDED =
  "TermRenderings.xml names each term only in Greek or Hebrew. The glosses are in the project's ProjectBiblicalTerms.xml, or in BiblicalTerms.xml under Terms\\Lists in Paratext's program folder. Put a copy of either in one folder with a copy of TermRenderings.xml, or on the page choose the two together.";

const isGuess = ({ attributes }: XmlElement): boolean => attributes.Guess?.toLowerCase() === "true";
const senseOf = (glosses: Meaning[]): RecordSense => ({ glosses, definitions: [], status: "accepted" });

/** Paratext lists a spelling once as a word and again as a stem. Those are one entry. */
export function mergeSpellings(records: ForeignRecord[]): ForeignRecord[] {
  const entries = new Map<string, ForeignRecord>();
  for (const record of records) {
    const key = `${record.homograph} ${record.lexeme}`;
    const earlier = entries.get(key);
    if (earlier) earlier.senses.push(...record.senses);
    else entries.set(key, record);
  }
  return [...entries.values()].filter(({ lexeme, senses }) => lexeme && senses.length);
}

export function readParatextLexicon(root: XmlElement, file: string, options: ReadOptions): ForeignRecord[] {
  const omitted = new Omissions();
  const usual = tidy(textOf(childAt(root, "Language"))) || UNDETERMINED;
  const glossesOf = (sense: XmlElement): Meaning[] =>
    childrenOf(sense, "Gloss")
      .filter((gloss) => !isGuess(gloss))
      .map((gloss) => ({ text: tidy(textOf(gloss)), language: gloss.attributes.Language ?? usual }))
      .filter(({ text }) => text);
  const records = childrenOf(childAt(root, "Entries"), "item").map((item) => {
    const { Form = "", Type, Homograph } = childAt(item, "Lexeme")?.attributes ?? {};
    const all = childrenOf(childAt(item, "Entry"), "Sense");
    const senses = all.filter((sense) => !isGuess(sense));
    for (const sense of all) {
      for (const gloss of childrenOf(sense, "Gloss").filter((one) => tidy(textOf(one)))) {
        if (isGuess(sense) || isGuess(gloss)) omitted.add(GUESSED, `${Form} | ${tidy(textOf(gloss))}`, gloss.line);
        else if (!tidy(Form))
          omitted.add("these glosses have no form, and are left out", tidy(textOf(gloss)), gloss.line);
      }
    }
    return {
      lexeme: tidy(Form) && hyphenatedAs(tidy(Form), Type),
      morphType: Type,
      homograph: Number(Homograph) > 1 ? Number(Homograph) : undefined,
      senses: senses.map(glossesOf).flatMap((glosses) => (glosses.length ? senseOf(glosses) : [])),
    };
  });
  omitted.report(file, options);
  return mergeSpellings(records);
}

const AFFIX_TYPES = ["prefix", "suffix", "infix"] as const;

/** WordAnalyses.xml names a morph as in `Suffix:ing`, or with a homograph number as in `Stem:bank:2`. */
export function readWordAnalyses(root: XmlElement, file: string, options: ReadOptions): AnalysedWord[] {
  const omitted = new Omissions();
  const words = childrenOf(root, "Entry").flatMap((entry) =>
    childrenOf(entry, "Analysis").flatMap((analysis): AnalysedWord | [] => {
      const text = tidy(entry.attributes.Word ?? "");
      const names = childrenOf(analysis, "Lexeme").map((lexeme) => tidy(textOf(lexeme)));
      const parts = names.map((name) => /^(?:(\w+):)?-*(.*?)-*(?::\d+)?$/.exec(name) ?? []);
      const morphs = parts.map(([, , form = ""]) => form);
      const types = parts.map(([, type]) => AFFIX_TYPES.find((known) => known === type?.toLowerCase()));
      const isWhole = text && morphs.length > 0 && morphs.every(Boolean);
      if (isWhole && !isGuess(analysis)) return { text, morphs, types, line: entry.line };
      const cause = isWhole ? GUESSED : "these analyses lack their word or a morph, and are left out";
      omitted.add(cause, [text, ...names].join(" | "), entry.line);
      return [];
    }),
  );
  omitted.report(file, options);
  return words;
}

const listsIn = (folder: string): [path: string, language: string][] =>
  Object.entries(TERM_LANGUAGES).flatMap(([name, tag]) =>
    existsSync(join(folder, name)) ? [[join(folder, name), tag]] : [],
  );

export function hasTermList(folder: string): boolean {
  return listsIn(folder).length > 0;
}

/** The glosses of each term in the lists that lie in `folder`. */
function termGlosses(folder: string, options: ReadOptions): Map<string, Meaning[]> {
  const known = new Map<string, Meaning[]>();
  for (const [path, language] of listsIn(folder)) {
    for (const term of childrenOf(parseXml(readString(path, options), path), "Term")) {
      const glosses = splitItems(tidy(textOf(childAt(term, "Gloss"))), TERM_SEPARATOR);
      if (glosses.length)
        known.set(
          tidy(term.attributes.Id ?? ""),
          glosses.map((text) => ({ text, language })),
        );
    }
  }
  return known;
}

/** Renderings are parted by `||` or a line break, and may have a remark in brackets and `*` for any affixes. */
function renderingsOf(term: XmlElement): string[] {
  return withoutBrackets(textOf(childAt(term, "Renderings")))
    .split(/\|\||\n/)
    .map(tidy)
    .filter(Boolean);
}

export function readTermRenderings(root: XmlElement, file: string, options: ReadOptions): LexicalRecord[] {
  if (!hasTermList(dirname(file))) throw new ElakaError(`the list of terms is missing. ${TERMS_NEEDED}`, { file });
  const known = termGlosses(dirname(file), options);
  const omitted = new Omissions();
  const records = childrenOf(root, "TermRendering").flatMap((term) =>
    renderingsOf(term).flatMap((rendering) => {
      const glosses = known.get(tidy(term.attributes.Id ?? ""));
      if (isGuess(term) || !glosses) {
        const unknown =
          "the terms of these renderings have no gloss in the BiblicalTerms.xml or ProjectBiblicalTerms.xml beside this file, so they are left out";
        omitted.add(isGuess(term) ? GUESSED : unknown, rendering, term.line);
        return [];
      }
      const pattern = rendering.includes("*") ? rendering : undefined;
      return { lexeme: tidy(rendering.replace(OUTER_STARS, "")), pattern, senses: [senseOf(glosses)] };
    }),
  );
  omitted.report(file, options);
  return mergeSpellings(records);
}
