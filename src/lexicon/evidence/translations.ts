/** The verses of the references, with their final links. */
import { linksOf } from "../../align/alignment.js";
import type { StoredTranslation } from "../verse.js";
import type { AlignedReference } from "./links.js";

export function* translationsOf(references: readonly AlignedReference[]): Generator<StoredTranslation> {
  for (const [index, reference] of references.entries()) {
    for (const [line, verse] of reference.lines.entries()) {
      if (verse) yield { line, reference: index, text: verse, links: linksOf(reference.alignment, line) };
    }
  }
}
