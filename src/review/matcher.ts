/** Which lexemes a decided word may be about, by its spelling and by its meaning. */
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { formIn, type Gloss, KNOWN_CONFIDENCE, type Lexeme } from "../lexicon/model.js";
import { matchingForms, matchingWords } from "../text/as-typed.js";
import { glossKey } from "./decision-kind.js";
import type { Decisions } from "./decisions.js";
import type { Filing } from "./filing.js";
import { glossesOf, hasGuid, keptRecord } from "./record.js";
import type { GlossDecision, ImportedEntry } from "./word-decisions.js";

/** A shorter run of morphs is found in unrelated words. */
const SHORTEST_STEM = 3;
/** A lexeme's commonest forms show its stem. */
const FORMS_TRIED = 8;

/** The runs of morphs around the stem, such as `jua` in `a-na-ju-a`: the spellings by which a dictionary may cite it. */
function stemSpellings({ forms }: Lexeme): string[] {
  const runs = forms.slice(0, FORMS_TRIED).flatMap(({ prefixes, stem, suffixes }) => {
    const beginnings = [...prefixes, ""].map((_, first) => prefixes.slice(first).join("") + stem);
    return beginnings.flatMap((start) => [...suffixes, ""].map((_, end) => start + suffixes.slice(0, end).join("")));
  });
  return [...new Set(runs)].filter((run) => run.length >= SHORTEST_STEM);
}

/** The glosses that a lexeme as a whole may be said to have. */
export function mainGlosses({ senses, glosses }: Lexeme): Gloss[] {
  return [...(senses.at(0)?.glosses ?? []), ...glosses.filter(({ confidence }) => confidence >= KNOWN_CONFIDENCE)];
}

export class Matcher {
  private readonly namers = new Map<string, string | undefined>();

  constructor(
    readonly lexicon: Lexicon,
    readonly filing: Filing,
    readonly decisions: Decisions,
  ) {}

  /** The words whose decisions may be about `lexeme`. */
  wordsAbout(lexeme: Lexeme): string[] {
    const { id, headword, forms, formerIds, formerHeadwords } = lexeme;
    const words = [
      headword,
      ...formerHeadwords,
      ...this.filing.wordsUnder(headword),
      ...forms.map(({ word }) => word),
      ...[id, ...formerIds].flatMap((one) => this.decisions.wordsNaming(one)),
      ...this.stemWordsOf(lexeme),
    ];
    return [...new Set(words.filter((word) => this.decisions.has(word)))];
  }

  /** Whether a person has given the lexeme its present headword, or used it. */
  isHeadwordSettled(lexeme: Lexeme): boolean {
    return this.filing.isNamed(lexeme) || this.decisions.speaksOfSpelling(lexeme.headword);
  }

  /** The lexeme that a record's GUID came from. */
  exportedAs(record: ImportedEntry): Lexeme | undefined {
    const lexeme = hasGuid(record)
      ? (this.filing.lexeme(record.id) ?? this.filing.lexeme(record.id.toLowerCase()))
      : undefined;
    return lexeme?.id.toLowerCase() === record.id.toLowerCase() ? lexeme : undefined;
  }

  /** The ids of the lexemes that people, and not a build, merged into `lexeme`. */
  mergedInto({ id, formerIds }: Lexeme): string[] {
    return formerIds.filter((former) => !this.lexicon.lexeme(id)?.formerIds.includes(former));
  }

  /** The lexeme into which a person merged the one that a record's GUID came from. */
  heirOf(record: ImportedEntry): Lexeme | undefined {
    const lexeme = this.filing.lexeme(record.id);
    return lexeme && this.mergedInto(lexeme).includes(record.id) ? lexeme : undefined;
  }

  /** Whether a record only repeats a headword that Elaka gave it, and that a citation rule has since replaced. */
  yieldsToRule(record: ImportedEntry, lexeme: Lexeme): boolean {
    return (
      this.decisions.latest("citation-rule", lexeme.wordClass ?? "") !== undefined &&
      lexeme.formerHeadwords.includes(this.decisions.naming.word(record.word)) &&
      this.exportedAs(record) === lexeme
    );
  }

  /** Another word whose record of this format has a better right to `lexeme` than one of `word` has. */
  ownerOf(lexeme: Lexeme, format: string, word: string): string | undefined {
    const hasRecord = (other: string, test: (record: ImportedEntry) => boolean): boolean =>
      this.decisions.importedAs(other).some((record) => record.format === format && test(record));
    const owner =
      this.decisions
        .wordsNaming(lexeme.id)
        .find((other) => hasRecord(other, (one) => this.exportedAs(one) === lexeme)) ??
      [lexeme.headword, ...lexeme.formerHeadwords, ...lexeme.forms.map((form) => form.word)].find(
        (other) => hasRecord(other, (one) => !this.exportedAs(one)) && this.isCitedAs(other, lexeme),
      );
    return owner === word ? undefined : owner;
  }

