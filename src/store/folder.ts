/** Which folders a build may write into. */
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ElakaError } from "../core/errors.js";
import { isFolder, namesIn, statOf } from "../core/files.js";
import { DECISIONS_FILE } from "./decision-log.js";
import { RESULTS_FILE } from "./schema.js";

/** The Paratext project that `folder` is, or is inside. */
function paratextFolderOf(folder: string): string | undefined {
  const settings = join(folder, "Settings.xml");
  const hasSettings = isFolder(folder) && statOf(settings)?.isFile();
  if (hasSettings && readFileSync(settings, "latin1").includes("<ScriptureText")) return folder;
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
  checkOutsideParatext(folder);
  const names = namesIn(folder);
  if (!names.length || names.includes(RESULTS_FILE) || names.includes(DECISIONS_FILE)) return;
  throw new ElakaError("this folder holds other files and is not an Elaka project. Choose a new or empty one.", {
    file: folder,
  });
}
