/** The affixes of a language as a person reads them: each with its slot, its word classes and its gloss. */
import { byFrequency, countsOf } from "../../core/counting.js";
import { type Features, featuresOfGloss, leipzigLabels, type WordClass } from "../../lexicon/categories.js";
import type { LearnedAffix } from "../../lexicon/learned.js";
import type { Morph } from "../../lexicon/model.js";
import { AffixPattern, explainFeatures } from "./affix-features.js";
import { INFIX_PLACE } from "./infixes.js";
import { type Cut, EDGES, inflectionOf, PREFIXES, TEMPLATES, templateOf } from "./runs.js";
import { SLOTS, type Template } from "./template.js";

/** A morph with a key for its template, type, slot and form, if it is an affix. */
export interface PlacedMorph extends Morph {
  key?: string;
  slot?: number;
}

/** The morphs of a word that has this cut once its infix, if any, is taken out. `templates` is [edges][templates]. */
export function placeMorphs(
  cut: Cut,
  infix: string | undefined,
  templates: Template[][],
  wordClass?: WordClass,
): PlacedMorph[] {
  const kind = templateOf(inflectionOf(wordClass));
  const affix = (form: string, type: Morph["type"], slot: number): PlacedMorph => ({
    form,
    type,
    slot,
    key: `${kind} ${type} ${slot} ${form}`,
  });
  const [prefixes, suffixes] = EDGES.map((edge) => {
    const slots = templates[edge][kind].slotsOf(cut.affixes[edge]);
    return cut.affixes[edge].map((form, place) =>
      edge === PREFIXES ? affix(form, "prefix", slots[place] - SLOTS) : affix(form, "suffix", SLOTS - slots[place]),
    );
  });
  const stem = (form: string): PlacedMorph => ({ form, type: "stem" });
  if (infix === undefined) return [...prefixes, stem(cut.stem), ...suffixes.reverse()];
  const opening = cut.runs[PREFIXES] + cut.stem;
  const rest = opening.length > INFIX_PLACE ? [stem(opening.slice(INFIX_PLACE))] : [];
  return [stem(opening.slice(0, INFIX_PLACE)), affix(infix, "infix", 0), ...rest, ...suffixes.reverse()];
}

export interface PlacedWord {
  morphs: PlacedMorph[];
  features: Features;
  wordClass?: WordClass;
  lexeme: number;
  count: number;
  /** One for each morph, where a person has glossed the word. */
  glosses?: readonly string[];
}

export interface ListedAffix {
  form: string;
  type: Morph["type"];
  gloss?: string;
}

export interface AffixInventory {
  affixes: LearnedAffix[];
  /** The index in `affixes` under each morph's key. A morph that is too rare has none. */
  indices: Map<string, number>;
}

/** A morph that fewer lexemes have is left out of the inventory, unless a person has named it. */
const FEWEST_LEXEMES = 3;
/** A word class takes an affix if it has this share of the affix's words. */
const LEAST_CLASS_SHARE = 0.15;

/** All the uses of one form in one slot. */
interface Uses {
  morph: PlacedMorph;
  words: PlacedWord[];
  /** What people have glossed it with, in each word that they glossed. */
  glosses: string[];
}

function usesIn(words: readonly PlacedWord[]): Map<string, Uses> {
  const uses = new Map<string, Uses>();
  for (const word of words) {
    for (const [place, morph] of word.morphs.entries()) {
      if (!morph.key) continue;
      const ofMorph = uses.get(morph.key) ?? { morph, words: [], glosses: [] };
      uses.set(morph.key, ofMorph);
      ofMorph.words.push(word);
      if (word.glosses?.[place]) ofMorph.glosses.push(word.glosses[place]);
    }
  }
  return uses;
}

