/** Tags the references that are in English or came with trees, so that their grammar can be carried to the text. */
import type { RunOptions } from "../../../core/run.js";
import type { AnnotatedReference } from "../../../grammar/projection.js";
import { annotateTexts, canAnnotate } from "../../../grammar/reference/annotate-texts.js";
import type { Annotation } from "../../../grammar/reference/annotation.js";
import type { Aligned } from "./align.js";
import { alignSides } from "./align-sides.js";
import type { Materials } from "./read.js";
import type { Tokenised } from "./tokenise.js";

export interface Tagged extends Aligned {
  references: (Aligned["references"][number] & { annotation?: Annotation })[];
  /** The tagged references, or else one tagged bridge. With none, words get no classes and no features. */
  annotated: AnnotatedReference[];
}

/** `annotations` has a place for each reference. */
export function withAnnotations(aligned: Aligned, annotations: readonly (Annotation | undefined)[]): Tagged {
  const references = aligned.references.map((reference, index) => ({ ...reference, annotation: annotations[index] }));
  const annotated = references.flatMap(({ text, alignment, annotation, weight }) =>
    annotation ? [{ text, alignment, annotation, weight }] : [],
  );
  return { ...aligned, references, annotated };
}

/** Calls `align` while another thread tags. A bridge is tagged, and aligned for that, only if no reference can be. */
export async function tagWhile(
  align: () => Aligned,
  materials: Materials,
  tokenised: Tokenised,
  options: RunOptions,
): Promise<Tagged> {
  const [references, bridges] = (["references", "bridges"] as const).map((kind) =>
    tokenised[kind].map((side, index) => ({ ...side, sentences: materials[kind]?.[index].sentences })),
  );
  const bridge = references.some(canAnnotate) ? undefined : bridges.find(canAnnotate);
  const [annotations, { aligned, alignment }] = await annotateTexts(bridge ? [bridge] : references, options, () => ({
    aligned: align(),
    alignment: bridge && alignSides(tokenised.own, bridge, { bridges: references }, options),
  }));
  if (bridge && alignment && annotations[0]) {
    return { ...aligned, annotated: [{ text: bridge.text, alignment, annotation: annotations[0], weight: 1 }] };
  }
  const tagged = withAnnotations(aligned, annotations);
  if (references.length && !tagged.annotated.length) {
    options.onNotice?.("For word classes and affix glosses, add a translation in English or CoNLL-U with --bridge.");
  }
  return tagged;
}
