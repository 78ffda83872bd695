/** The analyses of a spelling, and of each token of a stored passage or a new sentence. */
import { groupedBy } from "../core/counting.js";
import type { WordClass } from "../lexicon/categories.js";
import {
  type Form,
  formIn,
  type Gloss,
  ranked,
  type Sense,
  totalCount,
  type Use,
  unattestedForm,
} from "../lexicon/model.js";
import { isPhrase, spellsAt, type Word } from "../lexicon/phrases.js";
import type { Verse } from "../lexicon/verse.js";
import { couldSpell, withoutMarks } from "../text/marks.js";
import type { Dictionary } from "./dictionary.js";
import type { Entry } from "./entry.js";

/** One reading of a spelling. */
export interface Analysis {
  form: Form;
  /** For a guess, the entry of the form that it leans on, if there is one. */
  entry?: Entry;
  /** The class of its entry or, for a guess, the one that its spelling suggests. */
  wordClass?: WordClass;
  sense?: Sense;
  /** The tokens that are read so. */
  use?: Use;
  /** The gloss to show for it. */
  gloss?: Gloss;
  /** `unmarked` where optional marks were left out and one entry fits, and `unsure` where several do. */
  match: "exact" | "unmarked" | "unsure" | "guess";
}

/** A word in its passage, or the several words of one lexeme. */
export interface AnalysedToken extends Analysis, Word {
  /** The place of its first word among the passage's words, and how many it has. */
  first: number;
  length: number;
}

interface Phrase {
  spelling: string;
  words: string[];
}

const tokensOf = ({ use }: Analysis): number => use?.count ?? 0;

export class Analyser {
  private readonly analyses = new Map<string, Analysis[]>();
  /** By their first word. */
  private phrases: Map<string, Phrase[]> | undefined;
  /** The words that people have decided on, which the text may lack, by their spelling without marks. */
  private decided: Map<string, string[]> | undefined;

  constructor(private readonly dictionary: Dictionary) {}

  /** The likeliest first, and at least one: of the very spelling, else of those with more marks, else a guess. */
  analysesOf(word: string): Analysis[] {
    const analyses = this.analyses.get(word) ?? this.findAnalyses(word);
    this.analyses.set(word, analyses);
    return analyses;
  }

  /** The glosses of a spelling over all its analyses, best first. Those of the likeliest analysis lead. */
  glossesOf(word: string): Gloss[] {
    const { lemmas, settings } = this.dictionary;
    const analyses = this.analysesOf(word);
    const forms = [...new Set(analyses.map(({ form }) => form))];
    if (forms.length === 1) return forms[0].glosses;
    const merged = new Map<string, Gloss>();
    for (const form of forms) {
      // Each marked word has glosses of its own, while homographs share out those of one spelling.
      const share = analyses[0].match === "exact" ? undefined : (form.count + 1) / (totalCount(forms) + forms.length);
      for (const gloss of form.glosses) {
        const known = merged.get(lemmas.keyOf(gloss));
        const [before, own] = [known?.confidence ?? 0, gloss.confidence];
        const confidence =
          share === undefined ? Math.max(before, own) : Math.round(1000 * (before + share * own)) / 1000;
        const wording = known && (known.status === "accepted" || gloss.status === "machine") ? known : gloss;
        merged.set(lemmas.keyOf(gloss), { ...wording, confidence, links: gloss.links + (known?.links ?? 0) });
      }
    }
    const [lead, ...others] = merged.values();
    if (!lead) return [];
    const rest = ranked(others, settings.glossLanguages);
    return lead.language === (rest.at(0) ?? lead).language
      ? [lead, ...rest]
      : ranked([lead, ...rest], settings.glossLanguages);
  }

  /** The words of a new sentence in NFC, each in the sense that its context suggests. */
  analyse(text: string): AnalysedToken[] {
    const tokens = this.dictionary.tokenizer.tokens(text).filter(({ isWord }) => isWord);
    const words = tokens.map(({ word }) => word);
    return this.joined(text, tokens, (place, analyses) => {
      const candidates = analyses.flatMap(({ use }) => use?.analysis ?? []);
      return candidates.length > 1 ? this.dictionary.lexicon.choose(words, place, candidates) : undefined;
    });
  }

  /** The words of a stored passage, each in its own sense. */
  analysedTokens({ text, tokens }: Pick<Verse, "text" | "tokens">): AnalysedToken[] {
    return this.joined(text, tokens, (place) => tokens[place].analysis);
  }

