/** What a build needs to know of the one that it replaces. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import type { Legacy } from "../lexicon/compile/identify.js";
import { isPhrase } from "../lexicon/phrases.js";
import type { EarlierBuild } from "../lexicon/settings.js";
import { legacyOf } from "../review/legacy.js";
import { RESULTS_FILE, RESULTS_VERSION } from "./schema.js";
import { FILE, openDatabase } from "./sqlite.js";
import { withProject } from "./view.js";

/** Whether a build has been stored in `folder`. */
export function isBuilt(folder: string): boolean {
  const path = join(folder, RESULTS_FILE);
  if (!existsSync(path)) return false;
  const { connection, version } = openDatabase(path, RESULTS_VERSION);
  const holdsTables = connection.prepare(`SELECT 1 FROM ${FILE}.sqlite_schema`).all().length > 0;
  connection.close();
  if (!version && holdsTables) {
    throw new ElakaError("another program wrote this file. Choose another folder.", { file: path });
  }
  return version > 0;
}

export function earlierBuild(folder: string): (EarlierBuild & { legacy: Legacy }) | undefined {
  if (!isBuilt(folder)) return undefined;
  return withProject(folder, (project) => {
    const { settings, results } = project;
    const entries = results
      .lexemes()
      .map(({ forms }) => forms.map(({ word }) => word).filter((word) => !isPhrase(word)))
      .filter((words) => words.length);
    return { settings, samples: results.samples(), entries, legacy: legacyOf(project) };
  });
}