  /** The lexemes of `word` or its stem that mean what `glosses` say, best first. A record has to be their headword. */
  agreeing(word: string, glosses: readonly NamedGloss[], isRecord: boolean): Lexeme[] {
    const holders = this.filing.lexemesOf(word);
    const cited = holders.filter((one) => this.isCitedAs(word, one));
    const direct = [
      ...cited.filter((one) => this.means(mainGlosses(one), glosses)),
      ...holders.filter((one) => this.means(mainGlosses(one), glosses) && (!isRecord || this.namerOf(one) === word)),
    ];
    if (direct.length) return direct;
    const byStem = glosses
      .flatMap(({ text }) => matchingForms(text))
      .flatMap((text) => this.lexicon.withGloss(text))
      .map((stored) => this.filing.successorOf(stored))
      .filter((one) => this.namerOf(one) === word);
    const offered = cited.filter((one) => this.means([...one.glosses, ...(formIn(one, word)?.glosses ?? [])], glosses));
    return [...byStem, ...offered];
  }

  /** The word that a person has listed as the citation form of `lexeme`, where the machine cites it otherwise. */
  namerOf(lexeme: Lexeme): string | undefined {
    if (this.namers.has(lexeme.id)) return this.namers.get(lexeme.id);
    const words = this.isHeadwordSettled(lexeme)
      ? []
      : [...lexeme.forms.map(({ word }) => word), ...this.stemWordsOf(lexeme)];
    const namer = words.find((word) => this.decisions.speaksOfSpelling(word) && this.mayName(word, lexeme));
    this.namers.set(lexeme.id, namer);
    return namer;
  }

  /** A word from a mere list may be inflected, so its gloss has to be a lemma, and it yields to a commoner headword. */
  private mayName(word: string, lexeme: Lexeme): boolean {
    const main = mainGlosses(lexeme);
    const recorded = this.decisions.importedAs(word).flatMap((record) => this.glossesIn(record));
    const listed = this.decisions
      .verdictsOn(word)
      .filter((one) => one.verdict === "accepted" && !one.lexeme && !one.scope);
    const glosses = [...recorded, ...listed.map((one) => this.glossOf(one))];
    const shared = glosses.filter((gloss) => this.means(main, [gloss]));
    const isBetter = (one: Lexeme): boolean =>
      one !== lexeme && (!one.senses.length || this.means(mainGlosses(one), shared));
    if (!shared.length || this.filing.lexemesOf(word).some(isBetter)) return false;
    const form = formIn(lexeme, word);
    if (!form || this.means(main, recorded)) return true;
    const isLemma = ({ gloss, source }: GlossDecision): boolean =>
      source !== undefined && main.some(({ text }) => matchingForms(gloss).includes(glossKey(text)));
    return listed.some(isLemma) && form.count >= (formIn(lexeme, lexeme.headword)?.count ?? 0);
  }

  /** The decided words that spell the stem of `lexeme`, as `jua` and `-penda` do. An affix such as `-ni` spells none. */
  private stemWordsOf(lexeme: Lexeme): string[] {
    const isStem = (word: string, run: string): boolean =>
      this.decisions.verdictsOn(word).some(({ gloss }) => matchingWords(word, gloss).includes(run));
    return stemSpellings(lexeme).flatMap((run) =>
      [run, `-${run}`, `${run}-`].filter((word) => this.decisions.has(word) && (word === run || isStem(word, run))),
    );
  }

  /** Whether what is said of `word` is said of the whole lexeme. */
  isCitedAs(word: string, lexeme: Lexeme): boolean {
    const { headword, formerHeadwords, forms } = lexeme;
    if ([headword, ...formerHeadwords, ...this.filing.wordsUnder(headword)].includes(word)) return true;
    return (forms.length === 1 || this.filing.isFiled(word)) && formIn(lexeme, word) !== undefined;
  }

  /** Whether any of a person's `glosses` stands for one of `own`. */
  means(own: readonly NamedGloss[], glosses: readonly NamedGloss[]): boolean {
    const { lemmas } = this.lexicon;
    return glosses.some((gloss) => own.some((one) => lemmas.keysOf(gloss).includes(lemmas.keyOf(one))));
  }

  glossOf({ gloss, language = this.lexicon.settings.glossLanguages[0] }: GlossDecision): NamedGloss {
    return { text: gloss, language };
  }

  /** A record has its own tags for languages, so its glosses are tried in each of the project's. */
  glossesIn(record: ImportedEntry): NamedGloss[] {
    const texts = keptRecord(record).senses.flatMap((sense) => (sense.status === "rejected" ? [] : glossesOf(sense)));
    return texts.flatMap(({ text }) => this.lexicon.settings.glossLanguages.map((language) => ({ text, language })));
  }
}
