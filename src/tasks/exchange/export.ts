import { join, resolve } from "node:path";
import { ElakaError } from "../../core/errors.js";
import { namesIn } from "../../core/files.js";
import { batched, checkOutput, type WriteOptions, writeAtomically, writeTogether } from "../../core/write.js";
import { splitTranslation } from "../../corpus/collection.js";
import { filesOfText } from "../../corpus/read-text.js";
import { EXPORT_FORMATS, type ExportFormat } from "../../exchange/formats.js";
import { DECISIONS_FILE } from "../../store/decision-log.js";
import { checkOutsideParatext } from "../../store/folder.js";
import { RESULTS_FILE } from "../../store/schema.js";
import { type Project, withProject } from "../../store/view.js";
import { type ContentOptions, checkContentOptions, cldfFiles, contentOf, vectorsOf } from "./export-content.js";

export interface ExportOptions extends ContentOptions, WriteOptions {
  format: ExportFormat;
  /** The file to write. For CLDF, a folder, or a file whose name ends in `.zip`. */
  out: string;
}

export interface ExportedFile {
  name: string;
  mediaType: string;
  bytes: Uint8Array;
}

function inputsOf({ folder, settings: { inputs, text } }: Project): string[] {
  const own = [RESULTS_FILE, DECISIONS_FILE].map((name) => join(folder, name));
  const texts = [...text.files, ...[...inputs.reference, ...inputs.bridge].map(splitTranslation)].flatMap(({ path }) =>
    filesOfText(path),
  );
  return [own, texts, inputs.wordlist, inputs.vectors ?? []].flat();
}

async function writeCldfFolder(project: Project, options: ExportOptions): Promise<void> {
  const files = Object.entries(await cldfFiles(project, options));
  const present = namesIn(options.out);
  const own = files.filter(([name]) => present.includes(name));
  // An earlier export may have been stopped part of the way, or be whole and have had a README added.
  if (own.length < present.length && own.length < files.length) {
    throw new ElakaError("this folder holds other files. Choose a new or empty one.", { file: options.out });
  }
  for (const [name] of files) checkOutput(join(options.out, name), inputsOf(project), options);
  writeTogether(files.map(([name, content]) => [join(options.out, name), content]));
}

/** With the file of rules beside the vectors, so that unseen forms get vectors too. */
async function writeVectorFiles(project: Project, options: ExportOptions): Promise<void> {
  const { checkVectorOutput } = await import("../vectors/vector-files.js");
  const { writeVectors } = await import("../../vectors/files.js");
  checkVectorOutput(options, inputsOf(project));
  writeVectors(options.out, await vectorsOf(project, options));
}

/** Writes the project in `folder`, with the user's decisions, in one of `EXPORT_FORMATS`. */
export function exportProject(folder: string, options: ExportOptions): Promise<void> {
  return withProject(folder, async (project) => {
    const { format, out } = options;
    checkContentOptions(options);
    checkOutsideParatext(out);
    // A project has this file only from its first decision on, so it need not be among the inputs yet.
    if (resolve(out) === resolve(folder, DECISIONS_FILE)) {
      throw new ElakaError("the project keeps its decisions here. Choose another name for the export.", { file: out });
    }
    if (format === "vec") return writeVectorFiles(project, options);
    if (format === "cldf" && !/\.zip$/i.test(out)) return writeCldfFolder(project, options);
    checkOutput(out, inputsOf(project), options);
    writeAtomically(out, await contentOf(project, format, options));
  });
}

/** The same as `exportProject` writes, in memory and with a name to save it under. CLDF comes as a zip. */
export function exportedFile(
  folder: string,
  options: ContentOptions & { format: ExportFormat },
): Promise<ExportedFile> {
  return withProject(folder, async (project) => {
    checkContentOptions(options);
    const content = await contentOf(project, options.format, options);
    const { extension, mediaType } = EXPORT_FORMATS[options.format];
    const bytes = Buffer.concat(Array.from(batched(content), (piece) => Buffer.from(piece)));
    return { name: `${project.settings.text.name}.${extension}`, mediaType, bytes };
  });
}
