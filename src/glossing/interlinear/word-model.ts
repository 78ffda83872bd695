/**
 * A generative model of words as prefixes, a stem and suffixes, which finds the likeliest ways to cut and gloss a
 * spelling. Each morph depends on the one before it. It counts different readings, not tokens, since new words are
 * like rare ones.
 */
import type { Piece } from "./sentence.js";
import { LONGEST_WORD } from "./surface.js";
import { lists, SmoothedCounts, tallies } from "./tally.js";

/** A morph in one of its spellings. */
interface Allomorph {
  piece: Piece;
  count: number;
  /** What follows it, and what follows any morph with its gloss. */
  next: SmoothedCounts<Follower>;
  nextOfGloss: SmoothedCounts<Follower>;
}

/** Stems are too many to predict one by one, so they follow as a class. */
type Follower = Allomorph | "stem" | "end";

interface Path {
  affixes: Allomorph[];
  chance: number;
}

export interface Cutting {
  pieces: Piece[];
  /** The stem is spelled as before, or nearly so, or is new and has no gloss yet. */
  stem: "known" | "respelled" | "new";
  logChance: number;
}

/** How many runs of affixes are kept at each letter. */
const BEAM = 6;
const MOST_KNOWN = 10;
const MOST_NEW = 4;
/** A cutting is dropped if it is less likely than the best of its kind by more than this, in nats. */
const WIDEST_GAP = 7;
/** The chance that a stem is spelled with one letter more, less or other than before: at its end, and elsewhere. */
const RESPELLING = { end: 0.01, inside: 0.002 };
const SHORTEST_RESPELLED = 3;

/** The string, and each string that it leaves when one letter is deleted. */
function neighboursOf(letters: string): string[] {
  const neighbours = [letters];
  for (let at = 0; at < letters.length; at++) {
    if (letters[at] !== letters[at + 1]) neighbours.push(letters.slice(0, at) + letters.slice(at + 1));
  }
  return neighbours;
}

const likeliest = (paths: Path[]): Path[] => paths.sort((a, b) => b.chance - a.chance).slice(0, BEAM);

function bestOf(cuttings: Cutting[], most: number): Cutting[] {
  cuttings.sort((a, b) => b.logChance - a.logChance);
  const kept = new Map<string, Cutting>();
  for (const cutting of cuttings) {
    if (kept.size === most || cutting.logChance < cuttings[0].logChance - WIDEST_GAP) break;
    const key = cutting.pieces.map(({ gloss }) => gloss).join("\t");
    if (!kept.has(key)) kept.set(key, cutting);
  }
  return [...kept.values()];
}

export class WordModel {
  private readonly allomorphs = new Map<string, Allomorph>();
  private readonly spelled = {
    prefix: lists<string, Allomorph>(),
    stem: lists<string, Allomorph>(),
    suffix: lists<string, Allomorph>(),
  };
  private readonly nearlySpelled = lists<string, Allomorph>();
  private readonly afterGloss = tallies<string, Follower>();
  private readonly afterStemLetter = tallies<string, Follower>();
  private readonly first = new SmoothedCounts<Follower>();
  private readonly beforeStem = new SmoothedCounts<Follower>();
  private readonly afterStem = new SmoothedCounts<Follower>();
  private readonly stemsAfter = tallies<string, string>();
  private readonly letterAfter = tallies<string, string>();
  private readonly letters = new SmoothedCounts<string>();
  private stemCount = 0;
  private stemKinds = 0;

  private allomorphOf(piece: Piece): Allomorph {
    const { role, letters, form, gloss, joint } = piece;
    const key = `${role}\t${letters}\t${form}\t${gloss}\t${joint}`;
    let allomorph = this.allomorphs.get(key);
    if (allomorph) return allomorph;
    allomorph = { piece, count: 0, next: new SmoothedCounts(), nextOfGloss: this.afterGloss.at(`${role}\t${gloss}`) };
    this.allomorphs.set(key, allomorph);
    this.spelled[role].at(letters).push(allomorph);
    if (role !== "stem") return allomorph;
    this.stemKinds++;
    for (const spelling of new Set([letters, form.toLowerCase()])) {
      if (spelling.length < SHORTEST_RESPELLED || spelling.length > LONGEST_WORD) continue;
      for (const neighbour of neighboursOf(spelling)) this.nearlySpelled.at(neighbour).push(allomorph);
    }
    for (let at = 0; at <= letters.length; at++) {
      this.letterAfter.at(letters.charAt(at - 1)).add(letters.charAt(at));
      this.letters.add(letters.charAt(at));
    }
    return allomorph;
  }

