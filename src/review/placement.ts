/**
 * Which lexeme each verdict and imported record is about.
 *
 * One that names a lexeme by its id goes there. One that names only a spelling, as a word list does, goes to the lexeme
 * of that spelling or stem that agrees with it in meaning, else to the one that is cited so, else to a lexeme of its own.
 * So it never displaces a homograph, or the lexeme in which the machine has merely put the word.
 */
import { freeGuid, senseName } from "../lexicon/ids.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { blankLexeme, formIn, type Gloss, KNOWN_CONFIDENCE, type Lexeme } from "../lexicon/model.js";
import { matchingForms, matchingWords } from "../text/as-typed.js";
import { type Decisions, type GlossDecision, glossKey, type ImportedEntry } from "./decisions.js";
import type { Filing } from "./filing.js";
import { glossesOf, hasGuid, keptRecord, meaningOf, wordClassOf } from "./record.js";

/** A verdict as it bears on one lexeme. */
export interface Ruling extends NamedGloss {
  verdict: GlossDecision["verdict"];
  /** The word that it was given on. */
  word: string;
  /** Whether it is about that form alone. */
  isOfForm: boolean;
  /** The id of the sense that it is about. Rulings that have one id are about one sense. */
  sense?: string;
  /** Whether readers have seen it in that sense, so that it keeps the id where the machine now has one sense for two. */
  isAnchored: boolean;
  decision: GlossDecision;
}

/** All that the decisions on one word say of one lexeme. */
export interface Placement {
  word: string;
  lexeme: Lexeme;
  rulings: Ruling[];
  records: ImportedEntry[];
  /** Whether the word is to be the lexeme's headword. */
  names: boolean;
  /** For a lexeme of the word's own: the lexeme that had the word as a form, and loses it. */
  takenFrom?: Lexeme;
}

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
function mainGlosses({ senses, glosses }: Lexeme): Gloss[] {
  return [...(senses.at(0)?.glosses ?? []), ...glosses.filter(({ confidence }) => confidence >= KNOWN_CONFIDENCE)];
}

