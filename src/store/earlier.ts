/** What a build needs to know of the one that it replaces. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import type { EarlierBuild, ProjectSettings, TextRecord } from "../lexicon/settings.js";
import { SAMPLE_LINES } from "../text/word-sample.js";
import { Results } from "./results.js";
import { RESULTS_FILE, RESULTS_VERSION } from "./schema.js";
import { type Connection, explainingSqlite, FILE, openDatabase } from "./sqlite.js";

function contentsOf(connection: Connection, settings: ProjectSettings): EarlierBuild {
  /** As one JSON list, which is several times quicker than row by row. */
  const column = <Cell>(cell: string, rows: string): Cell[] =>
    JSON.parse((connection.prepare(`SELECT json_group_array(${cell}) FROM ${rows}`).raw().get() as [string])[0]);
  const spread = ({ verses }: TextRecord): string => `line % ${Math.ceil(verses / SAMPLE_LINES)} = 0`;
  const samples = [
    column<string>("text", `verses WHERE ${spread(settings.text)}`),
    ...settings.references.map((record, index) =>
      column<string>("text", `translations WHERE reference = ${index} AND ${spread(record)}`),
    ),
  ];
  const entries: string[][] = [];
  for (const [entry, word] of column<[number, string]>("json_array(entry, word)", "forms")) {
    entries[entry] ??= [];
    entries[entry].push(word);
  }
  return { settings, samples, entries };
}

/** The settings of the last build in `folder`, if there was one. */
export function earlierSettings(folder: string): ProjectSettings | undefined {
  const path = join(folder, RESULTS_FILE);
  if (!existsSync(path)) return undefined;
  const { connection, version } = openDatabase(path, RESULTS_VERSION);
  const holdsTables = connection.prepare(`SELECT 1 FROM ${FILE}.sqlite_schema`).all().length > 0;
  connection.close();
  if (!version && holdsTables) {
    throw new ElakaError("another program wrote this file. Choose another folder.", { file: path });
  }
  if (!version) return undefined;
  const results = new Results(folder);
  results.close();
  return results.settings;
}

export function earlierBuild(folder: string): EarlierBuild | undefined {
  const settings = earlierSettings(folder);
  if (!settings) return undefined;
  const path = join(folder, RESULTS_FILE);
  const { connection } = openDatabase(path, RESULTS_VERSION);
  try {
    return explainingSqlite(path, () => contentsOf(connection, settings));
  } finally {
    connection.close();
  }
}