  add(pieces: readonly Piece[]): void {
    let last: Allomorph | undefined;
    const follow = (follower: Follower): void => {
      (last?.next ?? this.first).add(follower);
      last?.nextOfGloss.add(follower);
      if (last?.piece.role === "stem") this.afterStemLetter.at(last.piece.letters.slice(-1)).add(follower);
      (!last || last.piece.role === "prefix" ? this.beforeStem : this.afterStem).add(follower);
    };
    for (const piece of pieces) {
      const allomorph = this.allomorphOf(piece);
      allomorph.count++;
      if (piece.role === "stem") {
        this.stemCount++;
        this.stemsAfter.at(last?.piece.gloss ?? "").add(piece.gloss);
      }
      follow(piece.role === "stem" ? "stem" : allomorph);
      last = allomorph;
    }
    follow("end");
  }

  private chanceAfter(last: Allomorph | undefined, follower: Follower, side: SmoothedCounts<Follower>): number {
    const overall = side.chance(follower, 1e-3);
    if (!last) return this.first.chance(follower, overall);
    return last.next.chance(follower, last.nextOfGloss.chance(follower, overall));
  }

  /** [letters + 1]: the runs of prefixes that end at each place. A morph without letters never follows another. */
  private prefixRuns(word: string): Path[][] {
    const runs: Path[][] = [];
    const extended = (paths: Path[], letters: string): Path[] =>
      (this.spelled.prefix.get(letters) ?? []).flatMap((prefix) =>
        paths.map(({ affixes, chance }) => ({
          affixes: [...affixes, prefix],
          chance: chance * this.chanceAfter(affixes.at(-1), prefix, this.beforeStem),
        })),
      );
    for (let to = 0; to < word.length; to++) {
      const paths: Path[] = to ? [] : [{ affixes: [], chance: 1 }];
      for (let from = 0; from < to; from++)
        if (runs[from].length) paths.push(...extended(runs[from], word.slice(from, to)));
      runs.push(likeliest([...paths, ...extended(likeliest(paths), "")]));
    }
    return runs;
  }

  /** The runs of suffixes that start at each place, without the chance that the first follows a stem. */
  private suffixRuns(word: string): Path[][] {
    const runs: Path[][] = [];
    const extended = (paths: Path[], letters: string): Path[] =>
      (this.spelled.suffix.get(letters) ?? []).flatMap((suffix) =>
        paths.map(({ affixes, chance }) => ({
          affixes: [suffix, ...affixes],
          chance: chance * this.chanceAfter(suffix, affixes[0] ?? "end", this.afterStem),
        })),
      );
    const outlook = ({ affixes, chance }: Path): number => chance * this.afterStem.chance(affixes[0] ?? "end", 1e-3);
    const pruned = (paths: Path[]): Path[] => paths.sort((a, b) => outlook(b) - outlook(a)).slice(0, 2 * BEAM);
    for (let from = word.length; from > 0; from--) {
      const paths: Path[] = from < word.length ? [] : [{ affixes: [], chance: 1 }];
      for (let to = from + 1; to <= word.length; to++)
        if (runs[to].length) paths.push(...extended(runs[to], word.slice(from, to)));
      const kept = pruned(paths);
      runs[from] = pruned([...kept, ...extended(kept.slice(0, 3), "")]);
    }
    return runs;
  }

  private chanceOfNewStem(letters: string): number {
    let chance = 1;
    for (let at = 0; at <= letters.length; at++) {
      const overall = this.letters.chance(letters.charAt(at), 0.02);
      chance *= this.letterAfter.get(letters.charAt(at - 1))?.chance(letters.charAt(at), overall) ?? overall;
    }
    return chance;
  }

