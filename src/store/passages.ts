/** A build's texts: their passages with tokens, translations and links. */
import type { Alignment } from "../align/alignment.js";
import { countsOf } from "../core/counting.js";
import type { ProjectSettings, TextRecord } from "../lexicon/settings.js";
import { type Chapter, chaptersOf, type StoredToken, type Translation, type Verse } from "../lexicon/verse.js";
import { TokenPlaces } from "../review/token-places.js";
import { type IndexedText, indexLines } from "../text/indexed.js";
import { createTokenizer, type Tokenizer } from "../text/tokenizer.js";
import { SAMPLE_LINES } from "../text/word-sample.js";
import type { WordCounts } from "../text/word-stock.js";
import { decodeAlignment, decodeLinks, decodeTokens } from "./cells.js";
import { IN_LIST, type ResultsFile } from "./results-file.js";

type PassageRow = [
  line: number,
  label: string,
  text: string,
  tokens: Buffer,
  speaker: string | null,
  start: number | null,
  finish: number,
];
type TranslationRow = [line: number, reference: number, text: string, links: Buffer];

export class Passages {
  readonly settings: ProjectSettings;
  readonly tokenizer: Tokenizer;
  protected readonly referenceTokenizers: Tokenizer[];
  private chapterList: Chapter[] | undefined;
  private labelList: string[] | undefined;
  private places: TokenPlaces | undefined;

  constructor(protected readonly file: ResultsFile) {
    this.settings = file.record("settings");
    this.tokenizer = createTokenizer(this.settings.text.rules);
    this.referenceTokenizers = this.settings.references.map(({ rules }) => createTokenizer(rules));
  }

  verse(line: number): Verse | undefined {
    return this.verses(line, 1).at(0);
  }

  /** `count` verses from the line `first`. Default: all of them. */
  verses(first = 0, count = Number.MAX_SAFE_INTEGER - first): Verse[] {
    return this.versesWhere("line >= ? AND line < ?", first, first + count);
  }

  /** The verses of `lines`, in the order of the text. */
  versesAt(lines: readonly number[]): Verse[] {
    return this.versesWhere(`line ${IN_LIST}`, JSON.stringify(lines));
  }

  /** No chapter runs from one text into the next. */
  chapters(): Chapter[] {
    this.chapterList ??= this.settings.texts.flatMap((text) =>
      chaptersOf(text, this.labels().slice(text.first, text.first + text.count)),
    );
    return this.chapterList;
  }

  /** The label of each passage. */
  labels(): readonly string[] {
    this.labelList ??= this.file.column("label", "passages");
    return this.labelList;
  }

  tokenPlaces(): TokenPlaces {
    const labels = this.labels();
    this.places ??= new TokenPlaces(
      this.file.column<string>("text", "passages").map((text, line) => ({ label: labels[line], text })),
    );
    return this.places;
  }

  /** The words of a gloss, as a reference's tokeniser cuts them. */
  glossWords(text: string, reference = 0): string[] {
    return (this.referenceTokenizers.at(reference) ?? this.tokenizer).words(text.normalize("NFC"));
  }

  /** The lines of the first `most` verses whose translation may hold `phrase`, in any case and with any punctuation. */
  linesTranslatedWith(phrase: string, most: number): number[] {
    // LIKE ignores the case of ASCII letters only.
    const pattern = Array.from(phrase.replace(/^\p{P}+|\p{P}+$/gu, ""), (sign) =>
      /[\p{L}\p{M}\p{N}]/u.test(sign) ? `[${sign.toLowerCase()}${sign.toUpperCase()}]` : "?",
    );
    const sql = "SELECT DISTINCT line FROM translations WHERE text GLOB ? LIMIT ?";
    return this.file.rows<[number]>(sql, `*${pattern.join("")}*`, most).flat();
  }

  /** The words of the first reference in `language`, if there is one. */
  referenceWords(language: string): WordCounts | undefined {
    const reference = this.settings.references.findIndex((one) => one.language === language);
    if (reference < 0) return undefined;
    const tokenizer = this.referenceTokenizers[reference];
    const texts = this.file.column<string>("text", "translations WHERE reference = ?", reference);
    return { tokenizer, words: countsOf(texts.flatMap((text) => tokenizer.words(text))) };
  }

  /** A few hundred verses of the text, and then of each reference. */
  samples(): string[][] {
    const spread = ({ verses }: TextRecord): string => `line % ${Math.ceil(verses / SAMPLE_LINES)} = 0`;
    return [
      this.file.column<string>("text", `passages WHERE ${spread(this.settings.text)}`),
      ...this.settings.references.map((record, index) =>
        this.file.column<string>("text", `translations WHERE reference = ? AND ${spread(record)}`, index),
      ),
    ];
  }

  /** The text, one reference and their final links, for every verse. One that the reference lacks is empty there. */
  parallel(reference = 0): { source: IndexedText; target: IndexedText; alignment: Alignment } {
    const rows = this.file.rows<[string, string | null, Buffer | null]>(
      `SELECT passages.text, translations.text, links FROM passages
      LEFT JOIN translations ON translations.line = passages.line AND reference = ? ORDER BY passages.line`,
      reference,
    );
    const tokenizer = this.referenceTokenizers[reference];
    return {
      source: indexLines(rows.map(([text]) => this.tokenizer.words(text))),
      target: indexLines(rows.map(([, text]) => (text ? tokenizer.words(text) : []))),
      alignment: decodeAlignment(rows.map(([, , cell]) => cell)),
    };
  }

  /** The passages that meet `condition`, without their translations. */
  protected passagesWhere(condition: string, ...parameters: (string | number)[]): Verse[] {
    const { normalize } = this.tokenizer;
    const sql = `SELECT line, label, text, tokens, speaker, start, finish FROM passages WHERE ${condition} ORDER BY line`;
    return this.file.rows<PassageRow>(sql, ...parameters).map(([line, label, text, cell, speaker, from, to]) => {
      const tokenOf = (start: number, end: number, analysis: number): StoredToken => {
        return { word: normalize(text.slice(start, end)), start, end, isWord: true, analysis };
      };
      const verse: Verse = { line, label, text, tokens: decodeTokens(cell, tokenOf), translations: [] };
      if (speaker !== null) verse.speaker = speaker;
      if (from !== null) verse.times = [from, to];
      return verse;
    });
  }

  private versesWhere(condition: string, ...parameters: (string | number)[]): Verse[] {
    const verses = new Map(this.passagesWhere(condition, ...parameters).map((verse) => [verse.line, verse]));
    const sql = `SELECT line, reference, text, links FROM translations WHERE ${condition} ORDER BY line, reference`;
    for (const row of this.file.rows<TranslationRow>(sql, ...parameters)) {
      const verse = verses.get(row[0]);
      verse?.translations.push(this.translationOf(verse, row));
    }
    return [...verses.values()];
  }

  private translationOf(verse: Verse, [, reference, text, cell]: TranslationRow): Translation {
    const tokens = this.referenceTokenizers[reference].tokens(text).filter(({ isWord }) => isWord);
    // Another version of Node may cut a script without spaces into fewer words.
    const links = decodeLinks(cell).filter(({ source, target }) => verse.tokens[source] && tokens[target]);
    return { reference, language: this.settings.references[reference].language, text, tokens, links };
  }
}
