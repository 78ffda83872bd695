/** Correcting one word of a sentence: the analyses to choose from, and the decisions that a correction makes. */
import { ElakaError } from "../../core/errors.js";
import { overlaps } from "../../glossing/interlinear/items.js";
import { freeGuid } from "../../lexicon/ids.js";
import { leipzigLines } from "../../lexicon/leipzig.js";
import { isPhrase } from "../../lexicon/phrases.js";
import type { AnalysedToken } from "../../review/analyser.js";
import { judgeEntry, judgeForm, type Verdict } from "../../review/corrections.js";
import { type Decision, Decisions } from "../../review/decisions.js";
import { Dictionary } from "../../review/dictionary.js";
import { editedCut, spellingAnalysis } from "../../review/given-analyses.js";
import type { TokenDecision } from "../../review/token-decisions.js";
import {
  analysisOfLines,
  areSameLines,
  meaningOf,
  type TypedAnalysis,
  typedLines,
} from "../../review/typed-analysis.js";
import { ProjectGlosser, type SentenceToGloss } from "../../store/project-glosser.js";
import { glossedLines } from "./gloss.js";

export const CORRECTION_SCOPES = ["token", "spelling", "lexeme"] as const;

export type CorrectionScope = (typeof CORRECTION_SCOPES)[number];

/** A word where it stands. */
export interface WordPlace extends Pick<TokenDecision, "text" | "label"> {
  sentence: SentenceToGloss;
  start: number;
  end: number;
}

const MOST_ALTERNATIVES = 6;

/** The dictionary's analysis of the word, if it takes the same letters for one word. */
export function tokenAt(glosser: ProjectGlosser, { sentence, start, end }: WordPlace): AnalysedToken | undefined {
  return glosser.tokensOf(sentence).find((token) => token.start === start && token.end === end);
}

/** The glosser's suggestions and then the dictionary's, each once. */
export function alternativesAt(glosser: ProjectGlosser, place: WordPlace): TypedAnalysis[] {
  const { sentence } = place;
  const position = sentence.items.findIndex((item) => overlaps(item, place));
  const isWholeItem = glosser
    .tokensOf(sentence)
    .every((token) => overlaps(token, place) === overlaps(token, sentence.items[position]));
  const learned = (isWholeItem ? glosser.alternatives(sentence, position) : []).map(({ cut, gloss }) =>
    analysisOfLines({ morphs: cut, glosses: gloss }),
  );
  const word = tokenAt(glosser, place)?.word;
  const listed = (word === undefined ? [] : glosser.analyser.analysesOf(word)).flatMap((analysis) => {
    const { form, entry, wordClass } = analysis;
    const senses = analysis.match === "guess" ? [] : (entry?.senses ?? []);
    // A phrase such as "did not want" repeats what the affixes say.
    const own = form.glosses.filter(({ text }) => !isPhrase(text) || form.morphs.length === 1);
    return [...(analysis.gloss ? [analysis.gloss] : []), ...own, ...senses.flatMap(({ glosses }) => glosses)]
      .filter(({ language }) => language === glosser.language)
      .map((gloss) => analysisOfLines(leipzigLines(form, gloss.text, wordClass), gloss.text));
  });
  const distinct = new Map(
    [...learned, ...listed].filter(meaningOf).map((one) => [JSON.stringify(typedLines(one)), one]),
  );
  return [...distinct.values()].slice(0, MOST_ALTERNATIVES);
}

/** The decisions that correct one word. */
export class WordCorrection {
  private readonly written: string;
  private readonly token: AnalysedToken | undefined;
  private readonly word: string;
  private readonly isWorkingLanguage: boolean;

  constructor(
    private readonly glosser: ProjectGlosser,
    private readonly place: WordPlace,
  ) {
    const { tokenizer, settings } = glosser.dictionary;
    this.written = place.sentence.text.slice(place.start, place.end);
    this.token = tokenAt(glosser, place);
    this.word = this.token?.word ?? tokenizer.normalize(this.written);
    this.isWorkingLanguage = glosser.language === settings.glossLanguages[0];
  }

  /** The word then has `analysis`, whatever the scope. Where a wider scope does not reach it, a narrower one is added. */
  to(analysis: TypedAnalysis, scope: CorrectionScope): Decision[] {
    const made = this.withoutTokenDecisions();
    if (scope === "token") return [...made, this.forToken(analysis)];
    if (!meaningOf(analysis)) throw new ElakaError(`Give the stem a gloss, or save this for the one token.`);
    made.push(...this.withoutFormVerdicts());
    if (scope === "lexeme") {
      made.push(...this.forLexeme(analysis));
      if (this.isShown(analysis, made)) return made;
    }
    // The other tokens of a spelling that has several senses were not asked for.
    if (scope === "spelling" || this.glosser.analyser.analysesOf(this.word).length === 1) {
      made.push(...this.forSpelling(analysis));
    }
    const isAnalysedInFile = this.place.sentence.items.some((item) => item.gloss && overlaps(item, this.place));
    const isSettled = scope === "spelling" && this.token && this.isWorkingLanguage && !isAnalysedInFile;
    return isSettled || this.isShown(analysis, made) ? made : [...made, this.forToken(analysis)];
  }

