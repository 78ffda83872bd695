/** What each export format holds of a project. A format's writer, and any package that it needs, loads only for it. */
import { checkValues, real } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import type { Content } from "../../core/write.js";
import { compileArticles, creditsOf, type ExportedDictionary, type Selection } from "../../exchange/articles.js";
import { Examples } from "../../exchange/examples.js";
import { EXPORT_FORMATS, type ExportFormat } from "../../exchange/formats.js";
import { tagsOf } from "../../exchange/tags.js";
import { formatConllu } from "../../exchange/write/conllu.js";
import { formatFlexText } from "../../exchange/write/flextext.js";
import { formatHtml } from "../../exchange/write/html.js";
import { formatBurrito, formatPharaoh } from "../../exchange/write/links.js";
import { formatMdf } from "../../exchange/write/mdf.js";
import { formatMuse } from "../../exchange/write/muse.js";
import { formatTsv } from "../../exchange/write/tsv.js";
import type { ProjectText } from "../../lexicon/settings.js";
import type { Verse } from "../../lexicon/verse.js";
import { findBookCode } from "../../scripture/book-names.js";
import type { Project } from "../../store/view.js";
import { type Alphabet, createAlphabet } from "../../text/alphabet.js";
import type { WordVectors } from "../../vectors/word-vectors.js";

export interface ContentOptions extends Selection, Pick<RunOptions, "onNotice"> {
  /** For FLExText: only these books or chapters, such as `MRK` or `MAT 5`. */
  passage?: readonly string[];
}

type Writer = (project: Project, options: ContentOptions) => Content | Promise<Content>;

const alphabetOf = ({ settings }: Project): Alphabet => createAlphabet(settings.alphabet.join(" "));

const examplesOf = ({ results }: Project): Examples => new Examples(results);

/** A table lists the words without a gloss too, for someone to fill in, unless the user asked for a selection. */
function tableOf(project: Project, selection: Selection, format: ExportFormat): ExportedDictionary {
  const dictionary = compileArticles(project, selection, format);
  const isLimited = selection.reviewed || selection.minConfidence !== undefined;
  return { ...dictionary, articles: dictionary.articles.filter(({ senses }) => senses.length || !isLimited) };
}

/** A text, book or chapter as the labels have it: `Mark 5` is `MRK 5`. */
function passageLabel(passage: string, texts: readonly ProjectText[]): string {
  const text = texts.find(({ name, isCited }) => isCited && name.toLowerCase() === passage.trim().toLowerCase());
  if (text) return text.name;
  const [name, chapter = ""] = passage.trim().split(/(?= \d+$)/);
  return (findBookCode(name) ?? name.toUpperCase()) + chapter;
}

function interlinear(project: Project, options: ContentOptions): Content {
  const { settings, results, tokenizer } = project;
  const passages = options.passage?.map((passage) => passageLabel(passage, settings.texts)) ?? [];
  const holds = (passage: string, label: string): boolean => `${label} `.startsWith(`${passage} `);
  const missing = passages.find((passage) => !results.chapters().some(({ label }) => holds(passage, label)));
  if (missing !== undefined) {
    throw new ElakaError(
      `The text has no "${missing}". Give a book or a chapter, such as "${results.chapters()[0].label}".`,
    );
  }
  function* chapters(): Generator<{ label: string; verses: Verse[] }> {
    for (const { label, first, count } of results.chapters()) {
      if (!passages.length || passages.some((passage) => holds(passage, label))) {
        yield { label, verses: results.verses(first, count) };
      }
    }
  }
  const source = {
    title: settings.text.name,
    credits: creditsOf(settings),
    chapters: chapters(),
    tokenizer,
    lemmas: project.lemmas,
    analyser: project.analyser,
    language: settings.glossLanguages[0],
    reviewed: options.reviewed,
    minConfidence: options.minConfidence,
  };
  return formatFlexText(source, tagsOf(settings, project.changes().entries));
}

/** A format that has no place for the texts' credit leaves it to the user to pass on. */
function remindOfCredit({ settings }: Project, options: ContentOptions): void {
  for (const credit of creditsOf(settings)) options.onNotice?.(`If you share this file, credit ${credit}`);
}

/** The passages of the whole project or of one text, read a chapter at a time. */
function* versesOf({ results }: Project, text?: ProjectText): Generator<Verse> {
  for (const { first, count } of results.chapters()) {
    if (!text || (first >= text.first && first < text.first + text.count)) yield* results.verses(first, count);
  }
}

