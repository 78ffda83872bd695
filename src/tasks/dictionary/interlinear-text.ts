/** Sentences with their analyses, in one of the interlinear formats. */

import type { TranscribedWord } from "../../corpus/interlinear/passage.js";
import type { Text } from "../../corpus/text.js";
import type { InterlinearFormat, InterlinearText, InterlinearWord } from "../../exchange/interlinear/text.js";
import { glossedWord } from "../../review/interlinear.js";
import type { ProjectGlosser, SentenceToGloss } from "../../store/project-glosser.js";
import { dictionaryWord, suggestedWord, withTypedCut } from "./interlinear-words.js";

/** A text as it was read, and the file's own content if all of it is glossed. */
export interface GlossedFile {
  records: Text;
  original?: string;
}

/** [sentences, items] `transcribed` are the words as a file has them, which may be cut and not glossed. */
export function interlinearWords(
  glosser: ProjectGlosser,
  sentences: readonly SentenceToGloss[],
  transcribed: readonly (readonly TranscribedWord[] | undefined)[] = [],
): InterlinearWord[][] {
  return glosser.suggest(sentences).map((suggestions, index) => {
    const { text, items } = sentences[index];
    const tokens = suggestions.some(({ length }) => !length) ? glosser.tokensOf(sentences[index]) : [];
    const listed = tokens.map((token) => glossedWord(text, token));
    return items.map((item, position): InterlinearWord => {
      const [best] = suggestions[position];
      const word = best ? suggestedWord(item.text, best) : dictionaryWord(item, listed, glosser);
      if (item.gloss && best) return { ...word, standing: "given" };
      const typed = transcribed[index]?.[position];
      const isRecut = typed && !item.gloss;
      return isRecut ? withTypedCut(word, typed, (form) => glosser.learner.glossOfMorph(form)) : word;
    });
  });
}

const WRITERS: Record<InterlinearFormat, (text: InterlinearText, input?: GlossedFile) => Promise<Iterable<string>>> = {
  toolbox: async (text, input) =>
    (await import("../../exchange/interlinear/toolbox.js")).formatToolbox(text, input?.records.layout),
  flextext: async (text) => (await import("../../exchange/interlinear/flextext.js")).formatGlossedFlexText(text),
  async elan(text, input) {
    const { withGlossTiers } = await import("../../exchange/interlinear/elan.js");
    const { original, records } = input ?? {};
    if (original && records?.layout?.format === "elan") return [withGlossTiers(original, records.path, text.passages)];
    const { xml, passages } = (await import("../../exchange/interlinear/plain-elan.js")).plainElan(text.passages);
    return [withGlossTiers(xml, text.title, passages)];
  },
  latex: async (text) => (await import("../../exchange/interlinear/latex.js")).formatLatex(text),
  html: async (text) => (await import("../../exchange/interlinear/html.js")).formatInterlinearHtml(text),
};

/** A text that came from Toolbox keeps its markers, and one that came from ELAN is added to that file. */
export async function formatInterlinear(
  text: InterlinearText,
  format: InterlinearFormat,
  input?: GlossedFile,
): Promise<string> {
  return [...(await WRITERS[format](text, input))].join("");
}
