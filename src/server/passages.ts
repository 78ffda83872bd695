/** The passages that a request names, stored or pasted, and how the page shows them. */
import { z } from "zod";
import type { WeightedLink } from "../align/alignment.js";
import { ElakaError } from "../core/errors.js";
import { itemsOfLine, overlaps } from "../glossing/interlinear/items.js";
import type { LeipzigLines } from "../lexicon/leipzig.js";
import type { Span, Translation, Verse } from "../lexicon/verse.js";
import { tidy } from "../review/decision-kind.js";
import type { GlossedWord } from "../review/interlinear.js";
import { TokenPlaces } from "../review/token-places.js";
import type { TypedAnalysis } from "../review/typed-analysis.js";
import { ProjectGlosser, type SentenceToGloss } from "../store/project-glosser.js";
import { glossedLines } from "../tasks/dictionary/gloss.js";
import { phrase, wholeNumber } from "./input.js";
import type { ServedProject } from "./workspace.js";

/** Several chapters. More would make the page slow to draw. */
const LONGEST_TEXT = 30_000;

export const pastedText = z.object({ id: phrase.min(1), title: phrase, content: z.string(), translation: z.string() });
/** A run of the project's passages, beside one of its references. `built` says which build the lines are of. */
const storedRun = z.object({ built: z.string(), first: wholeNumber, count: wholeNumber, beside: wholeNumber });
export const passageSource = z.union([pastedText, storedRun]);

export type PastedText = z.infer<typeof pastedText>;
export type PassageSource = z.infer<typeof passageSource>;

export interface Passage extends Pick<Verse, "label" | "speaker" | "times"> {
  sentence: SentenceToGloss;
  translation?: Omit<Translation, "reference">;
}

export interface ShownWord extends Pick<GlossedWord, "start" | "end" | "standing">, LeipzigLines {
  /** The gloss of its stem as the dictionary has it. */
  meaning?: string;
  given?: TypedAnalysis;
  /** What a person has vouched for: this token, its spelling, its lexeme's gloss, or its analysis in the text's file. */
  vouched?: "token" | "spelling" | "lexeme" | "file";
}

export interface ShownPassage extends Pick<Verse, "label" | "speaker" | "times" | "text"> {
  words: ShownWord[];
  /** The links go from places in the passage's `words` to places in these. */
  translation?: { language: string; text: string; words: Span[]; links: WeightedLink[] };
}

export function checkLength({ content, translation }: PastedText): void {
  if (content.length <= LONGEST_TEXT && translation.length <= 2 * LONGEST_TEXT) return;
  throw new ElakaError(`The page takes ${LONGEST_TEXT} characters at a time. For more, use \`elaka gloss\`.`);
}

/** Each line that is not blank, labelled with its number. */
function pastedPassages({ dictionary, language }: ProjectGlosser, pasted: PastedText): Passage[] {
  checkLength(pasted);
  const translations = pasted.translation.split("\n").map(tidy);
  const lines = pasted.content
    .split("\n")
    .map((line, index) => ({ label: `${index + 1}`, text: tidy(line), free: translations[index] ?? "" }))
    .filter(({ text }) => text);
  const placed = new TokenPlaces(lines, pasted.id).place(dictionary.decisions.inForce("token"));
  return lines.map(({ label, text, free }, index) => ({
    label,
    sentence: { text, items: itemsOfLine(text), translation: free, decided: placed.get(index) ?? [] },
    translation: free ? { language, text: free, tokens: [], links: [] } : undefined,
  }));
}

/** The passages of `source`, and a glosser for the language that they are read in. */
export function openPassages(
  { dictionary, results }: ServedProject,
  source: PassageSource,
): { glosser: ProjectGlosser; passages: Passage[] } {
  if ("id" in source) {
    const glosser = new ProjectGlosser(dictionary, results);
    return { glosser, passages: pastedPassages(glosser, source) };
  }
  const { built, references, texts } = results.settings;
  if (source.built !== built) throw new ElakaError("The project has just been rebuilt. Try again.");
  const glosser = new ProjectGlosser(dictionary, results, references.at(source.beside)?.language);
  const verses = results.verses(source.first, source.count);
  results.readAhead(verses.flatMap(({ tokens }) => tokens.map(({ word }) => word)));
  // Each text may have translations of its own.
  const isTranslated = verses.some(({ translations }) => translations.some((one) => one.reference === source.beside));
  const passages = verses.map((verse): Passage => {
    const { label, speaker, times, translations } = verse;
    const translation = translations.find(
      (one) => one.reference === source.beside || (!isTranslated && texts.length > 1),
    );
    return { label, speaker, times, sentence: glosser.sentenceOf(verse), translation };
  });
  return { glosser, passages };
}

function shownWord(word: GlossedWord, { items }: SentenceToGloss): ShownWord {
  const { start, end, standing, leipzig, given, gloss } = word;
  const isOfFile = items.some((item) => item.gloss && overlaps(item, word));
  const vouched = given?.scope ?? (isOfFile ? "file" : gloss?.status === "accepted" ? "lexeme" : undefined);
  return {
    start,
    end,
    standing,
    morphs: leipzig.morphs,
    glosses: leipzig.glosses,
    meaning: gloss?.text,
    given,
    vouched,
  };
}

export function shownPassages(glosser: ProjectGlosser, passages: readonly Passage[]): ShownPassage[] {
  const sentences = passages.map(({ sentence }) => sentence);
  return glossedLines(glosser, sentences).map(({ text, words }, index) => {
    const { label, speaker, times, sentence, translation } = passages[index];
    const wordOf = sentence.verse?.tokens.map((token) => words.findIndex((word) => overlaps(word, token))) ?? [];
    const links = new Map(
      translation?.links.map((link) => [
        `${wordOf[link.source]} ${link.target}`,
        { ...link, source: wordOf[link.source] },
      ]),
    );
    return {
      ...{ label, speaker, times, text, words: words.map((word) => shownWord(word, sentence)) },
      translation: translation && {
        language: translation.language,
        text: translation.text,
        words: translation.tokens.map(({ start, end }): Span => [start, end]),
        links: [...links.values()].filter(({ source }) => source >= 0),
      },
    };
  });
}
