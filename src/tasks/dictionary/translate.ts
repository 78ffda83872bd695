/** Drafts of new text, out of a project's language and into it. */
import { checkStrings } from "../../core/bounds.js";
import { report } from "../../core/run.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import { projectModel } from "../../store/model.js";
import { type Project, withProject } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import { withLosses } from "../../translate/losses.js";
import { type Direction, hasPhrases, meaningsOf } from "./languages.js";
import type { PhraseOptions } from "./translating/phrase-based.js";
import { wordByWord } from "./translating/word-by-word.js";

export interface TranslateOptions extends DecodingOptions, PhraseOptions {
  /**
   * The folder of a neural model to use alone, or false for a draft word by word. Default: phrases from the project's
   * verses, together with its tuned model if it has one that helps.
   */
  model?: string | false;
}

export interface DraftOptions extends PhraseOptions {
  /** False for a draft word by word. */
  model?: false;
}

export interface Drafts {
  method: "phrase-based" | "word by word" | "neural" | "combined";
  /** One for each line. Their spans are places in the lines' NFC forms. */
  lines: Draft[];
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
    const { draftWithBoth, draftWithModel } = await import("../neural/translate.js");
    if (options.model || !hasPhrases(project)) {
      const made = await draftWithModel(project, model, lines, options);
      return { method: "neural", lines: flagged(project, direction, lines, made) };
    }
    const combined = await draftWithBoth(project, lines, options);
    if (combined) return { method: "combined", lines: combined };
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
