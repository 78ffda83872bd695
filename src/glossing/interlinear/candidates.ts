/** The analyses that a word of a sentence might have. */
import { editDistance } from "../../text/edit-distance.js";
import { isCapitalized, lowerCase } from "../../text/letter-case.js";
import type { GlossMemory } from "./memory.js";
import { edgesOf, isLexical, isWord, joinedPieces, type Piece, stemPiece } from "./sentence.js";
import type { Line } from "./surroundings.js";
import { plainOf, type TranslationWord } from "./translation.js";

/** A gloss that the project's dictionary has for a word, with a confidence from 0 to 1. */
export interface ListedGloss {
  text: string;
  confidence: number;
}

/**
 * `seen`: the spelling has had this analysis. `known`, `respelled`: it is made of known morphs. Otherwise the stem is
 * new, and its gloss is `translated` from the free translation, `listed` in the dictionary, or `copied` from the word.
 */
export type StemOrigin = "seen" | "known" | "respelled" | "translated" | "listed" | "copied";

export interface WordCandidate {
  pieces: Piece[];
  gloss: string;
  /** Only where a person has typed it. */
  cut?: string;
  origin: StemOrigin;
  /** How often the spelling has had this analysis. */
  count: number;
  /** By the model of words: less that of the likeliest cutting, and less that of the likeliest with a stem of the same kind. */
  logChance: number;
  logChanceInKind: number;
  proposal?: Proposal;
}

/** A gloss for a new stem, made from the word at `place` in the translation. */
export interface Proposal {
  gloss: string;
  place: number;
  chance: number;
}

/** A spelling that has been seen more often is given only the analyses that it has had. */
const WELL_KNOWN = 2;
const MOST_SEEN = 12;
/** How many words of the translation are tried as the meaning of a new stem. */
const MOST_PLACES = 7;
/** Of the cuttings with a new stem, only the first may be less likely than the best of all by more than this, in nats. */
const WIDEST_GAP = 7;
/** A gloss that goes with a word as strongly as this is proposed for it, as `say` is for `said`. */
const STRONG_ASSOCIATION = 0.3;

/** From 0 for spellings with nothing in common to 1 for equal ones. */
export function resemblance(a: string, b: string): number {
  const longer = Math.max(a.length, b.length);
  return Math.max(0, 1 - editDistance(a, b, longer >> 1) / longer - 0.4) / 0.6;
}

function proposalsAt(memory: GlossMemory, { text, lower, capital }: TranslationWord, place: number): Proposal[] {
  const chances = new Map<string, number>();
  const propose = (gloss: string, chance: number): unknown =>
    chances.set(gloss, Math.max(chance, chances.get(gloss) ?? 0));
  if (capital !== "none") propose(text, capital === "inside" ? 1 : 0.3);
  const lemmas = memory.lemmas.at(lower).slice(0, capital === "inside" ? 1 : undefined);
  for (const [gloss, chance] of lemmas) propose(gloss, capital === "inside" ? 0.3 * chance : chance);
  const echoes = memory.echoes.get(lower);
  for (const [gloss, count] of echoes?.counts ?? [])
    if (echoes && 4 * count > echoes.total) propose(gloss, count / echoes.total);
  const associate = memory.glossesWithWord.at(lower).find(([gloss]) => isLexical(gloss));
  if (!echoes && associate && associate[1] >= STRONG_ASSOCIATION) propose(associate[0], associate[1]);
  return Array.from(chances, ([gloss, chance]) => ({ gloss, place, chance }));
}

/** The analyses that the spelling has had, and those that known morphs allow. */
export function familiarCandidates(memory: GlossMemory, word: string): WordCandidate[] {
  const seen = memory.readings.get(word);
  const candidates = new Map<string, WordCandidate>();
  for (const [{ pieces, gloss, cut }, count] of [...(seen?.counts ?? [])].sort((a, b) => b[1] - a[1])) {
    const same = candidates.get(gloss);
    if (same) same.count += count;
    else if (candidates.size < MOST_SEEN)
      candidates.set(gloss, { pieces, gloss, cut, origin: "seen", count, logChance: 0, logChanceInKind: 0 });
  }
  if (!isWord(word) || (seen && seen.total > WELL_KNOWN)) return [...candidates.values()];
  const cuttings = memory.cuttings.at(word);
  const best = Math.max(...cuttings.map(({ logChance }) => logChance));
  for (const { pieces, stem, logChance } of cuttings) {
    if (stem === "new") continue;
    const gloss = joinedPieces(pieces, "gloss");
    const chances = { logChance: logChance - best, logChanceInKind: logChance - cuttings[0].logChance };
    const same = candidates.get(gloss);
    if (same) Object.assign(same, chances);
    else candidates.set(gloss, { pieces, gloss, origin: stem, count: 0, ...chances });
  }
  return [...candidates.values()];
}

/**
 * The analyses of the word at `position` that have a new stem. `freedom` [translation words] says how likely each
 * word of the translation is to be a stem's gloss that no other word of the sentence accounts for.
 */
export function novelCandidates(
  memory: GlossMemory,
  line: Line,
  position: number,
  freedom: readonly number[],
  hints: readonly ListedGloss[],
): WordCandidate[] {
  const word = line.words[position];
  const written = edgesOf(line.texts[position])[1];
  const copy = (
    pieces: Piece[],
    gloss: string,
    origin: StemOrigin,
    form?: string,
  ): Pick<WordCandidate, "pieces" | "gloss" | "origin" | "count"> => {
    const glossed = pieces.map((piece) =>
      piece.role === "stem" ? { ...piece, gloss, form: form ?? piece.form } : piece,
    );
    return { pieces: glossed, gloss: joinedPieces(glossed, "gloss"), origin, count: 0 };
  };
  if (!isWord(word)) {
    const whole: Piece = { letters: word, form: written, gloss: written, role: "stem", joint: "" };
    return [{ ...copy([whole], written, "copied"), logChance: 0, logChanceInKind: 0 }];
  }
  const cuttings = memory.cuttings.at(word);
  const best = Math.max(...cuttings.map(({ logChance }) => logChance));
  const novel = cuttings.filter(({ stem }) => stem === "new");
  const plain = plainOf(word);
  const proposals = line.translation
    .map((translated, place) => ({
      place,
      promise: freedom[place] + resemblance(plain.slice(0, translated.plain.length + 1), translated.plain),
    }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_PLACES)
    .flatMap(({ place }) => proposalsAt(memory, line.translation[place], place));
  return novel.flatMap(({ pieces, logChance }, rank) => {
    if (rank && logChance < best - WIDEST_GAP) return [];
    const chances = { logChance: logChance - best, logChanceInKind: logChance - novel[0].logChance };
    const stem = stemPiece(pieces);
    const start = pieces.slice(0, pieces.indexOf(stem)).reduce((sum, piece) => sum + piece.letters.length, 0);
    const asWritten = written.slice(start, start + stem.letters.length);
    const [letters, name] = [lowerCase(asWritten), asWritten];
    const formFor = (gloss: string): string => (isCapitalized(gloss) ? name : letters);
    return [
      ...proposals.map((proposal) => ({
        ...copy(pieces, proposal.gloss, "translated", formFor(proposal.gloss)),
        ...chances,
        proposal,
      })),
      ...hints.map(({ text }) => ({ ...copy(pieces, text, "listed", formFor(text)), ...chances })),
      ...[...new Set([name, letters])].map((gloss) => ({ ...copy(pieces, gloss, "copied", gloss), ...chances })),
    ];
  });
}