  /** Takes back what was typed for the token, or else for its spelling. */
  withdrawn(): Decision[] {
    const made = this.withoutTokenDecisions();
    if (made.length) return made;
    if (!this.token?.given) throw new ElakaError(`${this.written} has no correction to remove.`);
    return [...this.withoutFormVerdicts(), { kind: "cut", word: this.word, morphs: [] }];
  }

  private forToken(analysis: TypedAnalysis): TokenDecision {
    const { text, label, start, sentence } = this.place;
    const translation = sentence.translation || undefined;
    const { language } = this.glosser;
    return {
      kind: "token",
      word: this.written,
      start,
      text,
      label,
      passage: sentence.text,
      translation,
      language,
      analysis,
    };
  }

  /** Whether the spelling is in no text of the project, and has an entry to itself or none. */
  private get isNewWord(): boolean {
    const { entry, match } = this.token ?? {};
    return match === "guess" || (match === "exact" && entry?.count === 0 && entry.forms.length === 1);
  }

  /** A new word gets an entry. A spelling that lacks its marks, or is several words to the dictionary, gets only its cut. */
  private forSpelling(analysis: TypedAnalysis): Decision[] {
    const { dictionary, analyser, language } = this.glosser;
    const { word, token } = this;
    const entry = token?.match === "exact" ? token.entry : undefined;
    const verdict: Verdict = { gloss: meaningOf(analysis), verdict: "accepted", language };
    const { form } = token && token.given?.scope !== "token" ? token : analyser.analysesOf(word)[0];
    const made = this.isWorkingLanguage ? [editedCut(word, analysis, form, dictionary.decisions)] : [];
    if (!this.isNewWord) return [...(entry ? judgeForm(dictionary, entry, word, [verdict]) : []), ...made];
    const lexeme = entry?.id ?? freeGuid(word, (guid) => dictionary.lexicon.lexeme(guid) !== undefined);
    return [{ kind: "gloss", word, ...verdict, lexeme }, ...made];
  }

  /** The new gloss takes the place of the one that the token's sense had. */
  private forLexeme(analysis: TypedAnalysis): Decision[] {
    const { dictionary, language } = this.glosser;
    const { entry, sense, match } = this.token ?? {};
    if (!entry || match === "guess")
      throw new ElakaError(`${this.written} is in no entry yet. Save this for its spelling.`);
    const gloss = meaningOf(analysis);
    const shown = sense?.glosses.find(({ text }) => text === this.token?.gloss?.text);
    const old = shown?.language === language ? shown : sense?.glosses.find((one) => one.language === language);
    const isListed = entry.glosses.some(({ text }) => text === gloss);
    const rejected: Verdict[] = old && old.text !== gloss ? [{ gloss: old.text, verdict: "rejected", language }] : [];
    return judgeEntry(dictionary, entry, [
      ...rejected,
      { gloss, verdict: "accepted", language, sense: isListed ? undefined : sense?.id },
    ]);
  }

  private withoutTokenDecisions(): Decision[] {
    const { glosser, place } = this;
    const { naming } = glosser.dictionary.decisions;
    return glosser
      .decisionsOn(place.sentence)
      .filter((one) => overlaps(one, place) && naming.language(one.decision.language) === glosser.language)
      .map(({ decision }) => ({ ...decision, analysis: undefined }));
  }

  private withoutFormVerdicts(): Decision[] {
    const { dictionary, language } = this.glosser;
    const typed = this.isNewWord ? spellingAnalysis(dictionary, this.word, {}) : undefined;
    return dictionary.decisions
      .verdictsOn(this.word)
      .filter(({ scope, gloss }) => scope === "spelling" || (typed && gloss === meaningOf(typed)))
      .filter((one) => one.verdict === "accepted" && one.language === language)
      .map((one) => ({ ...one, verdict: "open" }));
  }

  /** Whether the word would have `analysis` if `made` were recorded. */
  private isShown(analysis: TypedAnalysis, made: readonly Decision[]): boolean {
    const { glosser, place } = this;
    const { dictionary, results, language, learner } = glosser;
    const decisions = new Decisions([...dictionary.decisions.applied, ...made], dictionary.decisions.naming);
    const trial = new ProjectGlosser(new Dictionary(results, decisions), results, language, learner);
    const decided = glosser.decisionsOn(place.sentence).filter((one) => !overlaps(one, place));
    const [{ words }] = glossedLines(trial, [{ ...place.sentence, decided }]);
    const word = words.find(({ start }) => start === place.start);
    return !!word && areSameLines(word.leipzig, typedLines(analysis));
  }
}
