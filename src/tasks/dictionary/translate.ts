/** A draft translation of new text. */

import { checkStrings } from "../../core/bounds.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import { Glosser } from "../../review/interlinear.js";
import { projectModel } from "../../store/model.js";
import { type Project, withProject } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import { isSameLanguage } from "../../text/language-tag.js";
import { englishWording } from "../../translate/english.js";
import { type FeaturedTexts, learnedWording } from "../../translate/learned-wording.js";
import { type DraftStyle, draftWordByWord } from "../../translate/word-by-word.js";

export interface TranslateOptions extends DecodingOptions {
  /** The folder of a neural model, or false for a draft word by word. Default: the project's own model, if it has one. */
  model?: string | false;
}

export interface Drafts {
  method: "word by word" | "neural";
  /** One for each line. */
  lines: Draft[];
}

function featuredTexts(project: Project): FeaturedTexts | undefined {
  const { references, glossLanguages } = project.settings;
  const reference = references.findIndex(({ language }) => language === glossLanguages[0]);
  if (reference < 0) return undefined;
  const { source, target } = project.results.parallel(reference);
  const forms = project.entries().flatMap((entry) => entry.forms);
  const features = new Map(forms.sort((a, b) => a.count - b.count).map((form) => [form.word, form.features]));
  return { source, target, features: source.words.map((word) => features.get(word)) };
}

function styleOf(project: Project): DraftStyle {
  const { settings, results, lemmas } = project;
  const [language = "und"] = settings.glossLanguages;
  return {
    wording: isSameLanguage(language, "en")
      ? englishWording((word) => lemmas.lemmaOf(word, language))
      : learnedWording(() => featuredTexts(project)),
    subjectFollows: results.model("sketch").orders.some(({ order }) => order === "verb-subject"),
    dotlessI: settings.references.at(0)?.rules.dotlessI,
  };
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
    const [glosser, style] = [new Glosser(project), styleOf(project)];
    return { method: "word by word", lines: lines.map((line) => draftWordByWord(glosser.gloss(line), style)) };
  });
}
