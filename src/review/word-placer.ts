/**
 * Which lexeme each verdict and imported record of one word is about.
 *
 * One that names a lexeme by its id goes there. One that names only a spelling, as a word list does, goes to the lexeme
 * of that spelling or stem that agrees with it in meaning, else to the one that is cited so, else to a lexeme of its own.
 * So it never displaces a homograph, or the lexeme in which the machine has merely put the word.
 */
import { groupedBy } from "../core/counting.js";
import { freeGuid, senseName } from "../lexicon/ids.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import { blankLexeme, formIn, type Lexeme } from "../lexicon/model.js";
import { glossKey } from "./decision-kind.js";
import { type Matcher, mainGlosses } from "./matcher.js";
import { glossesOf, keptRecord, meaningOf, type RecordSense, wordClassOf } from "./record.js";
import type { GlossDecision, ImportedEntry } from "./word-decisions.js";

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

/** Whether one is a noun and the other a verb. The machine confuses other classes too often to go by. */
function contradicts(record: ImportedEntry, { wordClass }: Lexeme): boolean {
  const classes = new Set([wordClassOf(keptRecord(record)), wordClass]);
  return classes.has("NOUN") && classes.has("VERB");
}

/** The id of the record's sense that has a gloss. A sense that has none gets one from its first gloss. */
function recordedSense(records: readonly ImportedEntry[], gloss: string): string | undefined {
  for (const record of records) {
    const sense = keptRecord(record).senses.find((one) => meaningOf(one, gloss));
    if (sense) return sense.id ?? freeGuid(senseName(record.id, glossesOf(sense).at(0)?.text ?? ""));
  }
  return undefined;
}

export class WordPlacer {
  private readonly placements: Placement[] = [];
  /** The lexemes that have the word, and those of them for which it stands as a whole. */
  private readonly holders: Lexeme[];
  private readonly cited: Lexeme[];

  constructor(
    private readonly word: string,
    private readonly matcher: Matcher,
  ) {
    this.holders = matcher.filing.lexemesOf(word);
    this.cited = this.holders.filter((one) => matcher.isCitedAs(word, one));
  }

  place(): Placement[] {
    const { decisions } = this.matcher;
    const records = decisions
      .importedAs(this.word)
      .toSorted(
        (a, b) => a.format.localeCompare(b.format) || (keptRecord(a).homograph ?? 0) - (keptRecord(b).homograph ?? 0),
      );
    for (const homographs of groupedBy(records, ({ format }) => format).values()) this.placeRecords(homographs);

    const unplaced: GlossDecision[] = [];
    for (const verdict of decisions.verdictsOn(this.word)) {
      const lexeme = this.lexemeOf(verdict);
      if (lexeme) this.rule(this.at(lexeme), verdict);
      else unplaced.push(verdict);
    }
    // These go with the word's other decisions. A rejection alone takes no word out of its lexeme, so it comes last.
    for (const verdict of unplaced.sort(
      (a, b) => Number(a.verdict === "rejected") - Number(b.verdict === "rejected"),
    )) {
      const lexeme =
        this.placed().at(0) ?? this.cited.at(0) ?? (verdict.verdict === "rejected" ? this.holders.at(0) : undefined);
      this.rule(lexeme ? this.at(lexeme) : this.atOwnLexeme(verdict.lexeme), verdict);
    }
    return this.placements;
  }

  private placed(): Lexeme[] {
    return this.placements.map(({ lexeme }) => lexeme);
  }

  private at(lexeme: Lexeme): Placement {
    const known = this.placements.find((one) => one.lexeme.id === lexeme.id);
    const placement = known ?? { word: this.word, lexeme, rulings: [], records: [], names: false };
    if (!known) this.placements.push(placement);
    return placement;
  }

  /** A new lexeme, with the id `wanted` if that is free. It takes the word's tokens unless the word has an entry already. */
  private atOwnLexeme(wanted: string | undefined): Placement {
    const { word, holders } = this;
    const isTaken = (id: string): boolean =>
      this.matcher.lexicon.lexeme(id) !== undefined || [...holders, ...this.placed()].some((one) => one.id === id);
    const takenFrom =
      this.cited.length || this.placements.length ? undefined : holders.find((one) => formIn(one, word));
    const id = wanted && !isTaken(wanted) ? wanted : freeGuid(word, isTaken);
    return Object.assign(this.at(blankLexeme(id, word)), { takenFrom });
  }

