/** Ranks the glosses of each spelling, and finds the runs of words that mean one thing. Neither needs the words' morphs. */
import { type RunOptions, report, seedOf } from "../core/run.js";
import type { Kinship } from "../grammar/kinship/kinship.js";
import { Relatives, type Sharing } from "../grammar/kinship/relatives.js";
import { findCompounds } from "./compounds/compounds.js";
import type { GlossLinks } from "./links.js";
import { joinNames } from "./names.js";
import { poolLexemes, poolLinks } from "./ranking/pooled.js";
import { GlossWriter, type RankedGloss } from "./ranking/writer.js";
import { type Study, tokensOf } from "./study.js";

export interface GlossingInput {
  study: Study;
  /** One for each gloss language. The first is the working language's, which decides on senses and homographs. */
  links: readonly GlossLinks[];
  /** From the working language's profiles. */
  kinship: Kinship;
  /** [words] See `findNames`. */
  names: ArrayLike<number>;
}

export interface GlossedWords extends GlossingInput, ReturnType<typeof findCompounds> {
  /** [languages] */
  sharings: Sharing[];
  writers: GlossWriter[];
  /** Under each word that gets an entry, commonest first, its glosses in each language. */
  ofWords: Map<number, RankedGloss[][]>;
}

/** A word is glossed again if its lexeme turns out to have this many times more tokens than its group had, or fewer. */
const REGROUPED = 2;

/** The words that get an entry, commonest first: those of the text that have a letter, and the listed ones. */
function enteredWords({ study: { words, counts }, links }: GlossingInput): number[] {
  const isListed = (word: number): boolean =>
    links.some(({ hintsOn }) => hintsOn.get(word)?.some(({ origin }) => origin === "word list"));
  return [...words.keys()]
    .filter((word) => (counts[word] > 0 && /\p{L}/u.test(words[word])) || isListed(word))
    .sort((a, b) => counts[b] - counts[a]);
}

function glossesOf(writers: readonly GlossWriter[], study: Study, word: number): RankedGloss[][] {
  return writers.map((writer) => writer.glossesOf({ words: [word], tokens: tokensOf(study, word) }));
}

/** `groupOf` is [words]: the groups that are nearly their lexemes. */
export function glossWords(input: GlossingInput, groupOf: Int32Array, options: RunOptions): GlossedWords {
  const { study, links, kinship, names } = input;
  report(options, "Ranking glosses", 0);
  const seed = seedOf(options);
  const lexemeOf = joinNames(study, links[0], names, groupOf);
  const sharings = links.map(({ profiles, lemmaCounts }, index) =>
    index ? new Relatives(kinship.inventory, seed).share(profiles, lemmaCounts.length) : kinship,
  );
  const writers = links.map(
    (own, index) => new GlossWriter(poolLinks(study, own, lexemeOf, sharings[index].borrowed), seed),
  );
  const ofWords = new Map(enteredWords(input).map((word) => [word, glossesOf(writers, study, word)]));
  return { ...input, sharings, writers, ofWords, ...findCompounds(writers[0].pooled) };
}

/** Pools the links by the grammar's own lexemes from now on. It returns each word's lexeme, once names are joined. */
export function regroupWords({ study, links, names, writers, ofWords }: GlossedWords, given: Int32Array): Int32Array {
  const before = { ...writers[0].pooled };
  const lexemeOf = joinNames(study, links[0], names, given);
  for (const { pooled } of writers) Object.assign(pooled, poolLexemes(study, pooled, lexemeOf));
  for (const word of ofWords.keys()) {
    const growth = writers[0].pooled.lexemeTrials[lexemeOf[word]] / before.lexemeTrials[before.lexemeOf[word]];
    if (Math.max(growth, 1 / growth) >= REGROUPED) ofWords.set(word, glossesOf(writers, study, word));
  }
  return lexemeOf;
}
