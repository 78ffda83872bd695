/** The machine's results, read as they are asked for. The user's decisions are not among them: `openProject` adds those. */
import { Lemmas } from "../lexicon/lemmas.js";
import type { Lexicon, Listing } from "../lexicon/lexicon.js";
import {
  type Affix,
  type EntrySummary,
  type Gloss,
  type Guess,
  type Lexeme,
  unattestedForm,
} from "../lexicon/model.js";
import { runsIn } from "../lexicon/phrases.js";
import type { CitedPassage } from "../lexicon/verse.js";
import { withoutMarks } from "../text/marks.js";
import type { WordCounts } from "../text/word-stock.js";
import {
  decodeForm,
  decodeLexeme,
  decodeSummary,
  type FormCells,
  glossedMorph,
  type LexemeCells,
  type SummaryCell,
} from "./cells.js";
import { type Models, NewWords } from "./new-words.js";
import { Passages } from "./passages.js";
import { IN_LIST } from "./results-file.js";
import { modelRecord, type StoredLemmas, type StoredVectors } from "./schema.js";
import { openUpgraded } from "./upgrade.js";

/** The rows of so many lexemes are few enough to be freed young. */
const LEXEMES_AT_ONCE = 100;

const ascending = (a: number, b: number): number => a - b;

/** One build. Once another has replaced it, a query that needs the file fails. */
export class Results extends Passages implements Lexicon {
  readonly lemmas = new Lemmas(
    (language) => this.lemmaTable(language),
    (language) =>
      this.referenceTokenizers[this.settings.references.findIndex((one) => one.language === language)] ??
      this.tokenizer,
  );
  private readonly newWords = new NewWords((name) => this.model(name));
  private readonly byNumber = new Map<number, Lexeme>();
  private readonly byName = new Map<string, Lexeme[]>();
  private readonly byGloss = new Map<string, Lexeme[]>();
  private readonly runs = new Map<string, number[]>();
  private readonly citedLines = new Map<string, number | undefined>();
  private plainGlosses: [gloss: string, lexemes: number[]][] | undefined;
  private wordCounts: WordCounts | undefined;
  private phraseList: string[] | undefined;
  private affixList: Affix[] | undefined;

  /** Results that release 1 stored are upgraded first. */
  static open(folder: string): Results {
    const file = openUpgraded(folder);
    try {
      return new Results(file);
    } catch (error) {
      file.close();
      throw error;
    }
  }

  /** Whether another build has ended since this one was opened. */
  get isReplaced(): boolean {
    return this.file.isReplaced;
  }

  close(): void {
    this.file.close();
  }

  lexeme(id: string): Lexeme | undefined {
    return this.lexemesOf(id).find((lexeme) => lexeme.id === id || lexeme.formerIds.includes(id));
  }

  lexemesOf(word: string): Lexeme[] {
    if (!this.byName.has(word)) this.readAhead([word]);
    return this.byName.get(word) ?? [];
  }

  readAhead(words: readonly string[]): void {
    const unread = [...new Set(words.filter((word) => !this.byName.has(word)))];
    if (!unread.length) return;
    const holders = `(SELECT word, lexeme, count FROM forms WHERE word ${IN_LIST}
      UNION ALL SELECT name, lexeme, -1 FROM names WHERE name ${IN_LIST} ORDER BY count DESC, lexeme)`;
    const list = JSON.stringify(unread);
    const pairs = this.file.column<[string, number]>("json_array(word, lexeme)", holders, list, list);
    this.numbered([...new Set(pairs.map(([, number]) => number))]);
    for (const word of unread) this.byName.set(word, []);
    for (const [word, number] of pairs) {
      const [lexemes, lexeme] = [this.byName.get(word), this.byNumber.get(number)];
      if (lexeme && !lexemes?.includes(lexeme)) lexemes?.push(lexeme);
    }
  }

  lexemes({ isBrief }: Listing = {}): Lexeme[] {
    const numbers = this.file.column<number>("number", "lexemes");
    if (!isBrief) return this.numbered(numbers);
    const [brief, alike] = [[] as Lexeme[], new Map<string, unknown>()];
    const shared = <Part>(key: string, part: Part): Part => (alike.get(key) ?? alike.set(key, part).get(key)) as Part;
    for (let first = 0; first < numbers.length; first += LEXEMES_AT_ONCE) {
      const batch = numbers.slice(first, first + LEXEMES_AT_ONCE);
      const read = this.read(batch, "iif(glosses = '[]', glosses, json_array(glosses -> 0))");
      for (const form of [...read.values()].flatMap(({ forms }) => forms)) {
        form.features = shared(JSON.stringify(form.features), form.features);
        form.morphs = form.morphs.map((morph) => shared(`${morph.type} ${morph.affix} ${morph.form}`, morph));
      }
      brief.push(...batch.flatMap((number) => read.get(number) ?? []));
    }
    return brief;
  }

