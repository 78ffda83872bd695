/** Glosses sentences from all that a project knows: its analysed texts, people's decisions, and its dictionary. */
import type { ListedGloss } from "../glossing/interlinear/candidates.js";
import type { SentenceGlosser, Suggestion } from "../glossing/interlinear/glosser.js";
import { asOneGloss, itemsOfLine, overlaps, type PlacedItem } from "../glossing/interlinear/items.js";
import { analysedItems, trainingOf } from "../glossing/interlinear/model.js";
import { isWord, joinedPieces, type Piece, stemPiece } from "../glossing/interlinear/sentence.js";
import { UNKNOWN_STEM } from "../lexicon/leipzig.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { Verse } from "../lexicon/verse.js";
import { type AnalysedToken, Analyser } from "../review/analyser.js";
import { kindOf } from "../review/decisions.js";
import type { Dictionary } from "../review/dictionary.js";
import { TaughtGlosser, withAnalyses } from "../review/glosser-lessons.js";
import { isKnownWord } from "../review/interlinear.js";
import type { PlacedDecision } from "../review/token-places.js";
import { isCapitalized } from "../text/letter-case.js";
import type { Results } from "./results.js";

export interface SentenceToGloss {
  /** In NFC. */
  text: string;
  items: PlacedItem[];
  translation: string;
  /** Where a file has it. That may be one of the project's texts. */
  label?: string;
  /** The stored passage that it is. */
  verse?: Verse;
  /** The decisions on its tokens, if it is part of a pasted text. */
  decided?: readonly PlacedDecision[];
}

/** What a build learned from analysed texts. It is read once for each opening of the results. */
interface Schooling {
  taught: TaughtGlosser;
  /** About as many as the words that it learned from. */
  size: number;
  /** By their line: the analyses that the passages' files had. */
  analysed: ReturnType<typeof analysedItems>;
}

const schoolings = new WeakMap<Results, Schooling>();

function schoolingOf(results: Results): Schooling {
  const known = schoolings.get(results);
  if (known) return known;
  const model = results.model("glosser");
  const training = model ? trainingOf(model) : undefined;
  const analysed = model && training ? analysedItems(model, training) : new Map();
  const schooling = { taught: new TaughtGlosser(training), size: model?.sentences.length ?? 0, analysed };
  schoolings.set(results, schooling);
  return schooling;
}

const analysers = new WeakMap<Dictionary, { analyser: Analyser; decided: number }>();

/** What an analyser has worked out holds until its dictionary takes in another decision on a word. */
function analyserOf(dictionary: Dictionary, results: Results): Analyser {
  const { applied } = dictionary.decisions;
  const known = analysers.get(dictionary);
  const isCurrent = known && applied.slice(known.decided).every((one) => kindOf(one).about === "text");
  const analyser = isCurrent ? known.analyser : new Analyser(dictionary, results);
  analysers.set(dictionary, { analyser, decided: applied.length });
  return analyser;
}

const MOST_HINTS = 3;
const LEAST_HINT = 0.1;
/** A dictionary's guess at a new word is a hint only if the dictionary has seen this many times more text than was analysed. */
const GUESSING_EXCESS = 2;

function withStemGloss(suggestion: Suggestion, gloss: string): Suggestion {
  const pieces = suggestion.pieces.map((piece): Piece => (piece.role === "stem" ? { ...piece, gloss } : piece));
  return { ...suggestion, pieces, gloss: joinedPieces(pieces, "gloss") };
}

export class ProjectGlosser {
  readonly analyser: Analyser;
  private readonly schooling: Schooling;
  private readonly analyses = new Map<SentenceToGloss, AnalysedToken[]>();
  private readonly trustsGuesses: boolean;

