/** What a build needs to know of the one that it replaces. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { Results } from "./results.js";
import { RESULTS_FILE, RESULTS_VERSION } from "./schema.js";
import { FILE, openDatabase } from "./sqlite.js";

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
