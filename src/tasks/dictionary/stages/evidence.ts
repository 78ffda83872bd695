/** Gathers the links in each gloss language, and all that the grammar is learned from. */
import { type RunOptions, report, seedOf } from "../../../core/run.js";
import { type GlossLinks, gatherLinks } from "../../../glossing/links.js";
import { findNames } from "../../../glossing/names.js";
import { type Study, studyOf } from "../../../glossing/study.js";
import type { GrammarInput } from "../../../grammar/grammar.js";
import { findKinship } from "../../../grammar/kinship/kinship.js";
import { projectTags } from "../../../grammar/projection.js";
import type { Knowledge } from "./recall.js";
import type { Tagged } from "./tag.js";

export interface LinkEvidence {
  study: Study;
  /** One for each gloss language. */
  links: GlossLinks[];
  /** By the links in the working language. */
  input: GrammarInput;
}

export function gatherEvidence(
  { own, references, languages, annotated }: Tagged,
  { hints, teaching }: Pick<Knowledge, "hints" | "teaching">,
  options: RunOptions,
): LinkEvidence {
  report(options, "Finding stems", 0);
  const seed = seedOf(options);
  const study = studyOf(
    own,
    hints.flat().map(({ word }) => word),
  );
  const links = languages.map((language, place) => {
    const inLanguage = references.filter((reference) => reference.language === language);
    return gatherLinks(study, { language, hints: hints[place], references: inLanguage, guide: annotated.at(0) }, seed);
  });
  const { words, counts, text, punctuated } = study;
  const kinship = findKinship(words, links[0].profiles, links[0].lemmaCounts.length, seed);
  const names = findNames(study, links[0]);
  report(options, "Finding stems", 0.3);
  const tagging = annotated.length
    ? { words, text, punctuated, names, seed, projected: projectTags(text, annotated, words.length) }
    : undefined;
  return { study, links, input: { words, counts, names, kinship, tagging, teaching } };
}
