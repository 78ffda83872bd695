/**
 * Upgrades results of version 1 from what they hold, without the input files. The entries stay as they were, with their
 * glosses and GUIDs. Their cuts and classes, and the models for new words, are learned again from the verses and links.
 */
import type { Alignment } from "../../../align/alignment.js";
import type { Hint } from "../../../glossing/hints.js";
import { LIST_CONFIDENCE } from "../../../glossing/hints.js";
import { annotateTexts } from "../../../grammar/reference/annotate-texts.js";
import { glossKey } from "../../../review/decision-kind.js";
import { namingOf } from "../../../review/naming.js";
import { decisionHints, teachingOf } from "../../../review/teaching.js";
import { decodeAlignment, encodeLinks } from "../../../store/cells.js";
import { withDecisionLog } from "../../../store/decision-log.js";
import { withResultsFile } from "../../../store/results-file.js";
import { readVersion1, type Version1 } from "../../../store/version-1.js";
import { writeResults } from "../../../store/write-results.js";
import { lineLength } from "../../../text/indexed.js";
import { type Side, sideOf } from "../../../text/side.js";
import type { Aligned } from "../stages/align.js";
import { compile } from "../stages/compile.js";
import { learn } from "../stages/learn.js";
import { withAnnotations } from "../stages/tag.js";
import { asGlossing, exportedIds, shownEntries } from "./version-1-lexemes.js";

/** How many glosses of each form are learned from, in a project that has no reference. */
const GLOSSES_TAKEN = 3;

function alignmentOf({ translations }: Version1, reference: number, own: Side, other: Side): Alignment {
  const cells: (Buffer | null)[] = own.lines.map(() => null);
  for (const { line, links } of translations.filter((one) => one.reference === reference)) {
    // Another version of Node may cut a script without spaces into fewer words.
    const [sources, targets] = [own, other].map(({ text }) => lineLength(text, line));
    cells[line] = encodeLinks(links.filter(({ source, target }) => source < sources && target < targets));
  }
  return decodeAlignment(cells);
}

function alignedTexts(stored: Version1): Aligned {
  const { settings, passages, translations } = stored;
  const own = sideOf(
    passages.map(({ text }) => text),
    settings.text.rules,
  );
  const references = settings.references.map(({ language, rules, weight }, reference) => {
    const lines = passages.map(() => "");
    for (const one of translations) if (one.reference === reference) lines[one.line] = one.text;
    const side = sideOf(lines, rules);
    return { ...side, language, weight, alignment: alignmentOf(stored, reference, own, side) };
  });
  return { own, references, languages: settings.glossLanguages };
}

/** The glosses that no link accounts for, which came from a word list or a sister language. */
function unlinkedGlosses({ settings, entries }: Version1, language: string): Hint[] {
  const least = settings.references.length ? LIST_CONFIDENCE : 0;
  return entries
    .flatMap(({ forms }) => forms)
    .flatMap(({ word, glosses }) =>
      glosses
        .filter((gloss) => gloss.language === language && !gloss.links && gloss.confidence > least)
        .slice(0, GLOSSES_TAKEN)
        .map(({ text, confidence }): Hint => {
          const isListed = confidence >= LIST_CONFIDENCE;
          return {
            word,
            gloss: glossKey(text),
            belief: isListed ? 1 : confidence,
            origin: isListed ? "word list" : "sister language",
          };
        }),
    );
}

/** Writes the upgraded results of the project in `folder` into `out`, which may be the same. */
export async function upgradeProject(folder: string, out: string): Promise<void> {
  const stored = withResultsFile(folder, (file) => (file.version === 1 ? readVersion1(file) : undefined));
  // Another program has upgraded or rebuilt it meanwhile.
  if (!stored) return;
  const { settings, passages, vectors } = stored;
  const linked = alignedTexts(stored);
  const [annotations] = await annotateTexts(linked.references, { threads: 1 }, () => {});
  const aligned = withAnnotations(linked, annotations);
  const decisions = withDecisionLog(folder, (log) => log.current(), namingOf(aligned.own.tokenizer, settings));
  const decided = decisionHints(decisions);
  const hints = settings.glossLanguages.map((tag) => [
    ...unlinkedGlosses(stored, tag),
    ...decided.filter(({ language }) => language === tag),
  ]);
  const { learned, models } = await learn(
    aligned,
    { hints, teaching: teachingOf(decisions) },
    { seed: settings.inputs.seed },
  );

  const entries = shownEntries(stored.entries, decisions);
  const legacy = { lexemes: exportedIds(entries, decisions), affixes: [], taught: [] };
  const build = compile(aligned, { ...learned, ...asGlossing(entries, aligned.own.text, learned) }, settings, legacy);
  const related = new Map(entries.map((entry) => [entry.headword, entry.related]));
  const nearest = build.lexicon.lexemes.map(({ headword }) => related.get(headword) ?? []);
  writeResults(
    out,
    { ...build, passages, models, vectors: vectors && { table: vectors, related: nearest } },
    { isUpgrade: true },
  );
}