  /** In a `language` other than the working one, only the dictionary has glosses. */
  constructor(
    readonly dictionary: Dictionary,
    readonly results: Results,
    readonly language = dictionary.settings.glossLanguages[0],
    readonly learner: SentenceGlosser = schoolingOf(results).taught.under(dictionary.decisions),
  ) {
    this.analyser = analyserOf(dictionary, results);
    this.schooling = schoolingOf(results);
    this.trustsGuesses = dictionary.settings.text.tokens > GUESSING_EXCESS * this.schooling.size;
  }

  /** A stored passage, with the analyses that its file had. */
  sentenceOf(verse: Verse): SentenceToGloss {
    const { text, line, translations } = verse;
    const own = (this.schooling.analysed.get(line) ?? [])
      .filter(({ start, end }) => start < end)
      .map((item) => ({ ...item, text: text.slice(item.start, item.end) }));
    // The file may have several words, and punctuation, between two spaces.
    const rest = own.reduce(
      (left, { start, end }) => left.slice(0, start) + " ".repeat(end - start) + left.slice(end),
      text,
    );
    const others = itemsOfLine(rest);
    const [working] = this.dictionary.settings.glossLanguages;
    const translation = translations.find(({ language }) => language === working)?.text ?? "";
    return { text, items: [...own, ...others].sort((a, b) => a.start - b.start), translation, verse };
  }

  /** The dictionary's analysis of each word, or the one that a person typed. */
  tokensOf(sentence: SentenceToGloss): AnalysedToken[] {
    const { text, verse } = sentence;
    const options = { language: this.language, decided: this.decisionsOn(sentence) };
    const tokens =
      this.analyses.get(sentence) ??
      (verse ? this.analyser.analysedTokens(verse, options) : this.analyser.analyse(text, options));
    this.analyses.set(sentence, tokens);
    return tokens;
  }

  decisionsOn({ text, label, verse, decided }: SentenceToGloss): readonly PlacedDecision[] {
    if (decided || !this.dictionary.decisions.inForce("token").length) return decided ?? [];
    return this.analyser.decisionsOn({ text, line: verse?.line ?? this.results.tokenPlaces().indexOf(text, label) });
  }

  private hintsOn(written: string): ListedGloss[] {
    const { analyser, dictionary } = this;
    const { tokenizer, settings } = dictionary;
    const word = tokenizer.normalize(written);
    if (!this.trustsGuesses && !analyser.knownAnalysesOf(word).length) return [];
    return analyser
      .glossesOf(word)
      .filter(({ language, confidence }) => language === settings.glossLanguages[0] && confidence >= LEAST_HINT)
      .slice(0, MOST_HINTS)
      .map(({ text, confidence }) => ({ text: asOneGloss(text), confidence }));
  }

  /**
   * The dictionary's decisions outrank the glosser: a rejected gloss is passed over, an accepted one replaces it, and
   * the stem of a deleted entry has none.
   */
  private reviewed(text: string, suggestions: Suggestion[]): Suggestion[] {
    const { analyser, dictionary } = this;
    const { tokenizer, decisions, settings } = dictionary;
    const [best] = suggestions;
    const isReviewed = decisions.hasMeanings || decisions.inForce("deletion").length > 0;
    if (!isReviewed || !best || best.origin === "settled") return suggestions;
    const words = tokenizer.words(text).slice(0, 1);
    const unknown: Suggestion[] = [{ ...withStemGloss(best, UNKNOWN_STEM), origin: "copied" }];
    if (words.some((word) => dictionary.isDeleted(word))) return unknown;
    const analyses = words.flatMap((word) => analyser.knownAnalysesOf(word));
    const textsOf = (glosses: readonly NamedGloss[]): string[] =>
      glosses.filter(({ language }) => language === settings.glossLanguages[0]).map((one) => asOneGloss(one.text));
    const rejected = new Set(textsOf(analyses.flatMap(({ entry }) => entry?.rejected ?? [])));
    const shown = analyses.flatMap(({ gloss, entry }) => gloss ?? entry?.glosses.at(0) ?? []);
    const accepted = textsOf(shown.filter(({ status }) => status === "accepted"));
    const glossOf = ({ pieces }: Suggestion): string => stemPiece(pieces).gloss;
    const allowed = suggestions.filter((one) => !rejected.has(glossOf(one)));
    const isNewWording = accepted.length > 0 && !suggestions.some((one) => accepted.includes(glossOf(one)));
    if (isNewWording) return [{ ...withStemGloss(best, accepted[0]), origin: "settled" }, ...allowed];
    return allowed.length ? allowed : unknown;
  }

