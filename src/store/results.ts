/** Reads the machine's results. The user's decisions are not among them: `openProject` adds those. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Alignment } from "../align/alignment.js";
import { countsOf } from "../core/counting.js";
import { ElakaError } from "../core/errors.js";
import { unpack } from "../core/packing.js";
import type { Dictionary } from "../lexicon/dictionary.js";
import type { Entry, EntrySummary, Form, Guess } from "../lexicon/entry.js";
import { Guesser, type GuessModel } from "../lexicon/ranking/guess.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { type Chapter, chaptersOf, type Translation, type Verse } from "../lexicon/verse.js";
import { type IndexedText, indexLines } from "../text/indexed.js";
import { createTokenizer, type Token, type Tokenizer } from "../text/tokenizer.js";
import type { WordCounts } from "../text/word-stock.js";
import {
  decodeAlignment,
  decodeGlosses,
  decodeLinks,
  RESULTS_FILE,
  RESULTS_VERSION,
  type StoredVectors,
} from "./schema.js";
import { type Connection, explainingSqlite, FILE, openDatabase } from "./sqlite.js";

type EntryRow = [id: number, headword: string, name: string, count: number, glosses: string, examples: string];
type FormRow = [entry: number, word: string, count: number, parts: string, glosses: string];
type TranslationRow = [line: number, reference: number, text: string, links: Buffer];

const ENTRIES = "SELECT id, headword, name, count, glosses, examples FROM entries";
const FORMS = "SELECT entry, word, count, parts, glosses FROM forms";
const RECORD = "SELECT data FROM records WHERE name = ?";
const IN_LIST = "IN (SELECT value FROM json_each(?))";

/** What is read once for each build. */
interface Loaded {
  dataVersion: number;
  settings: ProjectSettings;
  tokenizer: Tokenizer;
  referenceTokenizers: Tokenizer[];
  guesser?: Guesser;
  chapters?: Chapter[];
  textWords?: WordCounts;
}

function nameFields(name: string): Pick<Entry, "isName" | "written"> {
  return name ? { isName: true, written: name } : { isName: false };
}

function wordsOf(tokenizer: Tokenizer, text: string): Token[] {
  return tokenizer.tokens(text).filter(({ isWord }) => isWord);
}

export class Results implements Dictionary {
  private readonly path: string;
  private readonly connection: Connection;
  private readonly statements = new Map<string, ReturnType<Connection["prepare"]>>();
  private loaded: Loaded;
  private isPinned = false;

