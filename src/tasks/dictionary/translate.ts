/** Drafts of new text, out of a project's language and into it. */
import { checkStrings } from "../../core/bounds.js";
import { type RunOptions, report } from "../../core/run.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import { projectModel } from "../../store/model.js";
import { type Project, withProject } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import { withLosses } from "../../translate/losses.js";
import { meaningsOf } from "./languages.js";
import { wordByWord } from "./word-by-word.js";

export interface TranslateOptions extends DecodingOptions {
  /** The folder of a neural model, or false for a draft word by word. Default: the project's own model, if it has one. */
  model?: string | false;
}

export interface DraftOptions extends RunOptions {
  /** False for a draft word by word. */
  model?: false;
}

export interface Drafts {
  method: "word by word" | "neural";
  /** One for each line. Their spans are places in the lines' NFC forms. */
  lines: Draft[];
}

type Direction = "translate" | "draft";

async function unchecked(
  project: Project,
  direction: Direction,
  lines: readonly string[],
  options: TranslateOptions,
): Promise<Drafts> {
  const model = direction === "translate" && (options.model ?? projectModel(project.folder));
  if (model) {
    const { draftWithModel } = await import("../neural/translate.js");
    return { method: "neural", lines: await draftWithModel(project, model, lines, options) };
  }
  const draftOf = wordByWord(project, direction);
  const drafts = lines.map((line, place) => {
    report(options, "Translating", place / lines.length);
    return draftOf(line);
  });
  return { method: "word by word", lines: drafts };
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
  const { method, lines: made } = await unchecked(project, direction, lines, options);
  const { own, reference } = meaningsOf(project);
  const [from, into] = direction === "translate" ? [own, reference] : [reference, own];
  const ownLines = direction === "translate" ? lines : made.map(({ text }) => text);
  project.lexicon.readAhead(ownLines.flatMap(project.tokenizer.words));
  return { method, lines: made.map((draft, place) => withLosses(lines[place], draft, from, into)) };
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
