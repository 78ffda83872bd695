/** A draft translation of new text. */
import type { RunOptions } from "../core/run.js";
import { type Draft, Glosser } from "../lexicon/interlinear.js";
import { openProject } from "../store/view.js";

export interface TranslateOptions extends RunOptions {}

export interface Drafts {
  method: "word by word" | "neural";
  /** One for each line. */
  lines: Draft[];
}

/** Translates `lines` into the working language of the project in `folder`. */
export async function translate(
  folder: string,
  lines: readonly string[],
  _options: TranslateOptions = {},
): Promise<Drafts> {
  const project = openProject(folder);
  try {
    const glosser = new Glosser(project);
    return { method: "word by word", lines: lines.map((line) => glosser.draft(line)) };
  } finally {
    project.close();
  }
}
