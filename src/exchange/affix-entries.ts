/** Gives each affix an entry, with people's verdicts on it as the entry's glosses. */
import { type SketchedAffix, sketchAffixes } from "../grammar/sketch.js";
import { freeGuid, senseName } from "../lexicon/ids.js";
import { type Affix, blankLexeme, type Gloss, withHyphens } from "../lexicon/model.js";
import { glossKey } from "../review/decision-kind.js";
import type { Dictionary } from "../review/dictionary.js";
import type { Entry } from "../review/entry.js";
import { keptRecord, meaningOf } from "../review/record.js";
import { isAffix } from "../text/as-typed.js";

export interface AffixEntries {
  /** The project's entries that stand for no affix. */
  words: Entry[];
  affixes: { entry: Entry; affix: SketchedAffix }[];
  /** Of the affixes that were rejected or divided. Their glosses are all rejected. */
  rejected: Entry[];
  /** Of the affixes that have become variants of others. */
  merged: Entry[];
}

/** Whether an entry that came in a list or a lexicon is about the affix. */
function names(entry: Entry, affix: Affix): boolean {
  const { id, gloss } = affix;
  if (entry.imported.some((one) => one.id === id)) return true;
  const senses = entry.imported.map((one) => keptRecord(one).senses);
  return (
    entry.headword === withHyphens(affix) &&
    (senses.flat().some((sense) => meaningOf(sense, gloss)) ||
      [...entry.glosses, ...entry.rejected].some(({ text }) => glossKey(text) === glossKey(gloss)) ||
      (!gloss && !entry.glosses.length && senses.some(({ length }) => !length)))
  );
}

/**
 * `entry` with `now` in the place of the gloss that the affix had before any verdict. The sense keeps its id.
 * Without `now`, the affix is rejected.
 */
function reglossed(entry: Entry, before: Affix, now: Gloss | undefined, language: string): Entry {
  const isFormer = ({ text }: Pick<Gloss, "text">): boolean => glossKey(text) === glossKey(before.gloss);
  const own = entry.senses.find(({ glosses }) => glosses.some(isFormer));
  const sense = own ?? { id: freeGuid(senseName(before.id, before.gloss)), glosses: [], count: 0, examples: [] };
  const glosses = [now ?? [], sense.glosses.filter((gloss) => now && !isFormer(gloss))].flat();
  const changed = glosses.length ? [{ ...sense, glosses }] : [];
  const senses = own ? entry.senses.flatMap((one) => (one === own ? changed : one)) : [...changed, ...entry.senses];
  const lost = before.gloss && !(now && isFormer(now)) ? [{ text: before.gloss, language, sense: sense.id }] : [];
  const all = senses.flatMap((one) => one.glosses);
  return { ...entry, senses, glosses: all, rejected: [...entry.rejected, ...lost] };
}

export function affixEntries(project: Dictionary): AffixEntries {
  const entries = project.entries({ isBrief: true });
  const [language] = project.settings.glossLanguages;
  const { named, verdicts, affixes: standing } = project.morphs.inventory;
  const sketched = new Map(sketchAffixes(entries, standing).map((affix) => [affix.id, affix]));
  const bound = entries.filter(({ headword, count }) => !count && isAffix(headword));
  const [taken, ids] = [new Set<Entry>(), new Set(named.map(({ id }) => id))];
  const found: Omit<AffixEntries, "words"> = { affixes: [], rejected: [], merged: [] };
  for (const before of named) {
    const [affix, verdict] = [sketched.get(before.id), verdicts.get(before)?.verdict];
    if (!affix && !verdict) continue;
    const namesakes = bound.filter((one) => one.id === before.id || (!ids.has(one.id) && names(one, before)));
    const known = namesakes.find((one) => one.id === before.id) ?? namesakes.find((one) => !taken.has(one));
    // A further sense of an imported affix goes out with its entry.
    if (!known && namesakes.length && before.status === "accepted") continue;
    if (known) taken.add(known);
    const entry = known ?? { ...blankLexeme(before.id, withHyphens(before)), rejected: [], imported: [] };
    if (!affix) {
      if (verdict === "merged") found.merged.push(entry);
      else found.rejected.push({ ...reglossed(entry, before, undefined, language), wordClass: before.classes.at(0) });
      continue;
    }
    const { gloss: text, status, consistency } = affix;
    const isJudged = entry.senses.length > 0 || entry.rejected.some((one) => glossKey(one.text) === glossKey(text));
    const gloss = { text, language, status, confidence: status === "accepted" ? 1 : consistency, links: 0 };
    const isKept = !text || (isJudged && verdict !== "accepted");
    found.affixes.push({ entry: isKept ? entry : reglossed(entry, before, gloss, language), affix });
  }
  return { words: entries.filter((entry) => !taken.has(entry)), ...found };
}
