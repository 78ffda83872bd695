/** What `check` found, with the verses that show it. */

import type { Finding } from "../check/finding.js";
import { type Example, exampleOf, placesSpelled } from "../lexicon/verse.js";
import type { Results } from "../store/results.js";
import { type Page, pageOf } from "./paging.js";

export interface ShownFinding extends Finding {
  examples: Example[];
}

export interface Findings extends Page<ShownFinding> {
  /** How many there are of each kind. */
  counts: Partial<Record<Finding["kind"], number>>;
}

const PAGE_FINDINGS = 20;
const VERSES_SHOWN = 2;

export function findingsPage(results: Results, all: Finding[], kind: string | undefined, offset: number): Findings {
  const counts: Findings["counts"] = {};
  for (const finding of all) counts[finding.kind] = (counts[finding.kind] ?? 0) + 1;
  const page = pageOf(kind ? all.filter((finding) => finding.kind === kind) : all, offset, PAGE_FINDINGS);
  const items = page.items.map((finding) => {
    const verses = finding.lines.slice(0, VERSES_SHOWN).flatMap((line) => results.verse(line) ?? []);
    return { ...finding, examples: verses.map((verse) => exampleOf(verse, placesSpelled(verse, finding.words))) };
  });
  return { ...page, items, counts };
}
