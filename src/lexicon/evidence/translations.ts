/** The verses of the references, with their final links. */
import { LINK_THRESHOLD } from "../../align/alignment.js";
import type { Link, StoredTranslation } from "../verse.js";
import type { AlignedReference } from "./links.js";

function finalLinks({ alignment }: AlignedReference, line: number): Link[] {
  const links: Link[] = [];
  for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
    const posterior = alignment.posterior[link];
    if (posterior >= LINK_THRESHOLD)
      links.push({ source: alignment.source[link], target: alignment.target[link], posterior });
  }
  return links;
}

export function* translationsOf(references: readonly AlignedReference[]): Generator<StoredTranslation> {
  for (const [index, reference] of references.entries()) {
    for (const [line, verse] of reference.lines.entries()) {
      if (verse) yield { line, reference: index, text: verse, links: finalLinks(reference, line) };
    }
  }
}
