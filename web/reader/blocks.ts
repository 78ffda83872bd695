/** Cuts a verse and its translation into blocks that no link leaves, so that an interlinear line can wrap. */
import type { WeightedLink } from "../../src/align/alignment.js";
import type { Token } from "../../src/text/tokenizer.js";

/** Places of words in the verse and in its translation, and the links among them. */
export interface Block {
  source: number[];
  target: number[];
  links: WeightedLink[];
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** So many unlinked words of the translation stay before a linked one, as "of the" goes with its noun. */
const LEAD_IN = 2;

export function blocksOf(sourceLength: number, links: readonly WeightedLink[]): Block[] {
  const blocks: Block[] = [];
  let [sourceStart, targetStart] = [0, 0];
  for (let end = 1; end <= sourceLength; end++) {
    const inside = links.filter(({ source }) => source >= sourceStart && source < end);
    const targets = inside.map(({ target }) => target);
    const reach = Math.max(targetStart - 1, ...targets) + 1;
    if (links.some(({ source, target }) => source >= end && target < reach)) continue;
    const first = Math.max(targetStart, Math.min(reach + LEAD_IN, ...targets) - LEAD_IN);
    blocks.push({ source: range(sourceStart, end), target: range(first, reach), links: inside });
    [sourceStart, targetStart] = [end, reach];
  }
  return blocks;
}

/** Each word as it is written, with the punctuation that touches it. */
export function spellings(text: string, tokens: readonly Token[]): string[] {
  const cuts = tokens.map(({ start }, place) => {
    if (place === 0) return 0;
    const gap = text.slice(tokens[place - 1].end, start);
    return start - (/\s(\S*)$/.exec(gap)?.[1].length ?? 0);
  });
  return cuts.map((cut, place) => text.slice(cut, cuts[place + 1]).trim());
}
