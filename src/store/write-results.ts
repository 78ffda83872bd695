/** Stores a build. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../core/packing.js";
import type { Lexicon } from "../lexicon/compile/compile.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import type { StoredTranslation, Verse } from "../lexicon/verse.js";
import {
  encodeGlosses,
  encodeLinks,
  INDEXES,
  RESULTS_FILE,
  RESULTS_VERSION,
  type StoredVectors,
  TABLES,
} from "./schema.js";
import { type Connection, explainingSqlite, FILE, openDatabase } from "./sqlite.js";

export interface Build extends Lexicon {
  settings: ProjectSettings;
  verses: readonly Pick<Verse, "label" | "text">[];
  translations: Iterable<StoredTranslation>;
  /** The words' projected vectors, and the headwords that they relate to each entry. */
  vectors?: { table: StoredVectors; related: string[][] };
}

type Row = (string | number | Buffer)[];

/** Each call into SQLite costs as much as a few rows, so rows go in batches. */
const BATCH_ROWS = 100;

function insert(connection: Connection, table: keyof typeof TABLES, rows: Iterable<Row>): void {
  const columns = TABLES[table].split(",").length;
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

function* entryRows({ entries, settings, vectors }: Build): Generator<Row> {
  for (const [id, { headword, isName, written, count, glosses, examples }] of entries.entries()) {
    const best = glosses.at(0);
    const lists = [
      encodeGlosses(glosses, settings.glossLanguages),
      JSON.stringify(examples),
      JSON.stringify(vectors?.related[id] ?? []),
    ];
    yield [id, headword, isName ? (written ?? headword) : "", count, best?.text ?? "", best?.confidence ?? 0, ...lists];
  }
}

function* formRows({ entries, settings, linesOf }: Build): Generator<Row> {
  for (const [id, { forms }] of entries.entries()) {
    for (const { word, count, prefixes, stem, suffixes, glosses } of forms) {
      const parts = JSON.stringify([prefixes, stem, suffixes]);
      yield [word, id, count, parts, encodeGlosses(glosses, settings.glossLanguages), JSON.stringify(linesOf(word))];
    }
  }
}

function* translationRows({ translations }: Build): Generator<Row> {
  for (const { line, reference, text, links } of translations) {
    yield [line, reference, text, encodeLinks(links)];
  }
}

function fill(connection: Connection, build: Build): void {
  for (const [table, columns] of Object.entries(TABLES)) {
    connection.exec(`DROP TABLE IF EXISTS ${FILE}.${table}; CREATE TABLE ${FILE}.${table} (${columns})`);
  }
  insert(connection, "records", [
    ["settings", pack(build.settings)],
    ["guess model", pack(build.guessModel)],
    ["vectors", pack(build.vectors?.table ?? null)],
  ]);
  insert(connection, "entries", entryRows(build));
  insert(connection, "forms", formRows(build));
  insert(
    connection,
    "reversals",
    Array.from(build.reversals, ([gloss, entries]) => [gloss, JSON.stringify(entries)]),
  );
  insert(
    connection,
    "verses",
    build.verses.map(({ label, text }, line) => [line, label, text]),
  );
  insert(connection, "translations", translationRows(build));
  connection.exec(`${INDEXES} PRAGMA ${FILE}.user_version = ${RESULTS_VERSION}`);
}

/**
 * Replaces the results in `folder` in one transaction, so a failure or a kill leaves the earlier ones.
 * Renaming a new file over the old would fail on Windows while another program has it open.
 */
export function writeResults(folder: string, build: Build): void {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, RESULTS_FILE);
  const { connection } = openDatabase(path, RESULTS_VERSION);
  explainingSqlite(path, () => {
    try {
      // Holding the changed pages in memory lets readers go on until the commit.
      connection.exec("PRAGMA cache_spill = OFF; BEGIN IMMEDIATE");
      fill(connection, build);
      connection.exec("COMMIT");
    } finally {
      if (connection.inTransaction) connection.exec("ROLLBACK");
      connection.close();
    }
  });
}
