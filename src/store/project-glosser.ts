/** Glosses sentences from all that a project knows: its analysed texts, people's decisions, and its dictionary. */
import type { ListedGloss } from "../glossing/interlinear/candidates.js";
import { SentenceGlosser, type Suggestion } from "../glossing/interlinear/glosser.js";
import { asOneGloss, withoutSpaces } from "../glossing/interlinear/items.js";
import { trainingOf } from "../glossing/interlinear/model.js";
import {
  type Item,
  type ItemSentence,
  isWord,
  joinedPieces,
  type Piece,
  stemPiece,
} from "../glossing/interlinear/sentence.js";
import { UNKNOWN_STEM } from "../lexicon/leipzig.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { CutDecision } from "../review/grammar-decisions.js";
import { isCapitalized } from "../text/letter-case.js";
import type { Project } from "./view.js";

const MOST_HINTS = 3;
const LEAST_HINT = 0.1;
/** A dictionary's guess at a new word is a hint only if the dictionary has seen this many times more text than was analysed. */
const GUESSING_EXCESS = 2;

function itemOf({ word, morphs, glosses }: CutDecision): Item[] {
  return glosses?.every(Boolean)
    ? [{ text: word, cut: morphs.join("-"), gloss: glosses.map(withoutSpaces).join("-") }]
    : [];
}

function withStemGloss(suggestion: Suggestion, gloss: string): Suggestion {
  const pieces = suggestion.pieces.map((piece): Piece => (piece.role === "stem" ? { ...piece, gloss } : piece));
  return { ...suggestion, pieces, gloss: joinedPieces(pieces, "gloss") };
}

export class ProjectGlosser {
  /** It takes corrections of single tokens and spellings. */
  readonly learner: SentenceGlosser;
  private readonly isTrained: boolean;
  private readonly trustsGuesses: boolean;

  constructor(private readonly project: Project) {
    const model = project.results.model("glosser");
    this.learner = new SentenceGlosser(model ? trainingOf(model) : undefined);
    this.isTrained = !!model;
    this.trustsGuesses = project.settings.text.tokens > GUESSING_EXCESS * (model?.sentences.length ?? 0);
    this.learner.settle(project.decisions.cuts().flatMap(itemOf));
  }

  private hintsOn(written: string): ListedGloss[] {
    const { analyser, tokenizer, settings } = this.project;
    const word = tokenizer.normalize(written);
    if (!this.trustsGuesses && !analyser.knownAnalysesOf(word).length) return [];
    return analyser
      .glossesOf(word)
      .filter(({ language, confidence }) => language === settings.glossLanguages[0] && confidence >= LEAST_HINT)
      .slice(0, MOST_HINTS)
      .map(({ text, confidence }) => ({ text: asOneGloss(text), confidence }));
  }

  /** A verdict in the dictionary outranks the glosser: a rejected gloss is passed over, and an accepted one replaces it. */
  private reviewed(text: string, suggestions: Suggestion[]): Suggestion[] {
    const { analyser, tokenizer, decisions, settings } = this.project;
    if (!decisions.applied.length || suggestions[0].origin === "settled") return suggestions;
    const analyses = tokenizer
      .words(text)
      .slice(0, 1)
      .flatMap((word) => analyser.knownAnalysesOf(word));
    const textsOf = (glosses: readonly NamedGloss[]): string[] =>
      glosses.filter(({ language }) => language === settings.glossLanguages[0]).map((one) => asOneGloss(one.text));
    const rejected = new Set(textsOf(analyses.flatMap(({ entry }) => entry?.rejected ?? [])));
    const shown = analyses.flatMap(({ gloss, entry }) => gloss ?? entry?.glosses.at(0) ?? []);
    const accepted = textsOf(shown.filter(({ status }) => status === "accepted"));
    const glossOf = ({ pieces }: Suggestion): string => stemPiece(pieces).gloss;
    const allowed = suggestions.filter((one) => !rejected.has(glossOf(one)));
    const [best] = suggestions;
    const isNewWording = accepted.length > 0 && !suggestions.some((one) => accepted.includes(glossOf(one)));
    if (isNewWording) return [{ ...withStemGloss(best, accepted[0]), origin: "settled" }, ...allowed];
    return allowed.length ? allowed : [{ ...withStemGloss(best, UNKNOWN_STEM), origin: "copied" }];
  }

  /**
   * [sentences, items, suggestions] The likeliest comes first. An item has none where the dictionary's own analysis
   * is the better one: without analysed texts, that is all but the words that people have cut and glossed.
   */
  suggest(sentences: readonly ItemSentence[]): Suggestion[][][] {
    if (!this.isTrained) return this.learner.settledIn(sentences).map((row) => row.map((one) => (one ? [one] : [])));
    return this.learner
      .gloss(sentences, (word) => this.hintsOn(word))
      .map((row, line) =>
        row.map((suggestions, position) => {
          const { text } = sentences[line].items[position];
          const reviewed = this.reviewed(text, suggestions);
          // A copy of the word may be right for a name, or for a loan that the translation has too. Else it says nothing.
          const [best] = reviewed;
          const isIdle =
            best.origin === "copied" &&
            isWord(text) &&
            !isCapitalized(stemPiece(best.pieces).gloss) &&
            !sentences[line].translation;
          return isIdle ? [withStemGloss(best, UNKNOWN_STEM), ...reviewed.slice(1)] : reviewed;
        }),
      );
  }
}

/** How sure the gloss of a suggestion's stem is. */
export function standingOf({ origin, pieces }: Suggestion): "known" | "guessed" | "unknown" {
  const { gloss, letters } = stemPiece(pieces);
  if (gloss === UNKNOWN_STEM) return "unknown";
  return origin === "settled" || origin === "seen" || origin === "known" || !isWord(letters) ? "known" : "guessed";
}