export class Placements {
  private readonly placed = new Map<string, Placement[]>();
  private readonly namers = new Map<string, string | undefined>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly filing: Filing,
    private readonly decisions: Decisions,
  ) {}

  /** Where the decisions on `word` go. */
  of(word: string): Placement[] {
    if (!this.decisions.has(word)) return [];
    const placements = this.placed.get(word) ?? this.place(word);
    this.placed.set(word, placements);
    return placements;
  }

  /** The placements that bear on `lexeme`: its own, and those that take one of its forms. */
  about(lexeme: Lexeme): Placement[] {
    if (!this.decisions.hasMeanings) return [];
    const { id } = lexeme;
    return this.wordsAbout(lexeme)
      .flatMap((word) => this.of(word))
      .filter((one) => one.lexeme.id === id || one.takenFrom?.id === id);
  }

  /**
   * Places anew the decisions on `words`, and on every word that shares a lexeme with one of those.
   * Returns the ids of the lexemes that this may bear on.
   */
  renew(words: Iterable<string>): Set<string> {
    this.namers.clear();
    const [renewed, ids] = [new Set(words), new Set<string>()];
    for (const word of renewed) {
      const before = this.placed.get(word) ?? [];
      this.placed.delete(word);
      for (const lexeme of [
        ...this.filing.lexemesOf(word),
        ...[...before, ...this.of(word)].map((one) => one.lexeme),
      ]) {
        ids.add(lexeme.id);
        for (const other of this.wordsAbout(lexeme)) renewed.add(other);
      }
    }
    return ids;
  }

  /** The words whose decisions may be about `lexeme`. */
  private wordsAbout(lexeme: Lexeme): string[] {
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

  private place(word: string): Placement[] {
    const { decisions, filing } = this;
    const holders = filing.lexemesOf(word);
    const cited = holders.filter((one) => this.isCitedAs(word, one));
    const placements: Placement[] = [];
    const at = (lexeme: Lexeme): Placement =>
      placements.find((one) => one.lexeme.id === lexeme.id) ??
      placements[placements.push({ word, lexeme, rulings: [], records: [], names: false }) - 1];
    const isTaken = (id: string): boolean =>
      !!this.lexicon.lexeme(id) || [...holders, ...placements.map(({ lexeme }) => lexeme)].some((one) => one.id === id);
    const ownLexeme = (id: string | undefined): Placement => {
      const isClaimed = cited.length > 0 || placements.length > 0;
      const placement = at(blankLexeme(id && !isTaken(id) ? id : freeGuid(word, isTaken), word));
      placement.takenFrom = isClaimed ? undefined : holders.find((one) => formIn(one, word));
      return placement;
    };

    this.placeRecords(word, cited, placements, at, ownLexeme);
    const unplaced = decisions.verdictsOn(word).filter((verdict) => {
      const placement = this.placeVerdict(verdict, word, holders, placements, at);
      if (placement) this.rule(placement, verdict);
      return !placement;
    });
    for (const verdict of unplaced.toSorted((a, b) => a.verdict.localeCompare(b.verdict))) {
      const holder = cited.at(0) ?? (verdict.verdict === "rejected" ? holders.at(0) : undefined);
      this.rule(placements.at(0) ?? (holder ? at(holder) : ownLexeme(verdict.lexeme)), verdict);
    }
    return placements;
  }

  /** Two records of one format are homographs, so each gets a lexeme. Those of different formats may describe one. */
  private placeRecords(
    word: string,
    cited: readonly Lexeme[],
    placements: readonly Placement[],
    at: (lexeme: Lexeme) => Placement,
    ownLexeme: (id: string) => Placement,
  ): void {
    const isFree = (lexeme: Lexeme, { format }: ImportedEntry): boolean =>
      !placements.some((one) => one.lexeme.id === lexeme.id && one.records.some((other) => other.format === format)) &&
      this.ownerOf(lexeme, format, word) === undefined;
    const sharesGloss = (record: ImportedEntry, { records }: Placement): boolean => {
      const keys = this.keysOf(this.glossesIn(record));
      return records.some((other) => this.glossesIn(other).some((gloss) => keys.has(this.lexicon.lemmas.keyOf(gloss))));
    };
    const searches: ((record: ImportedEntry) => Lexeme[])[] = [
      (record) => [this.exportedAs(record) ?? []].flat(),
      (record) => placements.filter((one) => sharesGloss(record, one)).map(({ lexeme }) => lexeme),
      (record) => this.agreeing(word, this.glossesIn(record), true),
      (record) => [...cited, ...placements.map(({ lexeme }) => lexeme)].filter((one) => !contradicts(record, one)),
    ];
    const records = this.decisions
      .importedAs(word)
      .toSorted((a, b) => (keptRecord(a).homograph ?? 0) - (keptRecord(b).homograph ?? 0));
    for (const format of new Set(records.map((record) => record.format).sort())) {
      const waiting = new Set(records.filter((record) => record.format === format));
      const put = (record: ImportedEntry, placement: Placement): void => {
        placement.records.push(record);
        placement.names = true;
        waiting.delete(record);
      };
      for (const search of searches) {
        for (const record of waiting) {
          const lexeme = search(record).find((one) => isFree(one, record));
          if (lexeme) put(record, at(lexeme));
        }
      }
      for (const record of waiting) put(record, ownLexeme(record.id));
    }
  }

  /** The lexeme that a record's GUID came from. */
  private exportedAs(record: ImportedEntry): Lexeme | undefined {
    const lexeme = hasGuid(record)
      ? (this.filing.lexeme(record.id) ?? this.filing.lexeme(record.id.toLowerCase()))
      : undefined;
    return lexeme?.id.toLowerCase() === record.id.toLowerCase() ? lexeme : undefined;
  }

  /** Another word whose record of this format has a better right to `lexeme` than one of `word` has. */
  private ownerOf(lexeme: Lexeme, format: string, word: string): string | undefined {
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

  /** The placement of a verdict whose id, record or meaning shows its lexeme. */
  private placeVerdict(
    verdict: GlossDecision,
    word: string,
    holders: readonly Lexeme[],
    placements: readonly Placement[],
    at: (lexeme: Lexeme) => Placement,
  ): Placement | undefined {
    const { lexeme: id, gloss, scope } = verdict;
    const known = [...holders, ...placements.map(({ lexeme }) => lexeme)];
    const named = id === undefined ? undefined : (known.find((one) => one.id === id) ?? this.filing.lexeme(id));
    if (named) return at(named);
    const hasGloss = (isExact: boolean) => (placement: Placement) =>
      placement.records.some((record) =>
        keptRecord(record).senses.some((sense) =>
          isExact ? glossesOf(sense).some(({ text }) => glossKey(text) === glossKey(gloss)) : meaningOf(sense, gloss),
        ),
      );
    const recorded = placements.find(hasGloss(true)) ?? placements.find(hasGloss(false));
    if (recorded) return recorded;
    const anchored = holders.find((one) => this.anchoredSense(one, word, verdict));
    if (anchored) return at(anchored);
    const isAccepted = verdict.verdict === "accepted";
    const agreed = this.agreeing(word, [this.glossOf(verdict)], false).find(
      (one) => isAccepted || this.isCitedAs(word, one),
    );
    const lexeme = agreed ?? (scope === "spelling" ? holders.at(0) : undefined);
    return lexeme && at(lexeme);
  }

  /**
   * A verdict on a form that is not the headword is about that form. If it accepts what the lexeme means,
   * as "books" does for a plural, it also accepts the lexeme's own gloss, "book".
   */
  private rule(placement: Placement, decision: GlossDecision): void {
    const { word, lexeme, records, rulings } = placement;
    const gloss = this.glossOf(decision);
    const isCited = this.isCitedAs(word, lexeme);
    placement.names ||= isCited
      ? decision.source !== undefined && lexeme.formerHeadwords.includes(word)
      : this.namerOf(lexeme) === word;
    const isOfLexeme = isCited || placement.names || decision.lexeme !== undefined;
    const recorded = records.flatMap((record) =>
      keptRecord(record).senses.flatMap((sense) =>
        meaningOf(sense, decision.gloss)
          ? (sense.id ?? freeGuid(senseName(record.id, glossesOf(sense).at(0)?.text ?? "")))
          : [],
      ),
    );
    const anchored = this.anchoredSense(lexeme, word, decision);
    const sense = decision.sense ?? anchored ?? recorded.at(0);
    const ruling = {
      ...gloss,
      verdict: decision.verdict,
      word,
      sense,
      isAnchored: !!sense && sense === anchored,
      decision,
    };
    rulings.push({ ...ruling, isOfForm: decision.scope === "spelling" || !isOfLexeme });
    if (isOfLexeme || decision.scope || decision.verdict !== "accepted") return;
    const keys = this.keysOf([gloss]);
    const own = mainGlosses(lexeme).find((one) => keys.has(this.lexicon.lemmas.keyOf(one)));
    if (own) rulings.push({ ...ruling, text: own.text, isOfForm: false });
  }

  private anchoredSense({ anchors }: Lexeme, word: string, verdict: GlossDecision): string | undefined {
    const key = anchors.length ? glossKey(verdict.gloss) : "";
    return anchors.find(([on, gloss, language]) => on === word && gloss === key && language === verdict.language)?.[3];
  }

  /** The lexemes of `word` or its stem that mean what `glosses` say, best first. A record has to be their headword. */
  private agreeing(word: string, glosses: readonly NamedGloss[], isRecord: boolean): Lexeme[] {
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
  private namerOf(lexeme: Lexeme): string | undefined {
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
    const isElsewhere = this.filing.lexemesOf(word).some(
      (one) =>
        one !== lexeme &&
        (!one.senses.length ||
          this.means(
            mainGlosses(one),
            glosses.filter((gloss) => this.means(main, [gloss])),
          )),
    );
    if (isElsewhere || !this.means(main, glosses)) return false;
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
  private isCitedAs(word: string, lexeme: Lexeme): boolean {
    const { headword, formerHeadwords, forms } = lexeme;
    if ([headword, ...formerHeadwords, ...this.filing.wordsUnder(headword)].includes(word)) return true;
    return (forms.length === 1 || this.filing.isFiled(word)) && formIn(lexeme, word) !== undefined;
  }

  private means(own: readonly Gloss[], glosses: readonly NamedGloss[]): boolean {
    const keys = this.keysOf(glosses);
    return own.some((gloss) => keys.has(this.lexicon.lemmas.keyOf(gloss)));
  }

  private keysOf(glosses: readonly NamedGloss[]): Set<string> {
    return new Set(glosses.flatMap((gloss) => this.lexicon.lemmas.keysOf(gloss)));
  }

  private glossOf({ gloss, language = this.lexicon.settings.glossLanguages[0] }: GlossDecision): NamedGloss {
    return { text: gloss, language };
  }

  /** A record has its own tags for languages, so its glosses are tried in each of the project's. */
  private glossesIn(record: ImportedEntry): NamedGloss[] {
    const texts = keptRecord(record).senses.flatMap((sense) => (sense.status === "rejected" ? [] : glossesOf(sense)));
    return texts.flatMap(({ text }) => this.lexicon.settings.glossLanguages.map((language) => ({ text, language })));
  }
}

/** Whether one is a noun and the other a verb. The machine confuses other classes too often to go by. */
function contradicts(record: ImportedEntry, { wordClass }: Lexeme): boolean {
  const classes = new Set([wordClassOf(keptRecord(record)), wordClass]);
  return classes.has("NOUN") && classes.has("VERB");
}