/** The features that the affix with each key marks. */
function meaningsOf(words: readonly PlacedWord[], keys: readonly string[]): Map<string, Features> {
  const ids = new Map(keys.map((key, id) => [key, id]));
  const patterns = new Map<string, AffixPattern>();
  for (const { morphs, features } of words) {
    const affixes = morphs.filter(({ key }) => key).map(({ key = "" }) => ids.get(key) ?? 0);
    const name = String.fromCharCode(...affixes);
    const pattern = patterns.get(name) ?? new AffixPattern(affixes);
    if (!pattern.words) patterns.set(name, pattern);
    pattern.add(features);
  }
  const features = explainFeatures([...patterns.values()], keys.length);
  return new Map(keys.map((key, id) => [key, features[id]]));
}

function kindOf({ wordClass }: PlacedWord): number {
  return templateOf(inflectionOf(wordClass));
}

function affixOf({ morph, words }: Uses, gloss: string, features: Features): LearnedAffix {
  const classes = [...countsOf(words.flatMap(({ wordClass }) => wordClass ?? []))].sort((a, b) => b[1] - a[1]);
  return {
    form: morph.form,
    type: morph.type as LearnedAffix["type"],
    slot: morph.slot ?? 0,
    classes: classes.filter(([, count]) => count >= LEAST_CLASS_SHARE * words.length).map(([name]) => name),
    gloss,
    features,
    count: words.reduce((sum, { count }) => sum + count, 0),
  };
}

/** Numbers the slots outward from the stem with no gaps: prefixes from -1 and suffixes from 1. */
function closeGaps(affixes: readonly LearnedAffix[]): LearnedAffix[] {
  return affixes.map((affix) => {
    const inner = affixes.filter(({ type, slot }) => type === affix.type && Math.abs(slot) <= Math.abs(affix.slot));
    return { ...affix, slot: Math.sign(affix.slot) * new Set(inner.map(({ slot }) => slot)).size };
  });
}

/**
 * One template's affixes. A form that stands in several slots is one affix, in its commonest slot, except where it has
 * another meaning: Swahili `ku-` is the infinitive in one slot and the negative past in another.
 */
function affixesOfTemplate(
  words: readonly PlacedWord[],
  listed: readonly ListedAffix[],
): { affix: LearnedAffix; keys: string[] }[] {
  const allUses = usesIn(words);
  const meanings = meaningsOf(words, [...allUses.keys()]);
  const found: { affix: LearnedAffix; keys: string[] }[] = [];
  for (const [key, uses] of [...allUses].sort((a, b) => b[1].words.length - a[1].words.length)) {
    const isAlike = ({ form, type }: ListedAffix): boolean => form === uses.morph.form && type === uses.morph.type;
    const [taught] = byFrequency(uses.glosses);
    const features = taught ? featuresOfGloss(taught) : (meanings.get(key) ?? {});
    const affix = affixOf(uses, taught ?? leipzigLabels(features).join("."), features);
    const isRare = !taught && new Set(uses.words.map(({ lexeme }) => lexeme)).size < FEWEST_LEXEMES;
    const same = found.find(
      (other) => isAlike(other.affix) && (isRare || !affix.gloss || other.affix.gloss === affix.gloss),
    );
    if (same) {
      same.keys.push(key);
      same.affix.count += affix.count;
    } else if (!isRare || listed.some(isAlike)) {
      found.push({ affix, keys: [key] });
    }
  }
  return closeGaps(found.map(({ affix }) => affix)).map((affix, index) => ({ affix, keys: found[index].keys }));
}

export function takeAffixInventory(words: readonly PlacedWord[], listed: readonly ListedAffix[]): AffixInventory {
  const found = TEMPLATES.flatMap((kind) =>
    affixesOfTemplate(
      words.filter((word) => kindOf(word) === kind),
      listed,
    ).sort((a, b) => a.affix.slot - b.affix.slot || b.affix.count - a.affix.count),
  );
  return {
    affixes: found.map(({ affix }) => affix),
    indices: new Map(found.flatMap(({ keys }, index) => keys.map((key) => [key, index] as const))),
  };
}

/** The morphs as the lexicon holds them. */
export function indexedMorphs(morphs: readonly PlacedMorph[], indices: ReadonlyMap<string, number>): Morph[] {
  return morphs.map(({ form, type, key = "" }) =>
    indices.has(key) ? { form, type, affix: indices.get(key) } : { form, type },
  );
}
