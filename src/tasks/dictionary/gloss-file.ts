/** Glosses a file of sentences, and writes it in an interlinear format. */
import { decode } from "../../core/decode.js";
import { ElakaError } from "../../core/errors.js";
import { readBytes, splitLines } from "../../core/read.js";
import { counted } from "../../core/wording.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import { plainLines, type TextContent } from "../../corpus/formats/reading.js";
import { checkTierChoices } from "../../corpus/interlinear/tiers.js";
import { readInterlinear } from "../../corpus/read-file.js";
import { textName } from "../../corpus/read-text.js";
import type { Segment, TextOptions } from "../../corpus/text.js";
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
import { gloss, glossedLines, type SentenceToGloss } from "./gloss.js";
import { dictionaryWord, suggestedWord, withTypedCut } from "./interlinear-words.js";

export interface GlossFileOptions extends TextOptions, WriteOptions {
  format: InterlinearFormat;
  /** A file to write the result to as well. */
  out?: string;
}

interface Input {
  file: string;
  content: string;
  /** Absent for plain lines. */
  records?: TextContent;
}

async function readInput(file: string, options: TextOptions): Promise<Input> {
  const content = decode(readBytes(file), file, options);
  const records = await readInterlinear(content, { ...options, file });
  checkTierChoices(options.tier, [records ?? {}]);
  return { file, content, records };
}

/** With its translation into the language of the project's glosses, or else its first. */
function sentenceOf(segment: Segment, { translations = [] }: TextContent, project: Project): SentenceToGloss {
  const [working = ""] = project.settings.glossLanguages;
  const names = [
    ...translations.filter(({ language }) => language && isSameLanguage(language, working)),
    ...translations,
  ];
  const translation = names.map(({ name }) => segment.translations?.[name]).find(Boolean) ?? "";
  return { text: segment.text, items: itemsOfPassage(segment), translation };
}

function interlinearText(project: Project, records: TextContent, title: string): InterlinearText {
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
    const isLabelled = records.layout?.tiers.some(({ role }) => role === "label");
    return { label: isLabelled ? label : undefined, text, words, translations: own, story, speaker, times, id };
  });
  const tags = tagsOf(project.settings, project.changes().entries);
  const isFromFlex = records.layout?.format === "flextext";
  return {
    title: records.title ?? title,
    language: (isFromFlex && records.language) || tags.vernacular,
    glossLanguage: tags.working,
    passages,
  };
}

const WRITERS: Record<InterlinearFormat, (text: InterlinearText, input: Input) => Promise<Iterable<string>>> = {
  toolbox: async (text, { records }) =>
    (await import("../../exchange/interlinear/toolbox.js")).formatToolbox(text, records?.layout),
  flextext: async (text) => (await import("../../exchange/interlinear/flextext.js")).formatGlossedFlexText(text),
  async elan(text, { file, content, records }) {
    const { withGlossTiers } = await import("../../exchange/interlinear/elan.js");
    if (records?.layout?.format === "elan") return [withGlossTiers(content, file, text.passages)];
    const { xml, passages } = (await import("../../exchange/interlinear/plain-elan.js")).plainElan(text.passages);
    return [withGlossTiers(xml, file, passages)];
  },
  latex: async (text) => (await import("../../exchange/interlinear/latex.js")).formatLatex(text),
  html: async (text) => (await import("../../exchange/interlinear/html.js")).formatInterlinearHtml(text),
};

function unwrittenTiers({ layout }: TextContent): string[] {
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
 * The text of `file`, cut and glossed from the project in `folder`, in `options.format`. The file is plain lines,
 * Toolbox records, ELAN or FLExText. Words that it has glossed already keep their analyses.
 */
export async function glossFile(folder: string, file: string, options: GlossFileOptions): Promise<string> {
  const { format, out } = options;
  if (!INTERLINEAR_FORMATS.includes(format)) {
    throw new ElakaError(`there is no interlinear format "${format}". Choose from ${INTERLINEAR_FORMATS.join(", ")}.`);
  }
  if (out !== undefined) checkOutput(out, [file], options);
  const input = await readInput(file, options);
  const records = input.records ?? plainLines(splitLines(input.content, file));
  if (!records.segments.length) throw new ElakaError("there are no lines of text in this.", { file });
  const text = withProject(folder, (project) =>
    interlinearText(project, records, file === "-" ? "Text" : textName(file)),
  );
  const written = [...(await WRITERS[format](text, input))].join("");
  if (out !== undefined) writeAtomically(out, written);
  const unwritten = format === "elan" && records.layout?.format === "elan" ? [] : unwrittenTiers(records);
  if (unwritten.length) options.onNotice?.(`${file}: the result does not have ${unwritten.join(", ")}.`);
  options.onNotice?.(describe(text));
  return written;
}

/** As `gloss`, for the lines or the passages of a file. */
export async function glossLinesOf(folder: string, file: string, options: TextOptions): Promise<GlossedLine[]> {
  const { content, records } = await readInput(file, options);
  if (!records) return gloss(folder, splitLines(content, file));
  return withProject(folder, (project) =>
    glossedLines(
      project,
      records.segments.map((segment) => sentenceOf(segment, records, project)),
    ),
  );
}
