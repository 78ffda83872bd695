/** Where the verdicts and imported records of every word go. A word is placed when it is first asked for. */
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Lexeme } from "../lexicon/model.js";
import type { Decisions } from "./decisions.js";
import type { Filing } from "./filing.js";
import { Matcher } from "./matcher.js";
import { type Placement, WordPlacer } from "./word-placer.js";

export class Placements {
  private placed = new Map<string, Placement[]>();
  private matcher: Matcher;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly filing: Filing,
    private readonly decisions: Decisions,
  ) {
    this.matcher = new Matcher(lexicon, filing, decisions);
  }

  /** Where the decisions on `word` go. */
  of(word: string): Placement[] {
    if (!this.decisions.has(word)) return [];
    const placements = this.placed.get(word) ?? new WordPlacer(word, this.matcher).place();
    this.placed.set(word, placements);
    return placements;
  }

  /** The placements that bear on `lexeme`: its own, and those that take one of its forms. */
  about(lexeme: Lexeme): Placement[] {
    if (!this.decisions.hasMeanings) return [];
    const { id } = lexeme;
    return this.matcher
      .wordsAbout(lexeme)
      .flatMap((word) => this.of(word))
      .filter((one) => one.lexeme.id === id || one.takenFrom?.id === id);
  }

  /** Starts from where `earlier` placed the words. `renew` must then be told what has changed. */
  adopt(earlier: Placements): void {
    this.placed = new Map(earlier.placed);
  }

  /**
   * Places anew the decisions on `words` and `lexemes`, and on every word that shares a lexeme with one of those.
   * Returns the ids of the lexemes that this may bear on.
   */
  renew(words: Iterable<string>, lexemes: readonly Lexeme[] = []): Set<string> {
    this.matcher = new Matcher(this.lexicon, this.filing, this.decisions);
    const [renewed, ids] = [new Set(words), new Set<string>()];
    for (const lexeme of lexemes) {
      const spellings = [lexeme.headword, ...lexeme.formerHeadwords, ...lexeme.forms.map(({ word }) => word)];
      for (const word of [...spellings, ...this.matcher.wordsAbout(lexeme)]) renewed.add(word);
      ids.add(lexeme.id);
    }
    this.lexicon.readAhead([...renewed]);
    const seen = new Set<Lexeme>();
    for (const word of renewed) {
      const before = this.placed.get(word) ?? [];
      this.placed.delete(word);
      for (const lexeme of [
        ...this.filing.lexemesOf(word),
        ...[...before, ...this.of(word)].map((one) => one.lexeme),
      ]) {
        if (seen.has(lexeme)) continue;
        seen.add(lexeme);
        ids.add(lexeme.id);
        for (const other of this.matcher.wordsAbout(lexeme)) renewed.add(other);
      }
    }
    return ids;
  }

  /** The word that `placements`, which are those of `lexeme`, make its headword. */
  headwordOf(lexeme: Lexeme, placements: readonly Placement[]): string {
    const namer = this.matcher.isHeadwordSettled(lexeme) ? undefined : placements.find(({ names }) => names);
    return namer?.word ?? lexeme.headword;
  }
}