  summaries(): EntrySummary[] {
    const shown = "lexemes WHERE EXISTS (SELECT 1 FROM forms WHERE lexeme = number)";
    return this.file.column<SummaryCell>("json(summary)", shown).map(decodeSummary);
  }

  withGloss(text: string): Lexeme[] {
    const known = this.byGloss.get(text);
    if (known) return known;
    const numbers = this.settings.glossLanguages.flatMap((language) =>
      this.file
        .column<number[]>("json(lexemes)", "reversals WHERE gloss = ?", this.lemmas.keyOf({ text, language }))
        .flat(),
    );
    const lexemes = this.numbered([...new Set(numbers)]);
    this.byGloss.set(text, lexemes);
    return lexemes;
  }

  /** The ids of the lexemes with `query` somewhere in a form, with or without its marks. */
  withFormHolding(query: string): string[] {
    // Each half reads only an index, which is far smaller than the table.
    const holders = `lexemes WHERE number IN (SELECT lexeme FROM forms WHERE rowid IN (
      SELECT rowid FROM forms INDEXED BY form_words WHERE instr(word, ?1)
      UNION ALL SELECT rowid FROM forms INDEXED BY plain_forms WHERE plain NOT NULL AND instr(plain, ?1)))`;
    return this.file.column("summary ->> 0", holders, withoutMarks(this.tokenizer.normalize(query)));
  }

  /** The ids of the lexemes with `query` somewhere in a likely gloss, with or without its marks. */
  withGlossHolding(query: string): string[] {
    this.plainGlosses ??= this.file
      .column<[string, number[]]>("json_array(substr(gloss, instr(gloss, ' ')), json(lexemes))", "reversals")
      .map(([gloss, numbers]) => [withoutMarks(gloss), numbers]);
    const plain = withoutMarks(this.tokenizer.normalize(query));
    const numbers = this.plainGlosses.flatMap(([gloss, holders]) => (gloss.includes(plain) ? holders : []));
    return this.file.column("summary ->> 0", `lexemes WHERE number ${IN_LIST}`, JSON.stringify(numbers));
  }

  spelledLike(word: string): string[] {
    const sql = `SELECT word FROM forms WHERE plain = ?1 OR word = ?1 UNION SELECT name FROM names WHERE plain = ?1`;
    return this.file.rows<[string]>(sql, withoutMarks(word)).flat();
  }

  phrases(): string[] {
    this.phraseList ??= this.file.column<string>("word", "forms WHERE instr(word, ' ')");
    return this.phraseList;
  }

  affixes(): Affix[] {
    this.affixList ??= this.file.record<Affix[]>("affixes");
    return this.affixList;
  }

  guess(word: string): Guess {
    const { parse, glosses: scored, wordClass, relative } = this.newWords.guess(word);
    const morphs = parse.morphs.map((morph) => glossedMorph(morph, this.affixes()));
    const glosses = scored.map(({ text, language, confidence }): Gloss => {
      return { text, language, confidence: Math.round(1000 * confidence) / 1000, status: "machine", links: 0 };
    });
    return { ...unattestedForm(word, { morphs, features: parse.features }, glosses), wordClass, relative };
  }

  choose(words: readonly string[], place: number, candidates: readonly number[]): number {
    return this.newWords.choose(words, place, candidates);
  }

  /** One of the models that the build learned. */
  model<Name extends keyof Models>(name: Name): Models[Name] {
    return this.file.record(modelRecord(name));
  }

  /** The headwords that are nearest in meaning to a lexeme. None if the project has no vectors. */
  related(id: string): string[] {
    return this.file
      .column<string[]>("json(related)", "lexemes WHERE number = (SELECT lexeme FROM names WHERE name = ?)", id)
      .flat();
  }

  /** The vectors of the text's words, if it was built with any. */
  vectors(): StoredVectors | undefined {
    return this.file.record<StoredVectors | null>("vectors") ?? undefined;
  }

