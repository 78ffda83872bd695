/** Finds a Paratext project in a folder or zip, with its stylesheet and the versification that it has or inherits. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import type { ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { isFolder, stemOf } from "../core/files.js";
import { readBytes } from "../core/read.js";
import { firstFew } from "../core/wording.js";
import type { Declared } from "../scripture/fit.js";
import { VERSIFICATION_NAMES, type VersificationName } from "../scripture/versification.js";
import { parseVrs } from "../scripture/vrs.js";
import { Bundle, baseName, folderOf } from "./bundle.js";
import { folderEntries } from "./folder.js";
import { parseStylesheet, type Styles } from "./formats/stylesheet.js";
import { type ParatextSettings, readParatextSettings } from "./project-settings.js";
import { type ZipEntry, zipEntries } from "./zip.js";

export interface ParatextProject {
  bundle: Bundle;
  /** The folder of its books within the bundle. Subfolders hold print drafts and old versions. */
  folder: string;
  settings: ParatextSettings;
}

const PROJECTS_SHOWN = 8;

/** Paratext 7 keeps `NAME.ssf` beside the folder `NAME`. People who copy a project often put it inside. */
function folderOfSsf(bundle: Bundle, ssf: ZipEntry): string {
  const own = posix.join(folderOf(ssf), stemOf(ssf.name)).toLowerCase();
  return bundle.entries.map(folderOf).find((folder) => folder.toLowerCase() === own) ?? folderOf(ssf);
}

function namesBeside(path: string): string[] {
  try {
    return readdirSync(dirname(resolve(path)));
  } catch {
    return [];
  }
}

function ssfBeside({ file }: Bundle): ZipEntry | undefined {
  if (!isFolder(file)) return undefined;
  const wanted = `${basename(resolve(file))}.ssf`.toLowerCase();
  const name = namesBeside(file).find((other) => other.toLowerCase() === wanted);
  return name === undefined ? undefined : { name: `../${name}`, read: () => readBytes(join(file, "..", name)) };
}

/** Nothing, if the bundle has no Paratext settings. */
export function findProject(bundle: Bundle): ParatextProject | undefined {
  const ssfs = bundle.entries.filter((entry) => baseName(entry).endsWith(".ssf"));
  // A project that was upgraded may keep its old settings too, so the new ones come last.
  const projects = new Map([
    ...ssfs.map((entry): [string, ZipEntry] => [folderOfSsf(bundle, entry), entry]),
    ...bundle.named("settings.xml").map((entry): [string, ZipEntry] => [folderOf(entry), entry]),
  ]);
  if (projects.size > 1) {
    const folders = firstFew([...projects.keys()].sort(), PROJECTS_SHOWN);
    throw new ElakaError(`this holds several Paratext projects. Name one of them: ${folders}.`, { file: bundle.file });
  }
  const [[folder, entry] = [".", ssfBeside(bundle)]] = projects;
  return entry && { bundle, folder, settings: readParatextSettings(bundle.textOf(entry), bundle.fileOf(entry)) };
}

/** What the project's own stylesheet and `custom.sty` define. Books that were copied without settings may have the latter. */
export function stylesOf(bundle: Bundle, project?: ParatextProject): Styles {
  const names = [project?.settings.stylesheet ?? "", "custom.sty"];
  const sheets = names.flatMap((name) => bundle.named(name, project?.folder));
  return parseStylesheet(sheets.flatMap((entry) => bundle.linesOf(entry)));
}

/** A standard versification, with the changes of the `.vrs` file in a bundle or in one of its folders. */
export function versificationIn(bundle: Bundle, standard?: VersificationName, folder?: string): Declared {
  const [entry] = ["custom.vrs", "versification.vrs"].flatMap((name) => bundle.named(name, folder));
  if (!entry) return { standard };
  const lines = bundle.linesOf(entry);
  const heading = /^#\s*Versification\s+"([^"\n]*)"/m.exec(lines.join("\n"))?.[1];
  return { standard: standard ?? VERSIFICATION_NAMES.find((name) => name === heading), custom: parseVrs(lines) };
}

/** A neighbour that cannot be read is no parent. */
async function projectAt(path: string): Promise<ParatextProject | undefined> {
  try {
    return findProject(
      new Bundle(isFolder(path) ? folderEntries(path) : await zipEntries(readBytes(path), path), path),
    );
  } catch (error) {
    if (error instanceof ElakaError) return undefined;
    throw error;
  }
}

/** The parent is a folder or zip beside the project that has its name, or else a project folder there with its GUID. */
async function parentOf({ bundle, folder, settings }: ParatextProject): Promise<ParatextProject | undefined> {
  const { name = "", guid } = settings.parent ?? {};
  const own = resolve(isFolder(bundle.file) ? join(bundle.file, folder) : bundle.file);
  const paths = namesBeside(own).map((other) => join(dirname(own), other));
  const isNamed = (path: string): boolean => [name, `${name}.zip`].includes(basename(path).toLowerCase());
  const renamed = paths.filter((path) => guid && !isNamed(path) && existsSync(join(path, "Settings.xml")));
  let namesake: ParatextProject | undefined;
  for (const path of [...paths.filter(isNamed), ...renamed].filter((path) => path !== own)) {
    const project = await projectAt(path);
    if (project && project.settings.guid === guid) return project;
    if (isNamed(path)) namesake ??= project;
  }
  return namesake;
}

/** A daughter project, such as a back translation, has the versification of its parent, which may be a daughter too. */
export async function versificationOf(project: ParatextProject, { onNotice }: ReadOptions): Promise<Declared> {
  const seen = new Set<string>();
  let owner = project;
  while (owner.settings.parent && !seen.has(owner.settings.parent.name)) {
    const { name } = owner.settings.parent;
    seen.add(name);
    const parent = await parentOf(owner);
    if (parent) {
      owner = parent;
      continue;
    }
    const cause = `this is numbered as the project ${name.toUpperCase()} is, which is not beside it`;
    const way = "Put that project's folder beside this one, or its own changes to the numbering are not known.";
    onNotice?.(located(`${cause}. ${way}`, { file: owner.bundle.file }));
  }
  return versificationIn(owner.bundle, owner.settings.standard, owner.folder);
}
