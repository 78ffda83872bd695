/** Drafts of whole texts: any format in, and USFM, a table or lines out. */
import { join, sep } from "node:path";
import { checkValues } from "../../core/bounds.js";
import { isFolder } from "../../core/files.js";
import { counted } from "../../core/wording.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { PassageChoice } from "../../corpus/passage-choice.js";
import { filesOfText } from "../../corpus/read-text.js";
import { DRAFT_FORMATS, type DraftFormat } from "../../corpus/template/formats.js";
import { fillTemplate, linesInTemplate, type SourceLine, type Template } from "../../corpus/template/template.js";
import { templateOf } from "../../corpus/template/templates.js";
import { linesOf, type TextOptions } from "../../corpus/text.js";
import { checkOutsideParatext } from "../../store/folder.js";
import { type Project, withProject } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import type { TokenizerPair } from "../../text/draft-places.js";
import { learnQuoteStyle, withQuoteStyle } from "../../text/quotes.js";
import { type ChosenText, type ProjectSide, readChosenText, type TextInput } from "./chosen-text.js";
import { workingReference, workingTokenizer } from "./languages.js";
import { type DraftOptions, type Drafts, draft, type TranslateOptions, translate } from "./translate.js";

export interface TextDraftOptions extends TextOptions, PassageChoice, WriteOptions {
  /** Default: USFM for USFM, USX and USJ, lines for plain lines, and otherwise a table of references and drafts. */
  format?: DraftFormat;
  /** A file to write the result to, or a folder, which gets a file for each book of USFM. */
  out?: string;
}

/** A draft beside the line that it translates. */
export interface DraftedLine extends Draft, Pick<SourceLine, "label" | "role"> {
  source: string;
}

export interface TextDraft {
  method: Drafts["method"];
  format: DraftFormat;
  /** The whole result in that format. */
  content: string;
  /** Each plain line or verse. In USFM, each heading, each part of a note, and a verse's part in each paragraph. */
  lines: DraftedLine[];
}

/** All that the result is made from, so that the page can make it again with other wordings. */
export interface DraftedTemplate extends Pick<TextDraft, "method" | "lines"> {
  template: Template;
}

/** Enough lines of a source to show its quotation marks. */
const SAMPLE_LINES = 500;

export function tokenizersFrom(project: Project, side: ProjectSide): TokenizerPair {
  const [own, working] = [project.tokenizer, workingTokenizer(project)];
  return side === "text" ? { source: own, target: working } : { source: working, target: own };
}

function withTargetQuotes(
  project: Project,
  side: ProjectSide,
  chosen: ChosenText,
  lines: string[],
  drafts: Draft[],
): Draft[] {
  const tokenizers = tokenizersFrom(project, side);
  const [own, ...references] = project.results.samples();
  const working = references[workingReference(project)] ?? [];
  const [ofSource, ofTarget] = side === "text" ? [own, working] : [working, own];
  const usual = learnQuoteStyle(ofSource, tokenizers.source);
  const target = learnQuoteStyle(ofTarget, tokenizers.target);
  // A language is known to go without marks only if the same verses have them on the other side.
  if (!target && !(usual && ofTarget.length)) return drafts;
  const all = chosen.whole.flatMap(linesOf);
  const sample = all.filter((_, line) => line % Math.ceil(all.length / SAMPLE_LINES) === 0);
  const source = learnQuoteStyle([...sample, ...lines.slice(0, SAMPLE_LINES)], tokenizers.source);
  return withQuoteStyle(lines, drafts, { source, target }, tokenizers);
}

/** A back-translation of verses that the translator has learned from is no independent check of them. */
function warnOfLearned(project: Project, { texts }: ChosenText, { onNotice }: TextOptions): void {
  const learned = new Set(project.results.chapters().map(({ label }) => label));
  const verses = texts.flatMap(({ versification, segments }) => (versification ? segments : []));
  const { length } = verses.filter(({ label }) => learned.has(label.replace(/:.*/, "")));
  if (!length) return;
  onNotice?.(
    `The project was built with ${length === verses.length ? "these verses" : counted(length, "of these verses", "of these verses")}, so their draft leans on the reference and may hide a difference. For an independent one, build with --exclude-book.`,
  );
}