  /**
   * [sentences, items, suggestions] The likeliest comes first. An item has none where `tokensOf` gives the better
   * analysis: where a person typed that, and without analysed texts, wherever the dictionary knows the word.
   */
  suggest(sentences: readonly SentenceToGloss[]): Suggestion[][][] {
    if (this.language !== this.dictionary.settings.glossLanguages[0])
      return sentences.map(({ items }) => items.map(() => []));
    const corrected = sentences.map((one) => ({ ...one, items: withAnalyses(one.items, this.decisionsOn(one)) }));
    const found = this.schooling.taught.training
      ? this.learner.gloss(corrected, (word) => this.hintsOn(word))
      : this.learner.settledIn(corrected).map((row) => row.map((one) => (one ? [one] : [])));
    return sentences.map((sentence, line) => {
      const mayBeTyped = this.decisionsOn(sentence).length > 0 || this.dictionary.decisions.hasMorphs;
      const typed = mayBeTyped ? this.tokensOf(sentence).filter(({ given }) => given) : [];
      return sentence.items.map((item, position) => {
        // What was typed for a spelling gives way to a file's own analysis of the token.
        if (typed.some((token) => overlaps(token, item) && (!item.gloss || token.given?.scope === "token"))) return [];
        const own = found[line][position];
        return own.length
          ? this.withoutIdleCopy(item, sentence, this.reviewed(item.text, own))
          : this.recognised(item, sentence);
      });
    });
  }

  /** The glosser's suggestions for one item, whatever people have decided on it. */
  alternatives(sentence: SentenceToGloss, position: number): Suggestion[] {
    if (this.language !== this.dictionary.settings.glossLanguages[0]) return [];
    const { text } = sentence.items[position];
    const found = this.schooling.taught.training
      ? this.learner.alternatives(sentence, position, (word) => this.hintsOn(word))
      : this.learner.recognise(text);
    return this.reviewed(text, found);
  }

  /** What the corrected tokens suggest for a word that the dictionary is not sure of. */
  private recognised(item: PlacedItem, sentence: SentenceToGloss): Suggestion[] {
    const isDoubtful = (token: AnalysedToken): boolean => overlaps(token, item) && !isKnownWord(sentence.text, token);
    if (this.learner.isEmpty || !this.tokensOf(sentence).some(isDoubtful)) return [];
    return this.reviewed(item.text, this.learner.recognise(item.text));
  }

  /** A copy of the word may be right for a name, or for a loan that the translation has too. Else it says nothing. */
  private withoutIdleCopy(
    { text }: PlacedItem,
    { translation }: SentenceToGloss,
    suggestions: Suggestion[],
  ): Suggestion[] {
    const [best, ...others] = suggestions;
    const isIdle =
      best.origin === "copied" && isWord(text) && !isCapitalized(stemPiece(best.pieces).gloss) && !translation;
    return isIdle ? [withStemGloss(best, UNKNOWN_STEM), ...others] : suggestions;
  }
}

/** How sure the gloss of a suggestion's stem is. */
export function standingOf({ origin, pieces }: Suggestion): "known" | "guessed" | "unknown" {
  const { gloss, letters } = stemPiece(pieces);
  if (gloss === UNKNOWN_STEM) return "unknown";
  return origin === "settled" || origin === "seen" || origin === "known" || !isWord(letters) ? "known" : "guessed";
}