function burrito(project: Project, options: ContentOptions): Content {
  const { texts, references } = project.settings;
  const plain = texts.filter(({ hasVerses }) => !hasVerses).map(({ name }) => name);
  if (plain.length === texts.length) {
    throw new ElakaError("Scripture Burrito names words by their verses, and this text has none. Choose pharaoh.");
  }
  if (plain.length) options.onNotice?.(`Left out, for want of verse references: ${plain.join(", ")}.`);
  for (const { name } of references.filter(({ pairing }) => pairing.renumbered || pairing.merged.length)) {
    options.onNotice?.(`${name} numbers or joins some verses otherwise. Its words go under the text's verse numbers.`);
  }
  remindOfCredit(project, options);
  return formatBurrito((text) => versesOf(project, text), project.settings);
}

export async function vectorsOf(project: Project, options: ContentOptions): Promise<WordVectors> {
  const table = project.results.vectors();
  if (!table) {
    throw new ElakaError("this project has no vectors. Build it again with --vectors.", { file: project.folder });
  }
  remindOfCredit(project, options);
  const { WordVectors } = await import("../../vectors/word-vectors.js");
  return new WordVectors(table, table.forms);
}

export async function cldfFiles(project: Project, selection: Selection): Promise<Record<string, string>> {
  const { formatCldf } = await import("../../exchange/write/cldf.js");
  return formatCldf(compileArticles(project, selection, "cldf"), examplesOf(project));
}

const WRITERS: Record<ExportFormat, Writer> = {
  async lift(project, options) {
    const { formatLift } = await import("../../exchange/write/lift.js");
    return formatLift(compileArticles(project, options, "lift"), {
      tags: tagsOf(project.settings, project.changes().entries),
      examples: examplesOf(project),
    });
  },
  flextext: interlinear,
  mdf: (project, options) => formatMdf(compileArticles(project, options, "mdf"), examplesOf(project)),
  async cldf(project, options) {
    const { zipSync } = await import("fflate");
    const files = Object.entries(await cldfFiles(project, options));
    const zipped = Object.fromEntries(files.map(([name, text]) => [name, Buffer.from(text)]));
    return zipSync(zipped, { mtime: project.settings.built });
  },
  async xlsx(project, options) {
    const { formatSheet } = await import("../../exchange/write/sheet.js");
    return formatSheet(tableOf(project, options, "xlsx"), examplesOf(project));
  },
  tsv: (project, options) => formatTsv(tableOf(project, options, "tsv"), examplesOf(project)),
  muse(project, options) {
    remindOfCredit(project, options);
    return formatMuse(project.entries(), project.settings.glossLanguages[0], options);
  },
  html: (project, options) =>
    formatHtml(compileArticles(project, options, "html"), alphabetOf(project), examplesOf(project)),
  conllu(project, options) {
    remindOfCredit(project, options);
    const { tokenizer, analyser } = project;
    return formatConllu({ ...options, verses: versesOf(project), tokenizer, analyser });
  },
  pharaoh(project, options) {
    remindOfCredit(project, options);
    return formatPharaoh(versesOf(project), project.settings);
  },
  burrito,
  async vec(project, options) {
    const { formatVec } = await import("../../vectors/write-vec.js");
    return formatVec(await vectorsOf(project, options));
  },
  async decisions(project) {
    const { formatDecisions } = await import("../../store/decision-file.js");
    return formatDecisions(project.decisions.all());
  },
};

export function checkContentOptions(options: ContentOptions & { format: ExportFormat }): void {
  const { format, passage } = options;
  if (!Object.hasOwn(EXPORT_FORMATS, format)) {
    throw new ElakaError(`"${format}" is not a format. Choose from ${Object.keys(EXPORT_FORMATS).join(", ")}.`);
  }
  checkValues(options, { minConfidence: real(0, 1) });
  if ((format === "pharaoh" || format === "burrito") && (options.reviewed || options.minConfidence !== undefined)) {
    throw new ElakaError(
      `Nobody reviews links, so ${format} holds them all. Export it without choosing among glosses.`,
    );
  }
  if (passage?.length && format !== "flextext") {
    throw new ElakaError(
      `Only flextext can be limited to a passage, and ${format} is for the whole text. Leave out --passage.`,
    );
  }
}

export async function contentOf(project: Project, format: ExportFormat, options: ContentOptions): Promise<Content> {
  return WRITERS[format](project, options);
}
