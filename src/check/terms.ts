/** Words of the reference that nearly always have one rendering, and in a few verses have another instead. */
import { placesByKey, Tally } from "../compute/sparse.js";
import { lineCount, lineOf } from "../text/indexed.js";
import { lettersOf } from "../text/letters.js";
import { type LinkStatistics, linesByWord, placesIn } from "./evidence.js";
import { type Suspicion, WEAKEST } from "./finding.js";

/** A rarer word has no usual rendering to speak of. */
const LEAST_VERSES = 10;
/** A word in more of the verses than this may belong to the grammar, so its rendering must be steadier. */
const COMMON_SHARE = 0.03;
const STEADY_SHARE = 0.75;
/** The share of its verses in which a key term has its usual rendering. */
const USUAL_SHARE = 0.65;
/** In this share, that rendering is also linked to it. */
const LINKED_SHARE = 0.3;
/** The share of the other verses that a second rendering must account for. */
const RIVAL_SHARE = 0.55;
/** Most second renderings are synonyms. One is listed by default if the product of those two shares is this high. */
const LISTED_SHARE = 0.89;
/** A second rendering in more verses than this was chosen, so it is never more than a weak finding. */
const MOST_LISTED_VERSES = 3;
/** In fewer verses, a word may stand there by chance. */
const LEAST_RIVAL_VERSES = 3;
/** A word that occurs more often than this for each verse is in any few verses by chance. */
const PARTICLE_SHARE = 0.1;
/** Forms of one word share at least this many letters in a row, or most of a shorter word. */
const SHARED_LETTERS = 4;

/** The entry that is linked to a term most often, and the lines in which it is. */
interface Rendering {
  usual: number;
  linked: Set<number>;
}

/** A test for the forms that look like `word`, which catches relatives that the dictionary files apart. */
export function resembling(word: string): (other: string) => boolean {
  const letters = lettersOf(word);
  const length = Math.min(SHARED_LETTERS, Math.ceil(0.7 * letters.length));
  const pieces = letters.slice(length - 1).map((_, start) => letters.slice(start, start + length).join(""));
  return (other) => pieces.some((piece) => other.includes(piece));
}

/** The entries in a verse that may render `term`: those of the words that are linked to it, or to nothing. */
function candidatesIn(
  { source, target, alignment, links, entryOf }: LinkStatistics,
  line: number,
  term: number,
): Set<number> {
  const [linked, toTerm] = [new Set<number>(), new Set<number>()];
  for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
    (target.tokens[links.target[link]] === term ? toTerm : linked).add(alignment.source[link]);
  }
  const words = lineOf(source, line).filter((_, place) => toTerm.has(place) || (!toTerm.size && !linked.has(place)));
  return new Set(words.map((word) => entryOf[word]));
}

function checkTerm(
  evidence: LinkStatistics,
  term: number,
  { usual, linked }: Rendering,
  verses: number[],
): Suspicion | undefined {
  const { source, target, entryOf, headwords, entryCounts } = evidence;
  const resembles = resembling(headwords[usual]);
  const hasUsual = (line: number): boolean => {
    const words = lineOf(source, line);
    return words.some((word) => entryOf[word] === usual) || words.some((word) => resembles(source.words[word]));
  };
  const leastShare = verses.length > COMMON_SHARE * lineCount(source) ? STEADY_SHARE : USUAL_SHARE;
  const without: number[] = [];
  for (const line of verses) {
    if (!linked.has(line) && !hasUsual(line) && without.push(line) > (1 - leastShare) * verses.length) return undefined;
  }
  const rivals = new Map<number, number[]>();
  for (const line of without) {
    for (const entry of candidatesIn(evidence, line, term)) {
      if (entryCounts[entry] <= PARTICLE_SHARE * lineCount(source)) {
        rivals.set(entry, [...(rivals.get(entry) ?? []), line]);
      }
    }
  }
  const [[rival, lines] = [0, []]] = [...rivals].sort((a, b) => b[1].length - a[1].length);
  if (lines.length < Math.max(LEAST_RIVAL_VERSES, RIVAL_SHARE * without.length)) return undefined;
  const counts = `"${headwords[usual]}" in ${verses.length - without.length} verses, but "${headwords[rival]}" in ${lines.length}`;
  const score = -WEAKEST * (((1 - without.length / verses.length) * lines.length) / without.length / LISTED_SHARE - 1);
  return {
    kind: "term",
    message: `"${target.words[term]}" is ${counts}.`,
    lines,
    words: [headwords[rival], headwords[usual]],
    score: lines.length > MOST_LISTED_VERSES ? Math.min(score, WEAKEST / 10) : score,
    grounds: [`${headwords[usual]} ${headwords[rival]}`],
    places: [
      placesIn(source, lines, (word) => entryOf[word] === rival),
      placesIn(target, lines, (word) => word === term),
    ],
  };
}

export function findInconsistentTerms(evidence: LinkStatistics, skipped: ReadonlySet<number>): Suspicion[] {
  const { source, target, links, entryOf, headwords } = evidence;
  const { starts, places } = placesByKey(
    links.target.map((place) => target.tokens[place]),
    target.words.length,
  );
  const entryAt = (link: number): number => entryOf[source.tokens[links.source[link]]];
  const tally = new Tally(headwords.length);
  return linesByWord(target).flatMap((all, term) => {
    const verses = all.filter((line) => !skipped.has(line));
    if (verses.length < LEAST_VERSES) return [];
    const own = places.subarray(starts[term], starts[term + 1]);
    tally.clear();
    for (const link of own) tally.add(entryAt(link), 1);
    if (!tally.rank(1) || tally.sums[tally.keys[0]] < LINKED_SHARE * verses.length) return [];
    const [usual] = tally.keys;
    const linked = new Set(own.filter((link) => entryAt(link) === usual).map((link) => links.line[link]));
    return checkTerm(evidence, term, { usual, linked }, verses) ?? [];
  });
}
