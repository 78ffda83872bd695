/** Pairs of affixes that may be variants of one, as Turkish `-ler` and `-lar` are: alike in meaning and in sound, and on different stems. */
import { countsOf, groupedBy } from "../../core/counting.js";
import type { AffixEvidence } from "../../grammar/sketch.js";
import { type Affix, commonestFirst } from "../../lexicon/model.js";
import { lettersOf } from "../../text/letters.js";
import { hostOfAffix } from "./affix-inventory.js";

export interface NearAffixes {
  /** Indices of the commoner of the two, and of the one that would be its variant. */
  into: number;
  variant: number;
  /** How many lexemes take the variant, and how many of those take the other too. */
  lexemes: number;
  shared: number;
}

/** The stem chooses among variants, so few lexemes take two. Some do, where another affix stands between. */
const MOST_SHARED = 0.25;
const FEWEST_LEXEMES = 5;
/** Affixes of unknown meaning must be this long for a like spelling to tell anything. */
const SHORTEST_UNGLOSSED = 3;

/** A change of one letter for another is a rule of the language, as vowel harmony is, if this many pairs show it. */
const FEWEST_PAIRS = 3;

/** The changes of one letter for another that part two spellings. None if one only has a letter more, and nothing if they are unlike. */
function changesBetween(form: string, other: string): string[] | undefined {
  const [short, long] = [lettersOf(form), lettersOf(other)].sort((a, b) => a.length - b.length);
  if (long.length > short.length) {
    return long.some((_, at) => long.toSpliced(at, 1).join("") === short.join("")) ? [] : undefined;
  }
  const changes = new Set(short.flatMap((letter, at) => (letter === long[at] ? [] : [letter, long[at]].sort().join())));
  return changes.size <= Math.max(1, Math.floor(short.length / 2)) ? [...changes] : undefined;
}

/** `evidence` is [affixes]. Each affix is proposed for the commonest that it may be a variant of. */
export function nearAffixes(affixes: readonly Affix[], evidence: readonly AffixEvidence[]): NearAffixes[] {
  const takers = evidence.map(({ bestOfLexemes }) => bestOfLexemes);
  const tried = [...takers.keys()]
    .filter((index) => takers[index].size >= FEWEST_LEXEMES)
    .filter((index) => affixes[index].gloss || affixes[index].form.length >= SHORTEST_UNGLOSSED)
    .sort((a, b) => commonestFirst(affixes[a], affixes[b]));
  const kindOf = (affix: Affix): string => `${hostOfAffix(affix)} ${affix.type} ${affix.slot} ${affix.gloss}`;
  const pairs = [...groupedBy(tried, (index) => kindOf(affixes[index])).values()].flatMap((alike) =>
    alike.flatMap((variant, place) =>
      alike.slice(0, place).flatMap((into) => {
        const changes = changesBetween(affixes[into].form, affixes[variant].form);
        if (!changes) return [];
        const [lexemes, shared] = [
          takers[variant].size,
          [...takers[variant].keys()].filter((one) => takers[into].has(one)).length,
        ];
        return shared <= MOST_SHARED * lexemes ? { into, variant, lexemes, shared, changes } : [];
      }),
    ),
  );
  // The variants that people have merged still show the language's rules.
  const merged = affixes.flatMap(({ form, variants = [] }) =>
    variants.flatMap((one) => changesBetween(form, one) ?? []),
  );
  const counts = countsOf([...pairs.flatMap(({ changes }) => changes), ...merged]);
  const regular = pairs.filter(({ changes }) => changes.every((change) => (counts.get(change) ?? 0) >= FEWEST_PAIRS));
  return Array.from(groupedBy(regular, ({ variant }) => variant).values(), ([{ changes: _, ...pair }]) => pair).sort(
    (a, b) => b.lexemes - a.lexemes,
  );
}