  /** The records of one format are homographs, so each gets a lexeme. It may share that with a record of another format. */
  private placeRecords(records: readonly ImportedEntry[]): void {
    const { matcher, word, placements } = this;
    const sharesGloss = (record: ImportedEntry, other: ImportedEntry): boolean =>
      matcher.means(matcher.glossesIn(other), matcher.glossesIn(record));
    const searches: ((record: ImportedEntry) => Lexeme[])[] = [
      (record) => [matcher.exportedAs(record) ?? []].flat(),
      (record) =>
        placements.flatMap((one) => (one.records.some((other) => sharesGloss(record, other)) ? one.lexeme : [])),
      (record) => matcher.agreeing(word, matcher.glossesIn(record), true),
      (record) => [...this.cited, ...this.placed()].filter((one) => !contradicts(record, one)),
    ];
    const [waiting, taken] = [new Set(records), new Set<string>()];
    const put = (record: ImportedEntry, placement: Placement): void => {
      placement.records.push(record);
      placement.names ||= !matcher.yieldsToRule(record, placement.lexeme);
      waiting.delete(record);
      taken.add(placement.lexeme.id);
    };
    // An entry that a person merged into another brings its record, beside any that the other has.
    const join = (record: ImportedEntry, heir: Lexeme | undefined): void => {
      if (!heir) return;
      this.at(heir).records.push(record);
      waiting.delete(record);
    };
    for (const record of waiting) join(record, matcher.heirOf(record));
    for (const search of searches) {
      for (const record of waiting) {
        const lexeme = search(record).find((one) => !taken.has(one.id) && !matcher.ownerOf(one, record.format, word));
        if (lexeme) put(record, this.at(lexeme));
      }
    }
    for (const record of waiting) {
      const tookIn = (one: Lexeme): boolean =>
        matcher.mergedInto(one).length > 0 &&
        (one.headword !== word || matcher.means(mainGlosses(one), matcher.glossesIn(record)));
      join(record, this.cited.find(tookIn));
    }
    for (const record of waiting) put(record, this.atOwnLexeme(record.id));
  }

  /** The lexeme that a verdict's id, its record, an earlier build or its meaning points to. */
  private lexemeOf(verdict: GlossDecision): Lexeme | undefined {
    const { matcher, word, holders } = this;
    const { lexeme: id, gloss, scope } = verdict;
    const recording = (has: (sense: RecordSense) => unknown): Lexeme | undefined =>
      this.placements.find(({ records }) => records.some((record) => keptRecord(record).senses.some(has)))?.lexeme;
    const mayJudge = (one: Lexeme): boolean => verdict.verdict === "accepted" || matcher.isCitedAs(word, one);
    return (
      [...holders, ...this.placed()].find((one) => one.id === id) ??
      (id === undefined ? undefined : matcher.filing.lexeme(id)) ??
      recording((sense) => glossesOf(sense).some(({ text }) => glossKey(text) === glossKey(gloss))) ??
      recording((sense) => meaningOf(sense, gloss)) ??
      holders.find((one) => this.anchoredSense(one, verdict)) ??
      matcher.agreeing(word, [matcher.glossOf(verdict)], false).find(mayJudge) ??
      (scope === "spelling" ? holders.at(0) : undefined)
    );
  }

  /**
   * A verdict on a form that is not the headword is about that form. If it accepts what the lexeme means,
   * as "books" does for a plural, it also accepts the lexeme's own gloss, "book".
   */
  private rule(placement: Placement, decision: GlossDecision): void {
    const { matcher, word } = this;
    const { lexeme, records, rulings } = placement;
    const { verdict, source, scope } = decision;
    const isCited = matcher.isCitedAs(word, lexeme);
    // A headword that a list gave is taken back from a build that chose another.
    const isListed = !!source && !decision.lexeme;
    placement.names ||= isCited ? isListed && lexeme.formerHeadwords.includes(word) : matcher.namerOf(lexeme) === word;
    const isOfLexeme = isCited || placement.names || decision.lexeme !== undefined;
    const anchored = this.anchoredSense(lexeme, decision);
    const sense = decision.sense ?? anchored ?? recordedSense(records, decision.gloss);
    const { text, language } = matcher.glossOf(decision);
    const isAnchored = sense !== undefined && sense === anchored;
    const ruling = { text, language, verdict, word, sense, isAnchored, isOfForm: !!scope || !isOfLexeme, decision };
    rulings.push(ruling);
    if (isOfLexeme || scope || verdict !== "accepted") return;
    const own = mainGlosses(lexeme).find((one) => matcher.means([one], [ruling]));
    if (own) rulings.push({ ...ruling, text: own.text, isOfForm: false });
  }

  private anchoredSense({ anchors }: Lexeme, verdict: GlossDecision): string | undefined {
    const key = anchors.length ? glossKey(verdict.gloss) : "";
    return anchors.find(
      ([on, gloss, language]) => on === this.word && gloss === key && language === verdict.language,
    )?.[3];
  }
}
