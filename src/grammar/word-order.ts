/** The order of a head and its dependent in the text, from the reference's relations and the links (Östling 2015). */
import { countsOf } from "../core/counting.js";
import { CLASS, type Features, WORD_CLASSES } from "../lexicon/categories.js";
import { type IndexedText, lineCount, lineLength } from "../text/indexed.js";
import { type AnnotatedReference, forEachCarrier } from "./projection.js";

export interface OrderExample {
  line: number;
  /** The positions of the two words among the line's words, in the order of the order's name. */
  positions: [number, number];
}

export interface WordOrder {
  /** The commoner of the two orders, such as `verb-object` or `noun-adposition`. */
  order: string;
  /** From one half to 1. A word counts by the square root of its places, so that "great" does not settle all adjectives. */
  share: number;
  /** In how many places either order was seen. For affixes, the sum of the counts that were given. */
  count: number;
  /** The surest places, in short lines. An order of affixes has none. */
  examples: OrderExample[];
}

/** A relation whose order is counted: the names of its two ends, and the classes that each has in the reference. */
interface Construction {
  dependent: string;
  head: string;
  relations: readonly string[];
  dependentClasses: readonly number[];
  headClasses: readonly number[];
  /** A further test of the dependent, by its own features and those of its phrase. */
  applies?: (own: Features, phrase: Features) => boolean;
}

const NOUNS = [CLASS.NOUN, CLASS.PROPN];
const CONSTRUCTIONS: readonly Construction[] = [
  {
    dependent: "subject",
    head: "verb",
    relations: ["nsubj", "nsubj:pass"],
    dependentClasses: NOUNS,
    headClasses: [CLASS.VERB],
  },
  { dependent: "object", head: "verb", relations: ["obj"], dependentClasses: NOUNS, headClasses: [CLASS.VERB] },
  { dependent: "adposition", head: "noun", relations: ["case"], dependentClasses: [CLASS.ADP], headClasses: NOUNS },
  {
    dependent: "possessor",
    head: "noun",
    relations: ["nmod", "nmod:poss"],
    dependentClasses: NOUNS,
    headClasses: [CLASS.NOUN],
    applies: (_, phrase) => phrase.Case === "Gen",
  },
  {
    dependent: "adjective",
    head: "noun",
    relations: ["amod"],
    dependentClasses: [CLASS.ADJ],
    headClasses: [CLASS.NOUN],
    // "Other", "many" and "third" describe nothing, and often stand elsewhere.
    applies: (own) => !own.PronType && !own.NumType,
  },
  {
    dependent: "numeral",
    head: "noun",
    relations: ["nummod"],
    dependentClasses: [CLASS.NUM],
    headClasses: [CLASS.NOUN],
  },
];

/** A link is used if it carries this much of its token's grammar. */
const SURE_SHARE = 0.5;
/** A word of the text must be of the construction's class this surely, since a translation may use another one. */
const CLASS_SHARE = 0.5;
/** Two words of a noun phrase that are further apart than this are a wrong link. */
const NOUN_PHRASE_REACH = 4;
/** With fewer places than this, no order is stated. */
const FEWEST_PLACES = 5;
const EXAMPLES = 3;

/** One place where the text has a construction. */
interface Place {
  line: number;
  /** Tokens of the text. */
  dependent: number;
  head: number;
  /** How good an example it is: sure links, two words side by side, and a short line. */
  clarity: number;
}

/** [reference tokens] The token of the text that is surely linked to each, or -1, and how surely. */
function sureCounterparts(
  text: IndexedText,
  reference: AnnotatedReference,
): { tokens: Int32Array; shares: Float32Array } {
  const tokens = new Int32Array(reference.text.tokens.length).fill(-1);
  const shares = new Float32Array(tokens.length).fill(SURE_SHARE);
  forEachCarrier(text, reference, (token, referenceToken, share) => {
    if (share < shares[referenceToken]) return;
    tokens[referenceToken] = token;
    shares[referenceToken] = share;
  });
  return { tokens, shares };
}

