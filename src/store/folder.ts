/** Which folders a build may write into. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ElakaError } from "../core/errors.js";
import { statOf } from "../core/files.js";
import { DECISIONS_FILE } from "./decision-log.js";
import { RESULTS_FILE } from "./schema.js";

/** What file managers leave in a folder that the user takes for empty. */
const LITTER = /^(?:\.DS_Store|desktop\.ini|Thumbs\.db)$/i;

/** The Paratext project that `folder` is, or is inside. */
function paratextFolderOf(folder: string): string | undefined {
  const settings = join(folder, "Settings.xml");
  if (
    statOf(folder)?.isDirectory() &&
    statOf(settings)?.isFile() &&
    readFileSync(settings, "latin1").includes("<ScriptureText")
  )
    return folder;
  return dirname(folder) === folder ? undefined : paratextFolderOf(dirname(folder));
}

export function checkOutsideParatext(path: string): void {
  const paratext = paratextFolderOf(resolve(path));
  if (!paratext) return;
  throw new ElakaError(`Elaka never writes into a Paratext project. Choose a folder outside ${paratext}.`, {
    file: path,
  });
}

/** Refuses a place that is neither new, an empty folder nor one of Elaka's projects. */
export function checkProjectFolder(folder: string): void {
  const place = { file: folder };
  const existing = statOf(folder);
  if (existing && !existing.isDirectory())
    throw new ElakaError("this is a file. Name a folder for the project.", place);
  checkOutsideParatext(folder);
  const names = existing ? readdirSync(folder).filter((name) => !LITTER.test(name)) : [];
  if (names.length && !names.includes(RESULTS_FILE) && !names.includes(DECISIONS_FILE)) {
    throw new ElakaError(
      "this folder holds other files and is not an Elaka project. Choose a new or empty one.",
      place,
    );
  }
}