  /** Every spelling with its count, which is 0 for one that only a word list brought. */
  textWords(): WordCounts {
    const counts = (): [string, number][] =>
      this.file.column("json_array(word, total)", "(SELECT word, sum(count) AS total FROM forms GROUP BY word)");
    this.wordCounts ??= { tokenizer: this.tokenizer, words: new Map(counts()) };
    return this.wordCounts;
  }

  linesWith(analyses: readonly number[]): number[] {
    if (!analyses.length) return [];
    const lists = this.file.column<number[]>(
      "json(lines)",
      `analyses WHERE number ${IN_LIST}`,
      JSON.stringify(analyses),
    );
    return lists.length === 1 ? lists[0] : [...new Set(lists.flat())].sort(ascending);
  }

  /** The lines of the verses that hold any of these spellings, in order. */
  linesOf(words: Iterable<string>): number[] {
    const uses = this.file.column<number[][]>("json(uses)", `forms WHERE word ${IN_LIST}`, JSON.stringify([...words]));
    return this.linesWith(uses.flat().map(([analysis]) => analysis));
  }

  lineOf({ line, label, text }: CitedPassage): number | undefined {
    const key = `${line} ${label} ${text}`;
    const lineWhere = (condition: string, ...values: (string | number)[]): number | undefined =>
      this.file.rows<[number]>(`SELECT line FROM passages WHERE ${condition} LIMIT 1`, ...values).at(0)?.[0];
    if (!this.citedLines.has(key)) {
      const moved = "text = ?1 OR (label = ?2 AND instr(label, ':')) ORDER BY text = ?1 DESC, label = ?2 DESC";
      this.citedLines.set(key, lineWhere("line = ? AND text = ?", line, text) ?? lineWhere(moved, text, label));
    }
    return this.citedLines.get(key);
  }

  runsOf(phrase: string): number[] {
    const known = this.runs.get(phrase);
    if (known) return known;
    const words = this.tokenizer.words(phrase);
    // A number has no entry, so nothing tells which passages have it.
    const [first = [], ...others] = words.filter((word) => /\p{L}/u.test(word)).map((word) => this.linesOf([word]));
    const holders = others.map((lines) => new Set(lines));
    const shared = first.filter((line) => holders.every((lines) => lines.has(line)));
    const passages = shared.length ? this.passagesWhere(`line ${IN_LIST}`, JSON.stringify(shared)) : [];
    const runs = passages.flatMap(({ line, text, tokens }) => runsIn(text, tokens, words).map(() => line));
    this.runs.set(phrase, runs);
    return runs;
  }

  private lemmaTable(language: string): Map<string, string> {
    const table = this.file.record<StoredLemmas>("lemmas").find((one) => one.language === language);
    return new Map(table?.words.map((word, index) => [word, table.lemmas[index]]));
  }

  /** The lexemes with these numbers, in that order. */
  private numbered(numbers: readonly number[]): Lexeme[] {
    const unread = numbers.filter((number) => !this.byNumber.has(number));
    for (const [number, lexeme] of unread.length ? this.read(unread) : []) this.byNumber.set(number, lexeme);
    return numbers.flatMap((number) => this.byNumber.get(number) ?? []);
  }

  /** `glossCell` is the SQL for a form's glosses. */
  private read(wanted: readonly number[], glossCell = "glosses"): Map<number, Lexeme> {
    const { file } = this;
    const [numbers, read] = [JSON.stringify(wanted), new Map<number, Lexeme>()];
    const [languages, affixes] = [this.settings.glossLanguages, this.affixes()];
    const lexemes = file.rows<[...LexemeCells, number]>(
      `SELECT summary, senses, details, number FROM lexemes WHERE number ${IN_LIST}`,
      numbers,
    );
    const forms = file.rows<[...FormCells, number]>(
      `SELECT word, count, morphs, features, ${glossCell}, uses, lexeme FROM forms WHERE lexeme ${IN_LIST} ORDER BY rowid`,
      numbers,
    );
    for (const [summary, senses, details, number] of lexemes) {
      read.set(number, decodeLexeme([summary, senses, details], languages));
    }
    for (const [word, count, morphs, features, glosses, uses, number] of forms) {
      const lexeme = read.get(number);
      lexeme?.forms.push(decodeForm([word, count, morphs, features, glosses, uses], lexeme, affixes, languages));
    }
    return read;
  }
}
