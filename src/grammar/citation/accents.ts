/** Puts mobile marks, such as Greek accents, on a citation form that was chosen without them. */
import { byFrequency, countsOf } from "../../core/counting.js";
import { lettersOf } from "../../text/letters.js";
import { withoutMobileMarks } from "../kinship/mobile-marks.js";

/** A word with each letter beside its spelling without mobile marks. */
type Letters = { marked: string; bare: string }[];

/** With this many examples, marks that fewer than two have on their last vowel do not belong there. */
const ENOUGH_EXAMPLES = 10;
/** How many of its last letters foretell a word's marks. Each letter more makes an example count this many times more. */
const [LONGEST_ENDING, LETTER_WEIGHT] = [4, 4];
/** An ending whose examples agree this well sets the marks. Otherwise they stay where the lexeme's forms have them. */
const LEAST_AGREEMENT = 0.75;

export class Accents {
  /** The letters that can take a mobile mark, which in practice are the vowels. */
  private readonly vowels = new Set<string>();
  private readonly commonestMark: string;
  /** The marks that a citation form may have on its last vowel, if enough examples show that. */
  private readonly finalMarks: string[] | undefined;
  /** Under each ending, the patterns of the citation forms that have it: their marks, vowel by vowel from the end. */
  private readonly patterns = new Map<string, string[]>();

  /** `words` show which letters take marks. */
  constructor(
    private readonly marks: string,
    examples: readonly string[],
    words: readonly string[],
  ) {
    for (const word of marks ? [...examples, ...words] : []) {
      for (const { marked, bare } of this.lettersIn(word)) if (marked !== bare) this.vowels.add(bare);
    }
    const patterns = examples.map((example) => this.marksFromEnd(this.lettersIn(example)));
    const finals = [...countsOf(patterns.map(([final]) => final))].flatMap(([final, count]) =>
      count > 1 ? final : [],
    );
    [this.commonestMark = ""] = byFrequency(patterns.flat().filter(Boolean));
    this.finalMarks = examples.length < ENOUGH_EXAMPLES ? undefined : [this.commonestMark, ...finals];
    for (const example of examples) this.learn(example);
  }

  learn(citation: string): void {
    if (!this.marks) return;
    const letters = this.lettersIn(citation);
    const pattern = this.marksFromEnd(letters).join().replace(/,+$/, "");
    for (const ending of this.endingsOf(letters.map(({ bare }) => bare))) {
      (this.patterns.get(ending) ?? this.patterns.set(ending, []).get(ending))?.push(pattern);
    }
  }

  /** `key` with its marks. `forms` are those of its lexeme, commonest first. */
  restore(key: string, forms: readonly string[]): string {
    if (!this.marks) return key;
    const attested = forms.filter((form) => withoutMobileMarks(form, this.marks) === key);
    if (attested.length)
      return attested.find((form) => this.withUsualEnding(form) === form) ?? this.withUsualEnding(attested[0]);
    const { word, agreement } = this.byAnalogy(key);
    return this.withUsualEnding((agreement < LEAST_AGREEMENT && this.copied(key, forms)) || word);
  }

  private lettersIn(word: string): Letters {
    return lettersOf(word).map((marked) => ({ marked, bare: withoutMobileMarks(marked, this.marks) }));
  }

  private endingsOf(letters: readonly string[]): string[] {
    return Array.from({ length: LONGEST_ENDING + 1 }, (_, length) =>
      letters.slice(Math.max(0, letters.length - length)).join(""),
    );
  }

  private marksFromEnd(letters: Letters): string[] {
    return letters
      .filter(({ bare }) => this.vowels.has(bare))
      .map(({ marked }) => [...marked.normalize("NFD")].filter((sign) => this.marks.includes(sign)).join(""))
      .reverse();
  }

  /**
   * Takes off the last vowel the marks that do not belong there, so that Greek `-ίᾳ` becomes `-ία`.
   * If that leaves the word bare, it gets the commonest mark instead, so that `-ὸς` becomes `-ός`.
   */
  private withUsualEnding(word: string): string {
    const letters = this.lettersIn(word);
    const [marks, ...others] = this.marksFromEnd(letters);
    if (!marks || !this.finalMarks || this.finalMarks.includes(marks)) return word;
    const last = letters.findLastIndex(({ bare }) => this.vowels.has(bare));
    const ending = (letters[last].bare + (others.some(Boolean) ? "" : this.commonestMark)).normalize("NFC");
    return letters.map(({ marked }, place) => (place === last ? ending : marked)).join("");
  }

  /** With the mark nearest to the start that any of `forms` has in the letters that it shares with `key`. */
  private copied(key: string, forms: readonly string[]): string | undefined {
    const letters = lettersOf(key);
    const found = forms.flatMap((form) => {
      const theirs = this.lettersIn(form);
      const place = theirs.findIndex(({ marked, bare }) => marked !== bare);
      const isShared = place >= 0 && theirs.slice(0, place + 1).every(({ bare }, index) => bare === letters[index]);
      return isShared ? [{ place, marked: theirs[place].marked }] : [];
    });
    const first = found.sort((a, b) => a.place - b.place).at(0);
    return first && letters.with(first.place, first.marked).join("");
  }

  /** With the marks of the citation forms that end most like it, and the share of their votes that those marks have. */
  private byAnalogy(key: string): { word: string; agreement: number } {
    const letters = lettersOf(key);
    const vowels = letters.filter((letter) => this.vowels.has(letter)).length;
    const votes = new Map<string, number>();
    for (const [length, ending] of this.endingsOf(letters).entries()) {
      const patterns = this.patterns.get(ending) ?? [];
      for (const [pattern, count] of countsOf(patterns)) {
        if (pattern.split(",").length > vowels) continue;
        votes.set(pattern, (votes.get(pattern) ?? 0) + (LETTER_WEIGHT ** length * count) / (patterns.length + 1));
      }
    }
    const [pattern = "", most = 0] = [...votes].sort((a, b) => b[1] - a[1]).at(0) ?? [];
    const marks = pattern.split(",");
    const marked = letters
      .toReversed()
      .map((letter) => (this.vowels.has(letter) ? letter + (marks.shift() ?? "") : letter));
    return {
      word: marked.reverse().join("").normalize("NFC"),
      agreement: most / [...votes.values()].reduce((sum, vote) => sum + vote, 0.01),
    };
  }
}
