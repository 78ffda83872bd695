/** The analysed words of an interlinear text, as an import takes them. */
import { ElakaError } from "../../core/errors.js";
import type { Source, TextContent } from "../../corpus/formats/reading.js";
import type { AffixType } from "../../corpus/interlinear/passage.js";
import { checkTierChoices } from "../../corpus/interlinear/tiers.js";
import { Omissions } from "../../corpus/omissions.js";

/** A word as a person has analysed it. All is as typed, with any punctuation that touches the word. */
export interface AnalysedWord {
  text: string;
  /** Without the hyphens between them. They may be underlying forms, which do not spell the word. */
  morphs: string[];
  /** One for each morph. */
  glosses?: string[];
  /** For each morph that the file marks as an affix, which kind it is. */
  types?: (AffixType | undefined)[];
  line: number;
}

/** Every analysed word of the text, in order. The others are reported. */
export function analysedWordsOf(content: TextContent, source: Source): AnalysedWord[] {
  checkTierChoices(source.tier, [content]);
  const omitted = new Omissions();
  const analysed: AnalysedWord[] = [];
  for (const segment of content.segments) {
    if (!segment.words) omitted.add("these have no line of morphs, and teach nothing", segment.text);
    for (const { text, morphs, cut = text, gloss, line } of segment.words ?? []) {
      if (!/\p{L}/u.test(text)) continue;
      const glosses = morphs.some((morph) => morph.gloss) ? morphs.map((morph) => morph.gloss ?? "") : undefined;
      if (!morphs.length) omitted.add("these words have no analysis, and are left out", text, line);
      else {
        if (gloss && !glosses) {
          omitted.add("the glosses of these do not line up with their morphs, so only their cuts are taken", cut, line);
        }
        analysed.push({
          text,
          morphs: morphs.map(({ form }) => form),
          glosses,
          types: morphs.map(({ type }) => type),
          line,
        });
      }
    }
  }
  if (!analysed.length) {
    const way = "Under each line of words, add one such as \\m or \\mb with the words cut by hyphens.";
    throw new ElakaError(`this text has no line of morphs. ${way}`, { file: source.file });
  }
  omitted.report(source.file, source);
  return analysed;
}
