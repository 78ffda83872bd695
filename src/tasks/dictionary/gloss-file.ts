/** Glosses a file of sentences, and writes it in an interlinear format. */
import { ElakaError } from "../../core/errors.js";
import { counted } from "../../core/wording.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { PassageChoice } from "../../corpus/passage-choice.js";
import { filesOfText } from "../../corpus/read-text.js";
import { linesInStep } from "../../corpus/template/templates.js";
import type { Segment, Text, TextOptions } from "../../corpus/text.js";
import {
  INTERLINEAR_FORMATS,
  type InterlinearFormat,
  type InterlinearText,
  type InterlinearWord,
} from "../../exchange/interlinear/text.js";
import { tagsOf } from "../../exchange/tags.js";
import { itemsOfPassage } from "../../glossing/interlinear/items.js";
import { type GlossedLine, Glosser } from "../../review/interlinear.js";
import { ProjectGlosser } from "../../store/project-glosser.js";
import { type Project, withProject } from "../../store/view.js";
import { isSameLanguage } from "../../text/language-tag.js";
import { readChosenText, type TextInput } from "./chosen-text.js";
import { glossedLines, type SentenceToGloss } from "./gloss.js";
import { dictionaryWord, suggestedWord, withTypedCut } from "./interlinear-words.js";

export interface GlossFileOptions extends TextOptions, PassageChoice, WriteOptions {
  format: InterlinearFormat;
  /** A file to write the result to as well. */
  out?: string;
}

/** The text to gloss, and the file's own content if all of it is glossed. */
interface Input {
  records: Text;
  original?: string;
}

async function readInput(project: Project, input: TextInput, options: TextOptions & PassageChoice): Promise<Input> {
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
  return { text: segment.text, items: itemsOfPassage(segment), translation };
}

function interlinearText(project: Project, records: Text): InterlinearText {
  const { segments, translations = [] } = records;
  const sentences = segments.map((segment) => sentenceOf(segment, records, project));
  const glosser = new Glosser(project);
  const suggester = new ProjectGlosser(project);
  const passages = suggester.suggest(sentences).map((suggestions, index) => {
    const { label, text, story, speaker, times, id, translations: texts = {} } = segments[index];
    const listed = suggestions.some(({ length }) => !length) ? glosser.gloss(text).words : [];
    const words = sentences[index].items.map((item, position): InterlinearWord => {
      const [best] = suggestions[position];
      const word = best ? suggestedWord(item.text, best) : dictionaryWord(item, listed, glosser);
      const typed = segments[index].words?.[position];
      if (item.gloss) return { ...word, standing: "given" };
      return typed ? withTypedCut(word, typed, (form) => suggester.learner.glossOfMorph(form)) : word;
    });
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

const WRITERS: Record<InterlinearFormat, (text: InterlinearText, input: Input) => Promise<Iterable<string>>> = {
  toolbox: async (text, { records }) =>
    (await import("../../exchange/interlinear/toolbox.js")).formatToolbox(text, records.layout),
  flextext: async (text) => (await import("../../exchange/interlinear/flextext.js")).formatGlossedFlexText(text),
  async elan(text, { records: { path: file, layout }, original }) {
    const { withGlossTiers } = await import("../../exchange/interlinear/elan.js");
    if (original && layout?.format === "elan") return [withGlossTiers(original, file, text.passages)];
    const { xml, passages } = (await import("../../exchange/interlinear/plain-elan.js")).plainElan(text.passages);
    return [withGlossTiers(xml, file, passages)];
  },
  latex: async (text) => (await import("../../exchange/interlinear/latex.js")).formatLatex(text),
  html: async (text) => (await import("../../exchange/interlinear/html.js")).formatInterlinearHtml(text),
};

function unwrittenTiers({ layout }: Text): string[] {
  const tiers = layout?.tiers.filter(({ role }) => role === "none" || role === "classes" || role === "word-glosses");
  return tiers?.map(({ name }) => (layout?.format === "toolbox" ? `\\${name}` : name)) ?? [];
}

function describe({ passages }: InterlinearText): string {
  const words = passages.flatMap((passage) => passage.words).filter(({ morphs }) => morphs.length);
  const [given, guessed, unknown] = (["given", "guessed", "unknown"] as const).map(
    (one) => words.filter(({ standing }) => standing === one).length,
  );
  const kept = given ? ` The file's own analyses of ${counted(given, "word")} are kept.` : "";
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
    const written = [...(await WRITERS[format](glossed, input))].join("");
    if (out !== undefined) writeAtomically(out, written);
    const unwritten = original && format === "elan" && records.layout?.format === "elan" ? [] : unwrittenTiers(records);
    if (unwritten.length) options.onNotice?.(`${records.path}: the result does not have ${unwritten.join(", ")}.`);
    options.onNotice?.(describe(glossed));
    return written;
  });
}

/** As `gloss`, for the lines or passages of a text in any format, or of the project's own. A verse has its `label`. */
export function glossLinesOf(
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
      const glossed = glossedLines(project, sentences);
      return one.versification ? glossed.map((line, place) => ({ label: segments[place].label, ...line })) : glossed;
    });
  });
}
