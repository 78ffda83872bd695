/** Glosses a file of sentences, and writes it in an interlinear format. */
import { ElakaError } from "../../core/errors.js";
import { counted } from "../../core/wording.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { PassageChoice } from "../../corpus/passage-choice.js";
import { filesOfText } from "../../corpus/read-text.js";
import { linesInStep } from "../../corpus/template/templates.js";
import type { Segment, Text, TextOptions } from "../../corpus/text.js";
import { INTERLINEAR_FORMATS, type InterlinearFormat, type InterlinearText } from "../../exchange/interlinear/text.js";
import { tagsOf } from "../../exchange/tags.js";
import { itemsOfPassage } from "../../glossing/interlinear/items.js";
import type { GlossedLine } from "../../review/interlinear.js";
import { ProjectGlosser, type SentenceToGloss } from "../../store/project-glosser.js";
import { type Project, withProject } from "../../store/view.js";
import { isSameLanguage } from "../../text/language-tag.js";
import { readChosenText, type TextInput } from "./chosen-text.js";
import { glossedLines } from "./gloss.js";
import { formatInterlinear, type GlossedFile, interlinearWords } from "./interlinear-text.js";

export interface GlossFileOptions extends TextOptions, PassageChoice, WriteOptions {
  format: InterlinearFormat;
  /** A file to write the result to as well. */
  out?: string;
}

async function readInput(
  project: Project,
  input: TextInput,
  options: TextOptions & PassageChoice,
): Promise<GlossedFile> {
  const { texts, isWhole } = await readChosenText(project, "text", input, options);
  const records = { ...texts[0], segments: texts.flatMap(({ segments }) => segments) };
  return { records, original: isWhole ? records.markup?.[0].content : undefined };
}

/** With its translation into the language of the project's glosses, or else its first. */
function sentenceOf(segment: Segment, { translations = [] }: Text, project: Project): SentenceToGloss {
  const [working = ""] = project.settings.glossLanguages;
  const names = [
    ...translations.filter(({ language }) => language && isSameLanguage(language, working)),
    ...translations,
  ];
  const translation = names.map(({ name }) => segment.translations?.[name]).find(Boolean) ?? "";
  return { text: segment.text, items: itemsOfPassage(segment), translation, label: segment.label };
}

function interlinearText(project: Project, records: Text): InterlinearText {
  const { segments, translations = [] } = records;
  const sentences = segments.map((segment) => sentenceOf(segment, records, project));
  const transcribed = segments.map(({ words }) => words);
  const glosser = new ProjectGlosser(project, project.results);
  const passages = interlinearWords(glosser, sentences, transcribed).map((words, index) => {
    const { label, text, story, speaker, times, id, translations: texts = {} } = segments[index];
    const own = translations.flatMap((one) => (texts[one.name] ? { ...one, text: texts[one.name] } : []));
    const isLabelled = records.versification ?? records.layout?.tiers.some(({ role }) => role === "label");
    return { label: isLabelled ? label : undefined, text, words, translations: own, story, speaker, times, id };
  });
  const tags = tagsOf(project.settings, project.changes().entries);
  const isFromFlex = records.layout?.format === "flextext";
  return {
    title: records.title ?? (records.path === "-" ? "Text" : records.name),
    language: (isFromFlex && records.language) || tags.vernacular,
    glossLanguage: tags.working,
    passages,
  };
}

function unwrittenTiers({ layout }: Text): string[] {
  const tiers = layout?.tiers.filter(({ role }) => role === "none" || role === "classes" || role === "word-glosses");
  return tiers?.map(({ name }) => (layout?.format === "toolbox" ? `\\${name}` : name)) ?? [];
}

function describe({ passages }: InterlinearText): string {
  const words = passages.flatMap((passage) => passage.words).filter(({ morphs }) => morphs.length);
  const [given, guessed, unknown] = (["given", "guessed", "unknown"] as const).map(
    (one) => words.filter(({ standing }) => standing === one).length,
  );
  const kept = given ? ` Your own analyses of ${counted(given, "word")} are kept.` : "";
  return `Glossed ${counted(words.length - given, "word")} in ${counted(passages.length, "passage")}. Stems guessed: ${guessed}, unknown: ${unknown}.${kept}`;
}

/**
 * A text in any format, cut and glossed from the project in `folder`, in `options.format`. With no `text` it takes the
 * project's own. Words that a file of Toolbox records, ELAN or FLExText has glossed already keep their analyses.
 */
export async function glossFile(folder: string, text: TextInput, options: GlossFileOptions): Promise<string> {
  const { format, out } = options;
  if (!INTERLINEAR_FORMATS.includes(format)) {
    throw new ElakaError(`there is no interlinear format "${format}". Choose from ${INTERLINEAR_FORMATS.join(", ")}.`);
  }
  return withProject(folder, async (project) => {
    const paths = typeof text === "string" ? [text] : project.settings.text.files.map(({ path }) => path);
    if (out !== undefined) checkOutput(out, paths.flatMap(filesOfText), options);
    const input = await readInput(project, text, options);
    const { records, original } = input;
    if (!records.segments.length) throw new ElakaError("there are no lines of text in this.", { file: records.path });
    const glossed = interlinearText(project, records);
    const written = await formatInterlinear(glossed, format, input);
    if (out !== undefined) writeAtomically(out, written);
    const unwritten = original && format === "elan" && records.layout?.format === "elan" ? [] : unwrittenTiers(records);
    if (unwritten.length) options.onNotice?.(`${records.path}: the result does not have ${unwritten.join(", ")}.`);
    options.onNotice?.(describe(glossed));
    return written;
  });
}

/** As `gloss`, for the lines or passages of a text in any format, or of the project's own. A verse has its `label`. */
export function glossText(
  folder: string,
  text: TextInput,
  options: TextOptions & PassageChoice = {},
): Promise<(GlossedLine & { label?: string })[]> {
  return withProject(folder, async (project) => {
    const { texts, isWhole } = await readChosenText(project, "text", text, options);
    return texts.flatMap((one) => {
      const lines = one.versification ? one.segments : linesInStep(one, isWhole);
      const segments = lines.map((line) =>
        typeof line === "string" ? { label: "", first: 0, last: 0, text: "" } : line,
      );
      const sentences = segments.map((segment) => sentenceOf(segment, one, project));
      const glossed = glossedLines(new ProjectGlosser(project, project.results), sentences);
      return one.versification ? glossed.map((line, place) => ({ label: segments[place].label, ...line })) : glossed;
    });
  });
}