  /** The known stems that `letters` may stand for, each with the chance of its being spelled so. */
  private stemsSpelled(letters: string, mayBeRespelled: boolean): Map<Allomorph, number> {
    const stems = new Map<Allomorph, number>();
    if (mayBeRespelled && letters.length >= SHORTEST_RESPELLED - 1) {
      for (const neighbour of letters.length > SHORTEST_RESPELLED ? neighboursOf(letters) : [letters]) {
        for (const stem of this.nearlySpelled.get(neighbour) ?? []) {
          const known = stem.piece.letters;
          const differsAtEnd = known.startsWith(letters.slice(0, -1)) && letters.startsWith(known.slice(0, -1));
          stems.set(stem, stem.piece.form === letters ? 0.5 : differsAtEnd ? RESPELLING.end : RESPELLING.inside);
        }
      }
    }
    for (const stem of this.spelled.stem.get(letters) ?? []) stems.set(stem, 1);
    return stems;
  }

  /** The likeliest cuttings of `word` with a known stem, and the likeliest with a new one. */
  cuttingsOf(word: string): Cutting[] {
    const newStem = (letters: string): Piece => ({ letters, form: letters, gloss: "", role: "stem", joint: "" });
    if (word.length > LONGEST_WORD) return [{ pieces: [newStem(word)], stem: "new", logChance: 0 }];
    const [prefixRuns, suffixRuns] = [this.prefixRuns(word), this.suffixRuns(word)];
    const found = { known: [] as Cutting[], new: [] as Cutting[] };
    const best = { known: 0, new: 0 };
    const narrowest = Math.exp(-WIDEST_GAP);
    for (const [from, prefixes] of prefixRuns.entries()) {
      for (let to = word.length; to > from && prefixes.length; to--) {
        if (!suffixRuns[to].length || /^[\p{M}\udc00-\udfff]/u.test(word.slice(to))) continue;
        const letters = word.slice(from, to);
        const afterLetter = this.afterStemLetter.get(letters.slice(-1));
        const suffixChance = suffixRuns[to].reduce((most, { chance }) => Math.max(most, chance), 0);
        const affixChance = prefixes[0].chance * suffixChance;
        const offer = (stem: Allomorph | undefined, kind: Cutting["stem"], stemChance: number): void => {
          const list = stem ? "known" : "new";
          for (const before of prefixes) {
            if (before.chance * stemChance * suffixChance < best[list] * narrowest) break;
            const last = before.affixes.at(-1);
            let opening = before.chance * this.chanceAfter(last, "stem", this.beforeStem) * stemChance;
            if (stem) opening *= this.affinity(last?.piece.gloss ?? "", stem);
            if (opening * suffixChance < best[list] * narrowest) continue;
            for (const after of suffixRuns[to]) {
              if (opening * after.chance < best[list] * narrowest) continue;
              const follower = after.affixes[0] ?? "end";
              let next = this.afterStem.chance(follower, 1e-3);
              next = afterLetter?.chance(follower, next) ?? next;
              const chance = opening * (stem?.nextOfGloss.chance(follower, next) ?? next) * after.chance;
              if (chance < best[list] * narrowest) continue;
              best[list] = Math.max(best[list], chance);
              const middle = stem ? { ...stem.piece, letters } : newStem(letters);
              const pieces = [
                ...before.affixes.map(({ piece }) => piece),
                middle,
                ...after.affixes.map(({ piece }) => piece),
              ];
              found[list].push({ pieces, stem: kind, logChance: Math.log(chance) });
            }
          }
        };
        const total = this.stemCount + this.stemKinds + 1;
        offer(undefined, "new", (this.chanceOfNewStem(letters) * (this.stemKinds + 1)) / total);
        for (const [stem, spelling] of this.stemsSpelled(
          letters,
          (affixChance * RESPELLING.end) / total > best.known * narrowest,
        )) {
          offer(stem, spelling < 0.5 ? "respelled" : "known", (spelling * stem.count) / total);
        }
      }
    }
    return [...bestOf(found.known, MOST_KNOWN), ...bestOf(found.new, MOST_NEW)];
  }

  /** How many times likelier a stem is after the prefix with this gloss, or after none, than anywhere. */
  private affinity(prefix: string, stem: Allomorph): number {
    const after = this.stemsAfter.get(prefix);
    const [count, share] = [stem.nextOfGloss.total, (after?.total ?? 0) / this.stemCount];
    return share ? ((after?.countOf(stem.piece.gloss) ?? 0) / share + 1) / (count + 1) : 1;
  }
}
