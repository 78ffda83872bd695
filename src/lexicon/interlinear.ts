/** Glosses running text word by word, and drafts a translation from the glosses. */
import type { Draft } from "../text/draft.js";
import { capitalized, isCapitalized } from "../text/letter-case.js";
import type { Token } from "../text/tokenizer.js";
import type { Dictionary } from "./dictionary.js";
import { type Entry, type Gloss, type Guess, isKnown, type Segmentation } from "./entry.js";

export interface GlossedWord extends Segmentation {
  /** As it is written in the line. */
  text: string;
  /** As it is looked up. */
  word: string;
  /** Its place in the line, in UTF-16 units. */
  start: number;
  end: number;
  /** `guessed` when the word is not in the project or its gloss is doubtful; `unknown` when it has none and is no number. */
  standing: "known" | "guessed" | "unknown";
  gloss?: Gloss;
  /** The entry that it belongs to, or that a guess leans on. */
  headword?: string;
}

export interface GlossedLine {
  /** In NFC. */
  text: string;
  words: GlossedWord[];
}

type Analysis = Omit<GlossedWord, "text" | "word" | "start" | "end">;

/** A guess under this confidence is wrong too often to be worth showing in running text. */
const LEAST_GUESS = 0.1;
/** A new word with a capital inside a sentence is more likely a name than a form of a common word, short of this. */
const LEAST_GUESS_AGAINST_CAPITAL = 0.5;

/** Whether the word at `index` is the first of its line, or follows punctuation other than a comma. */
function opensSentence(text: string, words: readonly Pick<Token, "start" | "end">[], index: number): boolean {
  return index === 0 || /[^\s,]/.test(text.slice(words[index - 1].end, words[index].start));
}

export class Glosser {
  private readonly analyses = new Map<string, Analysis>();
  /** The entries read so far, under each of their forms. */
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly dictionary: Dictionary) {}

  gloss(line: string): GlossedLine {
    const text = line.normalize("NFC");
    const tokens = this.dictionary.tokenizer.tokens(text).filter(({ isWord }) => isWord);
    const words = tokens.map(({ word, start, end }, index): GlossedWord => {
      const written = text.slice(start, end);
      const mayBeName = isCapitalized(written) && !opensSentence(text, tokens, index);
      return { text: written, word, start, end, ...(mayBeName ? this.asName(word) : this.analysisOf(word)) };
    });
    return { text, words };
  }

  /** The line with each word replaced by its gloss. Words that have none stay as they are. */
  draft(line: string): Draft {
    const { text, words } = this.gloss(line);
    const dotlessI = this.dictionary.settings.references.at(0)?.rules.dotlessI;
    const pieces = words.map(({ text: written, start, gloss }, index) => {
      const gap = text.slice(words[index - 1]?.end ?? 0, start) || (index ? " " : "");
      if (!gloss) return gap + written;
      const needsCapital = isCapitalized(written) && opensSentence(text, words, index);
      return gap + (needsCapital ? capitalized(gloss.text, dotlessI) : gloss.text);
    });
    const unknown = words.filter((word) => word.standing === "unknown").map((word) => word.text);
    return { text: pieces.join("") + text.slice(words.at(-1)?.end ?? 0), unknown };
  }

  /** The word's analysis, unless that is a doubtful guess at a gloss which is no name. */
  private asName(word: string): Analysis {
    const analysis = this.analysisOf(word);
    const { gloss } = analysis;
    const stands =
      !gloss || this.entries.has(word) || isCapitalized(gloss.text) || gloss.confidence >= LEAST_GUESS_AGAINST_CAPITAL;
    return stands ? analysis : { prefixes: [], stem: word, suffixes: [], standing: "unknown" };
  }

  private analysisOf(word: string): Analysis {
    const analysis = this.analyses.get(word) ?? this.analyse(word);
    this.analyses.set(word, analysis);
    return analysis;
  }

  private entryOf(word: string): Entry | undefined {
    if (this.entries.has(word)) return this.entries.get(word);
    const entry = this.dictionary.entry(word);
    if (entry) for (const form of entry.forms) this.entries.set(form.word, entry);
    return entry;
  }

  private analyse(word: string): Analysis {
    const entry = this.entryOf(word);
    if (!entry && !/\p{L}/u.test(word)) return { prefixes: [], stem: word, suffixes: [], standing: "known" };
    const form: Guess = entry?.forms.find((candidate) => candidate.word === word) ?? this.dictionary.guess(word);
    const { prefixes, stem, suffixes, glosses, relative } = form;
    const gloss = glosses.slice(0, 1).find(({ confidence }) => entry || confidence >= LEAST_GUESS);
    if (!gloss) return { prefixes, stem, suffixes, standing: "unknown", headword: entry?.headword };
    const { headword } = entry ?? this.entryOf(relative ?? word) ?? {};
    return { prefixes, stem, suffixes, standing: entry && isKnown(glosses) ? "known" : "guessed", gloss, headword };
  }
}