/** Adds to the list of each of `CONSTRUCTIONS`. */
function findPlaces(
  text: IndexedText,
  reference: AnnotatedReference,
  classShares: Float32Array,
  places: Place[][],
): void {
  const { classOf, headOf, relations, relationOf, bundles, featuresOf, phraseOf } = reference.annotation;
  const { tokens, shares } = sureCounterparts(text, reference);
  const kinds = relations.map((relation) => CONSTRUCTIONS.findIndex((known) => known.relations.includes(relation)));
  const agrees = (referenceToken: number, classes: readonly number[]): boolean => {
    if (tokens[referenceToken] < 0 || !classes.includes(classOf[referenceToken])) return false;
    const row = text.tokens[tokens[referenceToken]] * WORD_CLASSES.length;
    return classes.reduce((sum, wordClass) => sum + classShares[row + wordClass], 0) >= CLASS_SHARE;
  };
  for (let line = 0; line < lineCount(text); line++) {
    for (let token = reference.text.starts[line]; token < reference.text.starts[line + 1]; token++) {
      const [kind, governor] = [kinds[relationOf[token]], headOf[token]];
      if (kind < 0 || governor < 0) continue;
      const construction = CONSTRUCTIONS[kind];
      if (!agrees(token, construction.dependentClasses) || !agrees(governor, construction.headClasses)) continue;
      if (construction.applies?.(bundles[featuresOf[token]], bundles[phraseOf[token]]) === false) continue;
      const [dependent, head] = [tokens[token], tokens[governor]];
      const distance = Math.abs(dependent - head);
      if (!distance || (construction.head === "noun" && distance > NOUN_PHRASE_REACH)) continue;
      const clarity = (shares[token] * shares[governor]) ** 4 / (distance * lineLength(text, line));
      places[kind].push({ line, dependent, head, clarity });
    }
  }
}

/** The clearest places that differ in both their words. */
function examplesOf(text: IndexedText, places: readonly Place[]): OrderExample[] {
  const examples: OrderExample[] = [];
  const shown = new Set<number>();
  for (const { line, dependent, head } of places.toSorted((a, b) => b.clarity - a.clarity)) {
    if (shown.has(text.tokens[dependent]) || shown.has(text.tokens[head])) continue;
    shown.add(text.tokens[dependent]).add(text.tokens[head]);
    const [first, second] = [Math.min(dependent, head), Math.max(dependent, head)];
    if (examples.push({ line, positions: [first - text.starts[line], second - text.starts[line]] }) === EXAMPLES) break;
  }
  return examples;
}

function orderOf(text: IndexedText, { dependent, head }: Construction, places: readonly Place[]): WordOrder {
  const counts = countsOf(places.map((place) => text.tokens[place.dependent]));
  const weightOf = (some: readonly Place[]): number =>
    some.reduce((sum, place) => sum + (counts.get(text.tokens[place.dependent]) ?? 1) ** -0.5, 0);
  const before = places.filter((place) => place.dependent < place.head);
  const share = weightOf(before) / weightOf(places);
  const isBefore = share >= 0.5;
  return {
    order: isBefore ? `${dependent}-${head}` : `${head}-${dependent}`,
    share: isBefore ? share : 1 - share,
    count: places.length,
    examples: examplesOf(text, isBefore ? before : places.filter((place) => place.dependent > place.head)),
  };
}

/**
 * The orders of subject, object, adposition, possessor, adjective and numeral, leaving out any that the text hardly
 * shows. `classShares` is [words, classes], from `learnClasses`. Only nouns count as subjects, objects and possessors.
 */
export function wordOrders(
  text: IndexedText,
  references: readonly AnnotatedReference[],
  classShares: Float32Array,
): WordOrder[] {
  const places = CONSTRUCTIONS.map((): Place[] => []);
  for (const reference of references) findPlaces(text, reference, classShares, places);
  return CONSTRUCTIONS.flatMap((construction, kind) => {
    // Several references may show one place.
    const distinct = [...new Map(places[kind].map((place) => [place.dependent, place])).values()];
    return distinct.length < FEWEST_PLACES ? [] : orderOf(text, construction, distinct);
  });
}

/** The seventh order, from how many inflectional prefixes and suffixes the words have. None if they have too few. */
export function affixOrder(prefixes: number, suffixes: number): WordOrder[] {
  const count = prefixes + suffixes;
  if (count < FEWEST_PLACES) return [];
  const order = prefixes > suffixes ? "affix-stem" : "stem-affix";
  return [{ order, share: Math.max(prefixes, suffixes) / count, count, examples: [] }];
}
