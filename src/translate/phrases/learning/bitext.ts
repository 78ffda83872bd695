/** The two sides of a project as units, with the links between them. */
import { align } from "../../../align/aligner.js";
import type { RunOptions } from "../../../core/run.js";
import { type IndexedText, indexedText } from "../../../text/indexed.js";
import { kindOfUnit, NAME, PUNCTUATION, RESERVED_UNITS, STEM, Vocabulary } from "../vocabulary.js";
import type { UnitText } from "./learn-vocabulary.js";

/** Places in the units of the two sides, pair by pair. */
export interface Links {
  source: Int32Array;
  target: Int32Array;
}

/** For each line, the build's links between words, each as the places in the two lines at which the words start. */
export type WordLinks = readonly (readonly (readonly [source: number, target: number])[])[];

export interface Bitext {
  source: UnitText;
  target: UnitText;
  /** Phrases are taken from each. The first also gives the translations of single units. */
  alignments: Links[];
}

/** Lower than for the links that are shown, since a phrase that lacks a link loses a word. */
const LEAST_POSTERIOR = 0.3;
/** Two names translate each other if this share of the occurrences of both are linked. */
const LEAST_NAME_SHARE = 0.5;
/** A name this rare tells more about the words around any name than about itself. */
const MOST_RARE_NAME = 4;

function indexed({ vocabulary, units, starts }: UnitText): IndexedText {
  const words = vocabulary.units.map((unit) => unit.replace(" ", "-"));
  return indexedText(
    words,
    units.filter(Boolean),
    starts.map((start, line) => start - line),
  );
}

const linksOf = (source: number[], target: number[]): Links => ({
  source: Int32Array.from(source),
  target: Int32Array.from(target),
});

function unitLinks(source: UnitText, target: UnitText, options: RunOptions): Links {
  const alignment = align(indexed(source), indexed(target), options);
  const [sources, targets]: number[][] = [[], []];
  for (let line = 0; line + 1 < alignment.starts.length; line++) {
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
      if (alignment.posterior[link] < LEAST_POSTERIOR) continue;
      sources.push(source.starts[line] + alignment.source[link]);
      targets.push(target.starts[line] + alignment.target[link]);
    }
  }
  return linksOf(sources, targets);
}

/** The place of the first unit of the word that starts at `offset`, or else the place of the line's end. */
function firstUnitAt({ offsets, starts }: UnitText, line: number, offset: number): number {
  let place = starts[line];
  while (offsets[place] !== offset && offsets[place] >= 0) place++;
  return place;
}

/** Links all units of two linked words. */
function spreadOverUnits(source: UnitText, target: UnitText, links: WordLinks): Links {
  const [sources, targets]: number[][] = [[], []];
  for (const [line, pairs] of links.entries()) {
    for (const [from, to] of pairs) {
      const [first, second] = [firstUnitAt(source, line, from), firstUnitAt(target, line, to)];
      for (let i = first; source.offsets[i] === from; i++) {
        for (let j = second; target.offsets[j] === to; j++) {
          sources.push(i);
          targets.push(j);
        }
      }
    }
  }
  return linksOf(sources, targets);
}

/** Two alignments, which err in different ways: a new one of the units, and the build's of the words. */
export function alignUnits(source: UnitText, target: UnitText, links: WordLinks, options: RunOptions): Bitext {
  const [own, words] = [unitLinks(source, target, options), spreadOverUnits(source, target, links)];
  // The build keeps no links between marks of punctuation.
  const kinds = source.vocabulary.units.map(kindOfUnit);
  const isMark = (_: number, link: number): boolean => kinds[source.units[own.source[link]]] === PUNCTUATION;
  const [sources, targets] = (["source", "target"] as const).map((side) => [
    ...words[side],
    ...own[side].filter(isMark),
  ]);
  return { source, target, alignments: [own, linksOf(sources, targets)] };
}

/** A name of the source, as a unit, and its stem in the target as that is written. */
export type NamePair = [source: string, target: string];

/**
 * Finds the names that translate each other, and puts `NAME` for the rare ones on both sides of `bitext`. Capitals on
 * one side are enough, since the other's script may have none.
 */
export function takeOutNames({ source, target, alignments: [links] }: Bitext): { names: NamePair[]; rare: NamePair[] } {
  const [sourceNames, targetNames] = [source, target].map(({ vocabulary }) => new Vocabulary(vocabulary).names);
  const [sourceCounts, targetCounts] = [source, target].map(
    (side) => indexedText(side.vocabulary.units, side.units, side.starts).counts,
  );
  const partners = new Map<number, Map<number, number>>();
  for (let link = 0; link < links.source.length; link++) {
    const [from, to] = [source.units[links.source[link]], target.units[links.target[link]]];
    const isNamed = (sourceNames.get(from) || !sourceNames.size) && (targetNames.get(to) || !targetNames.size);
    if (!isNamed || !(sourceNames.get(from) || targetNames.get(to)) || Math.min(from, to) < RESERVED_UNITS.length)
      continue;
    const counts = partners.get(from) ?? new Map<number, number>();
    partners.set(from, counts.set(to, (counts.get(to) ?? 0) + 1));
  }
  const [names, rare]: NamePair[][] = [[], []];
  const [sourceSlots, targetSlots] = [new Set<number>(), new Set<number>()];
  for (const [from, counts] of partners) {
    const dice = (to: number): number => (2 * (counts.get(to) ?? 0)) / (sourceCounts[from] + targetCounts[to]);
    const [to] = [...counts.keys()].sort((a, b) => dice(b) - dice(a));
    const pair: NamePair = [source.vocabulary.units[from], targetNames.get(to) ?? target.vocabulary.units[to]];
    if (dice(to) < LEAST_NAME_SHARE || pair.some((unit) => kindOfUnit(unit) !== STEM)) continue;
    names.push(pair);
    if (Math.max(sourceCounts[from], targetCounts[to]) > MOST_RARE_NAME) continue;
    rare.push(pair);
    sourceSlots.add(from);
    targetSlots.add(to);
  }
  source.units = source.units.map((unit) => (sourceSlots.has(unit) ? NAME : unit));
  target.units = target.units.map((unit) => (targetSlots.has(unit) ? NAME : unit));
  return { names, rare };
}
