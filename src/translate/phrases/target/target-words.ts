/** Builds the words that a path of choices spells. */
import type { Choice } from "../search/lattice.js";
import type { Sentence, SourceWord } from "../source/sentence.js";
import { NUMERAL, PREFIX, PUNCTUATION, SUFFIX, UNKNOWN, type Vocabulary } from "../vocabulary.js";

export interface TargetWord {
  /** In small letters, but for a stem that the target's text lacks. */
  text: string;
  /** With the capital of its stem, if that is a name's. */
  written: string;
  stem: number;
  isMark: boolean;
  /** Whether its stem is the `copy` of `origin`. */
  isCopy: boolean;
  /** The places in the path of the choices that it is made by. */
  first: number;
  last: number;
  /** The place of the source's unit that its stem translates, and the word there. */
  source: number;
  origin: SourceWord;
}

/** The place of the source's unit whose word is copied at `place` of a choice's target, or -1. */
function copiedUnit({ units }: Sentence, { option, start, end }: Choice, place: number): number {
  const unit = option.target[place];
  if (unit > UNKNOWN || (unit === UNKNOWN && option.literals?.length)) return -1;
  let earlier = option.target.slice(0, place).filter((one) => one === unit).length;
  for (let at = start; at < end; at++) if (units[at] === unit && !earlier--) return at;
  return start;
}

export class WordBuilder {
  constructor(private readonly vocabulary: Vocabulary) {}

  /** All the letters of a choice, in lower case and with no spaces. */
  lettersOf(sentence: Sentence, choice: Choice): string {
    choice.letters ??= choice.option.target
      .map((_, place) => this.lettersAt(sentence, choice, place))
      .join("")
      .toLowerCase();
    return choice.letters;
  }

  /** An affix with no stem to join is left out, and a stem that cannot stand bare gets its usual affixes. */
  wordsOf(sentence: Sentence, choices: readonly Choice[]): TargetWord[] {
    const { kinds, names, bound } = this.vocabulary;
    const words: TargetWord[] = [];
    let [prefixes, first, takesSuffix] = ["", 0, false];
    const bare = new Set<TargetWord>();
    for (const [step, choice] of choices.entries()) {
      const { target, origins } = choice.option;
      for (let place = 0; place < target.length; place++) {
        const unit = target[place];
        const letters = this.lettersAt(sentence, choice, place);
        if (kinds[unit] === PREFIX) {
          if (!prefixes) first = step;
          [prefixes, takesSuffix] = [prefixes + letters, false];
        } else if (kinds[unit] !== SUFFIX) {
          const copied = copiedUnit(sentence, choice, place);
          const source = copied < 0 ? choice.start + origins[place] : copied;
          const origin = sentence.wordAt[source];
          const isMark = kinds[unit] === PUNCTUATION || (unit === UNKNOWN && !/[\p{L}\p{N}]/u.test(letters));
          const own = isMark || unit === NUMERAL ? "" : prefixes;
          const before = own || (bound.get(unit)?.before ?? "");
          const [text, written] = [before + letters, before + (names.get(unit) ?? letters)];
          const word = {
            text,
            written,
            stem: unit,
            isMark,
            isCopy: copied >= 0,
            first: own ? first : step,
            last: step,
            source,
            origin,
          };
          words.push(word);
          if (bound.has(unit)) bare.add(word);
          takesSuffix = !isMark && (copied >= 0 ? !origin.isVerbatim : unit !== UNKNOWN);
          prefixes = "";
        } else if (takesSuffix) {
          const word = words[words.length - 1];
          bare.delete(word);
          [word.text, word.written, word.last] = [word.text + letters, word.written + letters, step];
        }
      }
    }
    for (const word of bare) {
      const after = bound.get(word.stem)?.after ?? "";
      [word.text, word.written] = [word.text + after, word.written + after];
    }
    return words;
  }

  private lettersAt(sentence: Sentence, choice: Choice, place: number): string {
    const { target, literals = [], standIn } = choice.option;
    if (standIn?.place === place) return standIn.letters;
    if (target[place] > UNKNOWN) return this.vocabulary.letters[target[place]];
    const copied = copiedUnit(sentence, choice, place);
    return copied >= 0
      ? sentence.wordAt[copied].copy
      : literals[target.slice(0, place).filter((one) => one === UNKNOWN).length];
  }
}