  /** The longest lexeme of several words is taken wherever there is one that still has a gloss. `choose` gives a single word's analysis. */
  private joined(
    text: string,
    tokens: readonly Word[],
    choose: (place: number, analyses: Analysis[]) => number | undefined,
  ): AnalysedToken[] {
    const { dictionary } = this;
    dictionary.lexicon.readAhead(tokens.map(({ word }) => word));
    const analysed: AnalysedToken[] = [];
    for (let first = 0; first < tokens.length; first += analysed[analysed.length - 1].length) {
      const phrase = this.phrasesFrom(tokens[first].word).find(
        ({ spelling, words }) => spellsAt(text, tokens, first, words) && dictionary.entry(spelling)?.glosses.length,
      );
      const word = phrase?.spelling ?? tokens[first].word;
      const length = phrase?.words.length ?? 1;
      const analyses = this.analysesOf(word);
      const chosen = phrase ? undefined : choose(first, analyses);
      const analysis = analyses.find(({ use }) => use && use.analysis === chosen) ?? analyses[0];
      analysed.push({
        ...analysis,
        word,
        start: tokens[first].start,
        end: tokens[first + length - 1].end,
        first,
        length,
      });
    }
    return analysed;
  }

  /** The lexemes of several words that begin with `word`, longest first. */
  private phrasesFrom(word: string): Phrase[] {
    if (!this.phrases) {
      const { lexicon, tokenizer } = this.dictionary;
      const spellings = new Set([...lexicon.phrases(), ...this.dictionary.decidedWords()]);
      const phrases = Array.from(spellings, (spelling) => ({ spelling, words: tokenizer.words(spelling) }));
      const longestFirst = phrases
        .filter(({ words }) => words.length > 1)
        .sort((a, b) => b.words.length - a.words.length);
      this.phrases = groupedBy(longestFirst, ({ words }) => words[0]);
    }
    return this.phrases.get(word) ?? [];
  }

  /** As `analysesOf`, but none in place of a guess. */
  knownAnalysesOf(word: string): Analysis[] {
    const { dictionary } = this;
    const exact = this.exactAnalyses(word);
    if (exact.length) return exact;
    this.decided ??= groupedBy(dictionary.decidedWords(), withoutMarks);
    const spellings = [...dictionary.lexicon.spelledLike(word), ...(this.decided.get(withoutMarks(word)) ?? [])];
    const marked = [...new Set(spellings)]
      .filter((one) => couldSpell(word, one))
      .flatMap((one) => this.exactAnalyses(one));
    const match = new Set(marked.map(({ entry }) => entry?.id)).size > 1 ? "unsure" : "unmarked";
    return marked.map((one): Analysis => ({ ...one, match })).sort((a, b) => tokensOf(b) - tokensOf(a));
  }

  private findAnalyses(word: string): Analysis[] {
    const { dictionary } = this;
    const known = this.knownAnalysesOf(word);
    if (known.length) return known;
    if (!/\p{L}/u.test(word)) return [{ form: unattestedForm(word), match: "guess" }];
    const guess = dictionary.guess(word);
    const entry = guess.relative === undefined ? undefined : dictionary.entry(guess.relative);
    const gloss = guess.glosses.at(0);
    return [
      {
        form: guess,
        entry,
        wordClass: guess.wordClass ?? entry?.wordClass,
        sense: entry && gloss && this.senseWith(entry, gloss),
        gloss,
        match: "guess",
      },
    ];
  }

  private exactAnalyses(word: string): Analysis[] {
    const { dictionary } = this;
    const analyses = dictionary.entriesOf(word).flatMap((entry) => {
      const form = formIn(entry, word) ?? unattestedForm(word, dictionary.guess(word), entry.glosses);
      return (form.uses.length ? form.uses : [undefined]).map((use): Analysis => {
        const gloss = this.glossIn(
          entry,
          form,
          entry.senses.find(({ id }) => id === use?.sense),
        );
        const sense = (gloss && this.senseWith(entry, gloss)) ?? entry.senses.find(({ id }) => id === use?.sense);
        return { form, entry, wordClass: entry.wordClass, sense, use, gloss, match: "exact" };
      });
    });
    return analyses.sort((a, b) => tokensOf(b) - tokensOf(a));
  }

  /**
   * The best gloss of `form` in `sense`. An accepted gloss outranks it, unless that is of a sense which other tokens of
   * this form have: the context then chooses between the two.
   */
  private glossIn(entry: Entry, form: Form, sense: Sense | undefined): Gloss | undefined {
    // A phrase such as "did not want" repeats what the affixes say.
    const isParaphrase = (gloss: Gloss): boolean =>
      gloss.status === "machine" && isPhrase(gloss.text) && form.morphs.length > 1 && !this.senseWith(entry, gloss);
    if (!sense || form.uses.length < 2) {
      return form.glosses.find((gloss) => !isParaphrase(gloss)) ?? sense?.glosses.at(0) ?? form.glosses.at(0);
    }
    const fits = (gloss: Gloss): boolean => {
      const own = this.senseWith(entry, gloss);
      return own === sense || (gloss.status === "accepted" && !form.uses.some((use) => use.sense === own?.id));
    };
    return (
      form.glosses.find((gloss) => gloss.language === sense.glosses[0].language && fits(gloss)) ?? sense.glosses[0]
    );
  }

  private senseWith({ senses }: Entry, gloss: Gloss): Sense | undefined {
    const { lemmas } = this.dictionary;
    return senses.find(({ glosses }) => glosses.some((one) => lemmas.keyOf(one) === lemmas.keyOf(gloss)));
  }
}
