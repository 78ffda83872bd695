/** Cuts a verse and its translation into blocks that no link leaves, so that an interlinear line can wrap. */
import type { WeightedLink } from "../../src/align/alignment.js";
import type { Span } from "../../src/lexicon/verse.js";

/** Places of words in the verse and in its translation, and the links among them. */
export interface Block {
  source: number[];
  target: number[];
  links: WeightedLink[];
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** So many unlinked words of the translation stand before a linked one, as "of the" goes with its noun. */
const LEAD_IN = 2;

/** Every word of both is in one block. Further unlinked words of the translation are a block of their own. */
export function blocksOf(sourceLength: number, targetLength: number, links: readonly WeightedLink[]): Block[] {
  const blocks: Block[] = [];
  let [sourceStart, targetStart] = [0, 0];
  const skipTo = (end: number): unknown =>
    end > targetStart && blocks.push({ source: [], target: range(targetStart, end), links: [] });
  for (let end = 1; end <= sourceLength; end++) {
    const inside = links.filter(({ source }) => source >= sourceStart && source < end);
    const targets = inside.map(({ target }) => target);
    const reach = Math.max(targetStart - 1, ...targets) + 1;
    if (links.some(({ source, target }) => source >= end && target < reach)) continue;
    const first = Math.max(targetStart, Math.min(reach + LEAD_IN, ...targets) - LEAD_IN);
    skipTo(first);
    blocks.push({ source: range(sourceStart, end), target: range(first, reach), links: inside });
    [sourceStart, targetStart] = [end, reach];
  }
  skipTo(targetLength);
  return blocks;
}

/** For two languages that run in opposite directions, whose words cannot take turns on one line. */
export function wholeBlock(sourceLength: number, targetLength: number, links: WeightedLink[]): Block {
  return { source: range(0, sourceLength), target: range(0, targetLength), links };
}

/** Each word as it is written, with the punctuation that touches it and the space after it. */
export function spellings(text: string, words: readonly Span[]): string[] {
  const cuts = words.map(([start], place) => {
    if (place === 0) return 0;
    const gap = text.slice(words[place - 1][1], start);
    return start - (/\s(\S*)$/.exec(gap)?.[1].length ?? 0);
  });
  return cuts.map((cut, place) => text.slice(cut, cuts[place + 1]));
}
