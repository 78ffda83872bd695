/** Stores a build. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../core/packing.js";
import type { SpannedText } from "../lexicon/compile/analysis-tokens.js";
import type { CompiledLexicon } from "../lexicon/compile/compile.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import type { StoredTranslation, Verse } from "../lexicon/verse.js";
import { withoutMarks } from "../text/marks.js";
import { encodeForm, encodeLexeme, encodeLinks, encodeTokens } from "./cells.js";
import type { Models } from "./new-words.js";
import {
  INDEXES,
  modelRecord,
  RESULTS_FILE,
  RESULTS_VERSION,
  type StoredLemmas,
  type StoredVectors,
  TABLES,
} from "./schema.js";
import { type Connection, explainingSqlite, FILE, openDatabase } from "./sqlite.js";

export interface Build {
  settings: ProjectSettings;
  /** The passages under study, and what is known of each. */
  own: SpannedText;
  passages: readonly Pick<Verse, "label" | "speaker" | "times">[];
  translations: Iterable<StoredTranslation>;
  lexicon: CompiledLexicon;
  models: Models;
  /** The words' projected vectors, and the headwords that they relate to each lexeme. */
  vectors?: { table: StoredVectors; related: string[][] };
}

type Row = (string | number | Buffer | null)[];

/** Each call into SQLite costs as much as a few rows, so rows go in batches. */
const BATCH_ROWS = 100;

function insert(connection: Connection, table: string, columns: number, rows: Iterable<Row>): void {
  const statementFor = (count: number): ReturnType<Connection["prepare"]> =>
    connection.prepare(`INSERT INTO ${table} VALUES ${Array(count).fill(`(${Array(columns).fill("?")})`)}`);
  const full = statementFor(BATCH_ROWS);
  let cells: Row = [];
  for (const row of rows) {
    if (cells.push(...row) < BATCH_ROWS * columns) continue;
    full.run(cells);
    cells = [];
  }
  if (cells.length) statementFor(cells.length / columns).run(cells);
}

function plainIfMarked(word: string): string | null {
  const plain = withoutMarks(word);
  return plain === word ? null : plain;
}

const ROWS: Record<keyof typeof TABLES, (build: Build) => Iterable<Row>> = {
  *records({ settings, lexicon, vectors, models }) {
    const lemmas: StoredLemmas = Array.from(lexicon.lemmas, ([language, table]) => {
      const inflected = [...table].filter(([word, lemma]) => word !== lemma);
      return { language, words: inflected.map(([word]) => word), lemmas: inflected.map(([, lemma]) => lemma) };
    });
    yield ["settings", pack(settings)];
    yield ["affixes", pack(lexicon.affixes)];
    yield ["lemmas", pack(lemmas)];
    yield ["vectors", pack(vectors?.table ?? null)];
    for (const [name, model] of Object.entries(models)) yield [modelRecord(name), pack(model ?? null)];
  },
  *passages({ own: { lines, text, spans }, passages, lexicon }) {
    for (const [line, { label, speaker, times }] of passages.entries()) {
      const [start, end] = [text.starts[line], text.starts[line + 1]];
      yield [
        line,
        label,
        lines[line],
        encodeTokens(spans.subarray(2 * start, 2 * end), lexicon.analysisOf.subarray(start, end)),
        speaker ?? null,
        ...(times ?? [null, null]),
      ];
    }
  },
  *translations({ translations }) {
    for (const { line, reference, text, links } of translations) yield [line, reference, text, encodeLinks(links)];
  },
  *analyses({ lexicon }) {
    for (const [number, lines] of lexicon.analysisLines.entries()) yield [number, JSON.stringify(lines)];
  },
  *forms({ lexicon, settings }) {
    for (const [number, lexeme] of lexicon.lexemes.entries()) {
      for (const form of lexeme.forms) {
        const [word, ...cells] = encodeForm(form, lexeme, settings.glossLanguages);
        yield [word, plainIfMarked(word), number, ...cells];
      }
    }
  },
  *lexemes({ lexicon, settings, vectors }) {
    for (const [number, lexeme] of lexicon.lexemes.entries()) {
      yield [number, ...encodeLexeme(lexeme, settings.glossLanguages), JSON.stringify(vectors?.related[number] ?? [])];
    }
  },
  *names({ lexicon }) {
    for (const [number, { id, headword, formerIds, formerHeadwords }] of lexicon.lexemes.entries()) {
      yield [headword, plainIfMarked(headword), number];
      for (const name of [id, ...formerIds, ...formerHeadwords]) yield [name, null, number];
    }
  },
  reversals: ({ lexicon }) => Array.from(lexicon.reversals, ([gloss, lexemes]) => [gloss, JSON.stringify(lexemes)]),
};

function fill(connection: Connection, build: Build): void {
  const tables = connection.prepare(`SELECT name FROM ${FILE}.sqlite_schema WHERE type = 'table'`).raw().all() as [
    string,
  ][];
  for (const [table] of tables) connection.exec(`DROP TABLE ${FILE}."${table}"`);
  for (const [table, columns] of Object.entries(TABLES)) {
    connection.exec(`CREATE TABLE ${FILE}.${table} (${columns})`);
    insert(connection, table, columns.split(",").length, ROWS[table as keyof typeof TABLES](build));
  }
  connection.exec(`${INDEXES} PRAGMA ${FILE}.user_version = ${RESULTS_VERSION}`);
}

/**
 * Replaces the results in `folder` in one transaction, so a failure or a kill leaves the earlier ones.
 * Renaming a new file over the old would fail on Windows while another program has it open.
 * An upgrade gives way to results of the present version, which another program may have stored meanwhile.
 */
export function writeResults(folder: string, build: Build, { isUpgrade = false } = {}): void {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, RESULTS_FILE);
  const { connection } = openDatabase(path, RESULTS_VERSION);
  explainingSqlite(path, () => {
    try {
      // Holding the changed pages in memory lets readers go on until the commit.
      connection.exec("PRAGMA cache_spill = OFF; BEGIN IMMEDIATE");
      const [[version]] = connection.prepare(`PRAGMA ${FILE}.user_version`).raw().all() as [[number]];
      if (!isUpgrade || version < RESULTS_VERSION) fill(connection, build);
      connection.exec("COMMIT");
    } finally {
      connection.close();
    }
  });
}
