/** A draft translation of new text. */

import { checkStrings } from "../../core/bounds.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import { Glosser } from "../../review/interlinear.js";
import { projectModel } from "../../store/model.js";
import { withProject } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";

export interface TranslateOptions extends DecodingOptions {
  /** The folder of a neural model, or false for a draft word by word. Default: the project's own model, if it has one. */
  model?: string | false;
}

export interface Drafts {
  method: "word by word" | "neural";
  /** One for each line. */
  lines: Draft[];
}

/** Translates `lines` into the working language of the project in `folder`. */
export async function translate(
  folder: string,
  lines: readonly string[],
  options: TranslateOptions = {},
): Promise<Drafts> {
  checkStrings("lines", lines);
  return withProject(folder, async (project) => {
    const model = options.model ?? projectModel(folder);
    if (model) {
      const { draftWithModel } = await import("../neural/translate.js");
      return { method: "neural", lines: await draftWithModel(project, model, lines, options) };
    }
    const glosser = new Glosser(project);
    return { method: "word by word", lines: lines.map((line) => glosser.draft(line)) };
  });
}
