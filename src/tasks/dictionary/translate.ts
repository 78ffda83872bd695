/** Drafts of new text, out of a project's language and into it. */
import { checkStrings } from "../../core/bounds.js";
import { report } from "../../core/run.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import { projectModel } from "../../store/model.js";
import { type Project, withProject } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import { withLosses } from "../../translate/losses.js";
import { type Direction, meaningsOf, workingLanguage } from "./languages.js";
import type { PhraseOptions } from "./translating/phrase-based.js";
import { wordByWord } from "./translating/word-by-word.js";

export interface TranslateOptions extends DecodingOptions, PhraseOptions {
  /**
   * The folder of a neural model, or false for a draft word by word. Default: the project's own neural model, if it
   * has one, and otherwise phrases from its verses.
   */
  model?: string | false;
}

export interface DraftOptions extends PhraseOptions {
  /** False for a draft word by word. */
  model?: false;
}

export interface Drafts {
  /** `phrase-based`, `word by word` or `neural`. */
  method: string;
  /** One for each line. Their spans are places in the lines' NFC forms. */
  lines: Draft[];
}

/** From fewer translated passages, phrases give a worse draft than the dictionary does. */
export const LEAST_PASSAGES = 200;

/** Whether a project has enough translated passages for the phrase-based translator. */
export function hasPhrases(project: Project): boolean {
  const references = project.settings.references.filter(({ language }) => language === workingLanguage(project));
  return references.some(({ verses }) => verses >= LEAST_PASSAGES);
}

function flagged(project: Project, direction: Direction, lines: readonly string[], made: readonly Draft[]): Draft[] {
  const { own, reference } = meaningsOf(project);
  const [from, into] = direction === "translate" ? [own, reference] : [reference, own];
  const ownLines = direction === "translate" ? lines : made.map(({ text }) => text);
  project.lexicon.readAhead(ownLines.flatMap(project.tokenizer.words));
  return made.map((draft, place) => withLosses(lines[place], draft, from, into));
}

async function drafts(
  project: string | Project,
  direction: Direction,
  given: readonly string[],
  options: TranslateOptions,
): Promise<Drafts> {
  checkStrings("lines", given);
  if (typeof project === "string") return withProject(project, (open) => drafts(open, direction, given, options));
  const lines = given.map((line) => line.normalize("NFC"));
  const model = direction === "translate" && (options.model ?? projectModel(project.folder));
  if (model) {
    const { draftWithModel } = await import("../neural/translate.js");
    return {
      method: "neural",
      lines: flagged(project, direction, lines, await draftWithModel(project, model, lines, options)),
    };
  }
  if (options.model !== false && hasPhrases(project)) {
    const { phraseTranslator } = await import("./translating/phrase-based.js");
    return { method: "phrase-based", lines: phraseTranslator(project, direction, options).drafts(lines, options) };
  }
  const draftOf = wordByWord(project, direction);
  const made = lines.map((line, place) => {
    report(options, "Translating", place / lines.length);
    return draftOf(line);
  });
  return { method: "word by word", lines: flagged(project, direction, lines, made) };
}

/** Translates `lines` into the working language of a project, which is open or given by its folder. */
export function translate(
  project: string | Project,
  lines: readonly string[],
  options: TranslateOptions = {},
): Promise<Drafts> {
  return drafts(project, "translate", lines, options);
}

/** Translates `lines` from the working language into the language of a project, which is open or given by its folder. */
export function draft(
  project: string | Project,
  lines: readonly string[],
  options: DraftOptions = {},
): Promise<Drafts> {
  return drafts(project, "draft", lines, options);
}
