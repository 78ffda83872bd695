/** The analyses of a spelling, and of each token of a stored passage or a new sentence. */
import { groupedBy } from "../core/counting.js";
import type { WordClass } from "../lexicon/categories.js";
import {
  type Form,
  type Gloss,
  type Parse,
  ranked,
  type Sense,
  totalCount,
  type Use,
  unattestedForm,
  uncut,
} from "../lexicon/model.js";
import { isPhrase, spellsAt, type Word } from "../lexicon/phrases.js";
import type { Verse } from "../lexicon/verse.js";
import { couldSpell, withoutMarks } from "../text/marks.js";
import type { Decision } from "./decisions.js";
import type { Dictionary } from "./dictionary.js";
import type { Entry } from "./entry.js";
import { formWith, type GivenAnalysis, spellingAnalysis } from "./given-analyses.js";
import { bySentence, type PlacedDecision, type TokenPlaces } from "./token-places.js";
import { meaningOf } from "./typed-analysis.js";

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
  /** What a person typed for it. `gloss` is then the meaning of that stem. */
  given?: GivenAnalysis;
}

export interface TokenOptions {
  /** The language of the glosses, for the words that have any in it. Default: the working language. */
  language?: string;
  /** The decisions on the sentence's tokens. Default: those on its stored passage, or else on any with the same words. */
  decided?: readonly PlacedDecision[];
}

interface Phrase {
  spelling: string;
  words: string[];
}

const tokensOf = ({ use }: Analysis): number => use?.count ?? 0;

function glossInLanguage({ gloss, form, sense }: Analysis, language: string): Gloss | undefined {
  const others = [...(form.uses.length > 1 && sense ? sense.glosses : []), ...form.glosses];
  return others.find((one) => one.language === language) ?? gloss;
}

export class Analyser {
  private readonly analyses = new Map<string, Analysis[]>();
  /** By their first word. */
  private phrases: Map<string, Phrase[]> | undefined;
  /** The words that people have decided on, which the text may lack, by their spelling without marks. */
  private decided: Map<string, string[]> | undefined;
  private ofSentence: { all: readonly Decision[]; find(text: string): PlacedDecision[] } | undefined;

  /** Without `passages`, decisions on tokens are found by their sentences alone. */
  constructor(
    private readonly dictionary: Dictionary,
    private readonly passages?: { tokenPlaces(): TokenPlaces },
  ) {}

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
  analyse(text: string, { language, decided = this.decisionsOn({ text }) }: TokenOptions = {}): AnalysedToken[] {
    const tokens = this.dictionary.tokenizer.tokens(text).filter(({ isWord }) => isWord);
    const words = tokens.map(({ word }) => word);
    return this.joined(text, tokens, { language, decided }, (place, analyses) => {
      const candidates = analyses.flatMap(({ use }) => use?.analysis ?? []);
      return candidates.length > 1 ? this.dictionary.lexicon.choose(words, place, candidates) : undefined;
    });
  }

  /** The words of a stored passage, each in its own sense. */
  analysedTokens(
    verse: Pick<Verse, "text" | "tokens"> & { line?: number },
    { language, decided = this.decisionsOn(verse) }: TokenOptions = {},
  ): AnalysedToken[] {
    return this.joined(verse.text, verse.tokens, { language, decided }, (place) => verse.tokens[place].analysis);
  }

  /** The decisions on the tokens of a stored passage, or of a sentence that has no `line`. Oldest first. */
  decisionsOn({ text, line }: { text: string; line?: number }): readonly PlacedDecision[] {
    const all = this.dictionary.decisions.inForce("token");
    if (!all.length) return [];
    if (line === undefined || !this.passages) {
      if (this.ofSentence?.all !== all) this.ofSentence = { all, find: bySentence(all) };
      return this.ofSentence.find(text);
    }
    return this.passages.tokenPlaces().place(all).get(line) ?? [];
  }

  /**
   * The longest lexeme of several words is taken wherever there is one that still has a gloss, unless a person has
   * analysed any of those words otherwise. `choose` gives a single word's analysis.
   */
  private joined(
    text: string,
    tokens: readonly Word[],
    { language = this.dictionary.settings.glossLanguages[0], decided = [] }: TokenOptions,
    choose: (place: number, analyses: Analysis[]) => number | undefined,
  ): AnalysedToken[] {
    const { dictionary } = this;
    const { naming } = dictionary.decisions;
    dictionary.lexicon.readAhead(tokens.map(({ word }) => word));
    const [working] = dictionary.settings.glossLanguages;
    const own = decided.filter(({ decision }) => (naming.language(decision.language) ?? working) === language);
    const analysed: AnalysedToken[] = [];
    for (let first = 0; first < tokens.length; first += analysed[analysed.length - 1].length) {
      const { start } = tokens[first];
      const placed = own.findLast((one) => one.start === start && tokens.some(({ end }) => end === one.end));
      const isFree = (end: number): boolean =>
        placed ? placed.end === end : !own.some((one) => start < one.start && one.start < end);
      const phrase = this.phrasesFrom(tokens[first].word).find(
        ({ spelling, words }) =>
          spellsAt(text, tokens, first, words) &&
          isFree(tokens[first + words.length - 1].end) &&
          dictionary.entry(spelling)?.glosses.length,
      );
      const length = placed
        ? tokens.findIndex(({ end }) => end === placed.end) + 1 - first
        : (phrase?.words.length ?? 1);
      const { end } = tokens[first + length - 1];
      const word = phrase?.spelling ?? (length > 1 ? naming.word(text.slice(start, end)) : tokens[first].word);
      const analyses = this.analysesOf(word);
      const chosen = length > 1 ? undefined : choose(first, analyses);
      const analysis = analyses.find(({ use }) => use && use.analysis === chosen) ?? analyses[0];
      const { form, entry, wordClass, sense, use, match } = analysis;
      const gloss = language === working ? analysis.gloss : glossInLanguage(analysis, language);
      // Spreading `analysis` would take several times as long, for every word of a chapter.
      const token = { form, entry, wordClass, sense, use, gloss, match, word, start, end, first, length };
      const typed = placed?.decision.analysis;
      if (typed) analysed.push(this.asGiven(token, { ...typed, scope: "token" }, language));
      else
        analysed.push(
          this.asGiven(token, language === working ? spellingAnalysis(dictionary, word, token) : undefined),
        );
    }
    return analysed;
  }

  private asGiven(token: AnalysedToken, given?: GivenAnalysis, language?: string): AnalysedToken {
    if (!given) return token;
    const { settings, tokenizer } = this.dictionary;
    const text = meaningOf(given);
    const listed = token.form.glosses.find((one) => one.text === text);
    const gloss: Gloss | undefined = text
      ? {
          links: 0,
          ...listed,
          text,
          language: language ?? settings.glossLanguages[0],
          confidence: 1,
          status: "accepted",
        }
      : undefined;
    const form = { ...token.form, word: token.word, glosses: gloss ? [gloss] : [] };
    return {
      ...token,
      given,
      gloss,
      form: given.scope === "token" ? formWith(form, given, tokenizer.normalize) : form,
    };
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
    const found = dictionary.formsSpelled(word);
    // Guessing is slow, and no token is read as a bare headword where another entry has the form.
    const parse = (): Parse => (found.some(({ form }) => form) ? uncut(word) : dictionary.guess(word));
    const analyses = found.flatMap(({ entry, form = unattestedForm(word, parse(), entry.glosses) }) => {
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