  constructor(folder: string) {
    this.path = join(folder, RESULTS_FILE);
    const opened = existsSync(this.path) ? openDatabase(this.path, RESULTS_VERSION) : undefined;
    if (!opened?.version) {
      opened?.connection.close();
      throw new ElakaError("no dictionary has been built here. Make one with `elaka build`.", { file: folder });
    }
    this.connection = opened.connection;
    try {
      this.loaded = this.load();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get settings(): ProjectSettings {
    return this.loaded.settings;
  }

  get tokenizer(): Tokenizer {
    return this.loaded.tokenizer;
  }

  /** Takes up a build that has ended since the last call, and says whether there was one. */
  refresh(): boolean {
    const rebuilt = this.dataVersion() !== this.loaded.dataVersion;
    if (rebuilt) this.loaded = this.load();
    return rebuilt;
  }

  /**
   * From now on a query fails if another build has ended, rather than mix the two. A lock would do it without failing,
   * but would make the build wait on its readers, and a build costs more to repeat.
   */
  pin(): this {
    this.isPinned = true;
    return this;
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  entry(word: string): Entry | undefined {
    return [...this.entriesWhere("= (SELECT entry FROM forms WHERE word = ?)", word).values()].at(0);
  }

  entries(): Entry[] {
    return [...this.entriesWhere(">= 0").values()];
  }

  guess(word: string): Guess {
    this.loaded.guesser ??= new Guesser(this.record<GuessModel>("guess model"));
    return this.loaded.guesser.guess(word);
  }

  summaries(): EntrySummary[] {
    const sql = "SELECT headword, name, count, gloss, confidence FROM entries ORDER BY id";
    return this.rows<[string, string, number, string, number]>(sql).map(
      ([headword, name, count, gloss, confidence]) => ({ headword, ...nameFields(name), count, gloss, confidence }),
    );
  }

  /** The words of a gloss, as a reference's tokeniser cuts them. */
  glossWords(text: string, reference = 0): string[] {
    return (this.loaded.referenceTokenizers.at(reference) ?? this.tokenizer).words(text.normalize("NFC"));
  }

  withGloss(text: string): Entry[] {
    const key = this.glossWords(text).join(" ");
    return this.together(() => {
      const [ids] = this.rows<[string]>("SELECT entries FROM reversals WHERE gloss = ?", key).at(0) ?? ["[]"];
      const entries = this.entriesWhere(IN_LIST, ids);
      return (JSON.parse(ids) as number[]).flatMap((id) => entries.get(id) ?? []);
    });
  }

  /** The headwords of the entries with `query` somewhere in a form or in a gloss, commonest first. */
  search(query: string): string[] {
    const sql = `SELECT json_group_array(headword) FROM entries WHERE id IN (
      SELECT entry FROM forms WHERE instr(word, ?1)
      UNION SELECT value FROM reversals, json_each(entries) WHERE instr(gloss, ?1))`;
    return JSON.parse(this.rows<[string]>(sql, this.tokenizer.normalize(query))[0][0]);
  }

  /** The headwords that are nearest in meaning to the entry with this form. None if the project has no vectors. */
  related(word: string): string[] {
    const sql = "SELECT related FROM entries WHERE id = (SELECT entry FROM forms WHERE word = ?)";
    return this.rows<[string]>(sql, word).flatMap(([headwords]): string[] => JSON.parse(headwords));
  }

  /** The vectors of the text's words, if it was built with any. */
  vectors(): StoredVectors | undefined {
    return this.record<StoredVectors | null>("vectors") ?? undefined;
  }

  /** Every form with its count, which is 0 for one that only a word list brought. */
  textWords(): WordCounts {
    const sql = "SELECT json_group_array(json_array(word, count)) FROM forms";
    this.loaded.textWords ??= { tokenizer: this.tokenizer, words: new Map(JSON.parse(this.rows<[string]>(sql)[0][0])) };
    return this.loaded.textWords;
  }

  /** The words of the first reference in `language`, if there is one. */
  referenceWords(language: string): WordCounts | undefined {
    const reference = this.settings.references.findIndex((one) => one.language === language);
    if (reference < 0) return undefined;
    const tokenizer = this.loaded.referenceTokenizers[reference];
    const [[json]] = this.rows<[string]>(
      "SELECT json_group_array(text) FROM translations WHERE reference = ?",
      reference,
    );
    return { tokenizer, words: countsOf((JSON.parse(json) as string[]).flatMap((text) => tokenizer.words(text))) };
  }

  /** The lines of the verses that hold any of these forms, in order. */
  linesOf(words: Iterable<string>): number[] {
    const rows = this.rows<[string]>(`SELECT lines FROM forms WHERE word ${IN_LIST}`, JSON.stringify([...words]));
    return [...new Set(rows.flatMap(([lines]): number[] => JSON.parse(lines)))].sort((a, b) => a - b);
  }

  /** The lines of the first `most` verses whose translation may hold `phrase`, in any case and with any punctuation. */
  linesTranslatedWith(phrase: string, most: number): number[] {
    // LIKE ignores the case of ASCII letters only.
    const pattern = Array.from(phrase.replace(/^\p{P}+|\p{P}+$/gu, ""), (sign) =>
      /[\p{L}\p{M}\p{N}]/u.test(sign) ? `[${sign.toLowerCase()}${sign.toUpperCase()}]` : "?",
    );
    const sql = "SELECT DISTINCT line FROM translations WHERE text GLOB ? LIMIT ?";
    return this.rows<[number]>(sql, `*${pattern.join("")}*`, most).flat();
  }

  verse(line: number): Verse | undefined {
    return this.verses(line, 1).at(0);
  }

  /** `count` verses from the line `first`. Default: all of them. */
  verses(first = 0, count = this.settings.text.verses): Verse[] {
    const range = "WHERE line >= ? AND line < ? ORDER BY line";
    const [own, translations] = this.together(() => [
      this.query<[number, string, string]>(`SELECT line, label, text FROM verses ${range}`, first, first + count),
      this.query<TranslationRow>(
        `SELECT line, reference, text, links FROM translations ${range}, reference`,
        first,
        first + count,
      ),
    ]);
    const verses = own.map(
      ([line, label, text]): Verse => ({ line, label, text, tokens: wordsOf(this.tokenizer, text), translations: [] }),
    );
    for (const row of translations) {
      const verse = verses[row[0] - verses[0].line];
      verse.translations.push(this.translationOf(verse, row));
    }
    return verses;
  }

  chapters(): Chapter[] {
    this.loaded.chapters ??= chaptersOf(
      JSON.parse(this.rows<[string]>("SELECT json_group_array(label) FROM verses")[0][0]),
    );
    return this.loaded.chapters;
  }

  /** The text, one reference and their final links, for every verse or those of `lines`. One that it lacks is empty. */
  parallel(
    reference = 0,
    lines?: readonly number[],
  ): { source: IndexedText; target: IndexedText; alignment: Alignment } {
    const rows = this.rows<[string, string | null, Buffer | null]>(
      `SELECT verses.text, translations.text, links FROM verses
      LEFT JOIN translations ON translations.line = verses.line AND reference = ?
      ${lines ? `WHERE verses.line ${IN_LIST}` : ""} ORDER BY verses.line`,
      reference,
      ...(lines ? [JSON.stringify(lines)] : []),
    );
    const tokenizer = this.loaded.referenceTokenizers[reference];
    return {
      source: indexLines(rows.map(([text]) => this.tokenizer.words(text))),
      target: indexLines(rows.map(([, text]) => (text ? tokenizer.words(text) : []))),
      alignment: decodeAlignment(rows.map(([, , cell]) => cell)),
    };
  }

  private rows<Row>(sql: string, ...parameters: (string | number)[]): Row[] {
    return this.checked(this.query<Row>(sql, ...parameters));
  }

  /** What has just been read, unless it may be of another build than the pinned one. */
  private checked<Result>(read: Result): Result {
    if (!this.isPinned || this.dataVersion() === this.loaded.dataVersion) return read;
    throw new ElakaError("this project was rebuilt while it was being read. Try again.", { file: dirname(this.path) });
  }

  private query<Row>(sql: string, ...parameters: (string | number)[]): Row[] {
    return explainingSqlite(this.path, () => {
      const statement = this.statements.get(sql) ?? this.connection.prepare(sql).raw();
      this.statements.set(sql, statement);
      return statement.all(parameters) as Row[];
    });
  }

  /** Runs several queries on one build. */
  private together<const Result>(queries: () => Result): Result {
    return this.isPinned || this.connection.inTransaction
      ? this.checked(queries())
      : explainingSqlite(this.path, this.connection.transaction(queries));
  }

  private record<Data>(name: string): Data {
    return unpack(this.rows<[Buffer]>(RECORD, name)[0][0]);
  }

  private dataVersion(): number {
    return this.query<[number]>(`PRAGMA ${FILE}.data_version`)[0][0];
  }

  private load(): Loaded {
    const dataVersion = this.dataVersion();
    const settings = unpack<ProjectSettings>(this.query<[Buffer]>(RECORD, "settings")[0][0]);
    const referenceTokenizers = settings.references.map(({ rules }) => createTokenizer(rules));
    return { dataVersion, settings, tokenizer: createTokenizer(settings.text.rules), referenceTokenizers };
  }

  /** The entries whose number meets `condition`, commonest first. */
  private entriesWhere(condition: string, ...parameters: string[]): Map<number, Entry> {
    const languages = this.settings.glossLanguages;
    const [entryRows, formRows] = this.together(() => [
      this.query<EntryRow>(`${ENTRIES} WHERE id ${condition} ORDER BY id`, ...parameters),
      this.query<FormRow>(`${FORMS} WHERE entry ${condition} ORDER BY rowid`, ...parameters),
    ]);
    const entries = new Map<number, Entry>();
    for (const [id, headword, name, count, glosses, examples] of entryRows) {
      const lists = { forms: [], glosses: decodeGlosses(glosses, languages), examples: JSON.parse(examples) };
      entries.set(id, { headword, ...nameFields(name), count, ...lists });
    }
    for (const [entry, word, count, parts, glosses] of formRows) {
      const [prefixes, stem, suffixes] = JSON.parse(parts);
      const form: Form = { word, count, prefixes, stem, suffixes, glosses: decodeGlosses(glosses, languages) };
      entries.get(entry)?.forms.push(form);
    }
    return entries;
  }

  private translationOf(verse: Verse, [, reference, text, cell]: TranslationRow): Translation {
    const tokens = wordsOf(this.loaded.referenceTokenizers[reference], text);
    // Another version of Node may cut a script without spaces into fewer words.
    const links = decodeLinks(cell).filter(({ source, target }) => verse.tokens[source] && tokens[target]);
    return { reference, language: this.settings.references[reference].language, text, tokens, links };
  }
}
