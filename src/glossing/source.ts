/** What glosses are learned from. */
import type { Alignment } from "../align/alignment.js";
import type { AnnotatedReference } from "../grammar/projection.js";
import type { Annotation } from "../grammar/reference/annotation.js";
import type { Side } from "../text/side.js";
import type { Hint } from "./hints.js";

export interface AlignedReference extends Side {
  /** From the text under study to this reference. */
  alignment: Alignment;
  /** How much it counts beside the other references in its language. They sum to 1. */
  weight: number;
  /** Its lemmas and word classes, if it is tagged. */
  annotation?: Annotation;
}

/** All that is known about the text in one gloss language. */
export interface GlossSource {
  language: string;
  references: AlignedReference[];
  hints: Hint[];
  /** A tagged translation in any language. It shows which forms of an untagged reference a dictionary would cite. */
  guide?: AnnotatedReference;
}