/** Drafts from one `side` of the project into the other. `prepare` sees the template before the work begins. */
export async function draftTemplate(
  project: Project,
  side: ProjectSide,
  input: TextInput,
  options: TextDraftOptions & TranslateOptions & { scriptureFormat?: DraftFormat },
  prepare?: (template: Template, chosen: ChosenText) => void,
): Promise<DraftedTemplate> {
  const chosen = await readChosenText(project, side, input, options);
  const { texts, isWhole } = chosen;
  const isScripture = texts.every(({ versification }) => versification);
  const format = options.format ?? (isScripture ? options.scriptureFormat : undefined);
  const remark = "Machine draft by Elaka. It has not been checked by a person.";
  const template = templateOf(texts, { format, isWhole, remark, onNotice: options.onNotice });
  prepare?.(template, chosen);
  const sources = linesInTemplate(template);
  const given = sources.map(({ text }) => text);
  const settings = { ...options, respell: options.respell ?? (isScripture || undefined) };
  const { method, lines } = await (side === "text"
    ? translate(project, given, settings)
    : draft(project, given, settings as DraftOptions));
  if (side === "text" && method !== "word by word") warnOfLearned(project, chosen, options);
  const drafts = isScripture ? withTargetQuotes(project, side, chosen, given, lines) : lines;
  return {
    method,
    template,
    lines: sources.map(({ label, role, text }, line) => ({ label, role, source: text, ...drafts[line] })),
  };
}

/** The files that `out` stands for: itself, or one for each book if it is a folder. */
function outputsOf(out: string, { format, files }: Template): string[] {
  const isByBook = format === "usfm" && (isFolder(out) || out.endsWith("/") || out.endsWith(sep));
  return isByBook ? files.map(({ book }) => join(out, `${book?.replace(/\W/g, "_")}.usfm`)) : [out];
}

async function writeDraft(
  project: string | Project,
  side: ProjectSide,
  input: TextInput,
  options: TextDraftOptions & TranslateOptions,
): Promise<TextDraft> {
  if (typeof project === "string") return withProject(project, (open) => writeDraft(open, side, input, options));
  checkValues(options, { format: [...DRAFT_FORMATS] });
  const { out } = options;
  const { text, references } = project.settings;
  const scriptureFormat = /\.u?sfm$/i.test(out ?? "") ? "usfm" : undefined;
  const checkOutputs = (template: Template, { whole }: ChosenText): void => {
    const paths = [...whole, ...[text, ...references].flatMap(({ files }) => files)].map(({ path }) => path);
    for (const file of out === undefined ? [] : outputsOf(out, template)) {
      checkOutsideParatext(file);
      checkOutput(file, paths.flatMap(filesOfText), options);
    }
  };
  const { method, template, lines } = await draftTemplate(
    project,
    side,
    input,
    { ...options, scriptureFormat },
    checkOutputs,
  );
  const contents = fillTemplate(template, lines, tokenizersFrom(project, side));
  const outputs = out === undefined ? [] : outputsOf(out, template);
  for (const [place, file] of outputs.entries()) writeAtomically(file, outputs.length > 1 ? contents[place] : contents);
  return { method, format: template.format, content: contents.join(""), lines };
}

/** Translates a text in any format into the project's working language. With no `text`, it takes the project's own. */
export function translateText(
  project: string | Project,
  text: TextInput,
  options: TextDraftOptions & TranslateOptions = {},
): Promise<TextDraft> {
  return writeDraft(project, "text", text, options);
}

/** Translates a text in any format into the project's language. With no `text`, it takes the project's reference. */
export function draftText(
  project: string | Project,
  text: TextInput,
  options: TextDraftOptions & DraftOptions = {},
): Promise<TextDraft> {
  return writeDraft(project, "reference", text, options);
}
