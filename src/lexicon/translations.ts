/** The verses of the references, with their final links and how well each is aligned. */
import { LINK_THRESHOLD } from "../align/alignment.js";
import { type IndexedText, lineOf } from "../text/indexed.js";
import type { AlignedReference } from "./links.js";
import type { Link, StoredTranslation } from "./verse.js";

function finalLinks({ alignment }: AlignedReference, line: number): Link[] {
  const links: Link[] = [];
  for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
    const posterior = alignment.posterior[link];
    if (posterior >= LINK_THRESHOLD)
      links.push({ source: alignment.source[link], target: alignment.target[link], posterior });
  }
  return links;
}

/** The share of a verse's words, on both sides, that have one of its `links`. */
function verseScore(text: IndexedText, reference: AlignedReference, line: number, links: Link[]): number {
  let linked = 0;
  const targets = new Set<number>();
  links.forEach(({ source, target }, index) => {
    if (!index || links[index - 1].source !== source) linked++;
    targets.add(target);
  });
  return (linked + targets.size) / Math.max(1, lineOf(text, line).length + lineOf(reference.text, line).length);
}

export function* translationsOf(
  text: IndexedText,
  references: readonly AlignedReference[],
): Generator<StoredTranslation> {
  for (const [index, reference] of references.entries()) {
    for (const [line, verse] of reference.lines.entries()) {
      const links = finalLinks(reference, line);
      if (verse) yield { line, reference: index, text: verse, links, score: verseScore(text, reference, line, links) };
    }
  }
}
