/** Names of several words, such as `Roho Mtakatifu`, which are a name of several words in the reference too. */
import { LINK_THRESHOLD } from "../../align/alignment.js";
import { CLASS } from "../../lexicon/categories.js";
import { isCapitalized } from "../../text/letter-case.js";
import { opensSentence } from "../../text/sentence-start.js";
import type { Side } from "../../text/side.js";
import type { Pooled } from "../ranking/pooled.js";
import type { Run } from "./runs.js";

/** The share of its uses in which both texts must write it with capitals. */
const LEAST_SHARE = 0.6;
const FEWEST_USES = 5;
const LONGEST_TITLE = 4;

/** The tokens from `first` to `last` as they are written. */
export function writtenRun({ lines, spans }: Side, line: number, first: number, last: number): string {
  return lines[line].slice(spans[2 * first], spans[2 * last + 1]);
}

function hasCapitals(side: Side, line: number, first: number, last: number): boolean {
  return [first, last].every((token) => isCapitalized(writtenRun(side, line, token, token)));
}

/** What the first reference has for one use of a run, if both are written as names. */
function titleAt({ study, references, tokenLinks: links }: Pooled, first: number, length: number): string | undefined {
  const line = study.occurrences.lineAt[first];
  if (study.capitals.marksNames && !hasCapitals(study, line, first, first + length - 1)) return undefined;
  const targets: number[] = [];
  for (let offset = 0; offset < length; offset++) {
    const before = targets.length;
    for (let cell = links.starts[first + offset]; cell < links.starts[first + offset + 1]; cell++) {
      const target = links.targets[cell];
      const isSure = !links.references[cell] && links.values[cell] >= LINK_THRESHOLD * references[0].weight;
      if (isSure && hasCapitals(references[0], line, target, target)) targets.push(target);
    }
    if (targets.length === before && (!offset || offset === length - 1)) return undefined;
  }
  const [from, to] = [Math.min(...targets), Math.max(...targets)];
  if (from === to || to - from >= LONGEST_TITLE) return undefined;
  // "His Son" and "God and Father" are no names.
  const classes = references[0].annotation?.classOf.subarray(from, to + 1);
  if (classes?.includes(CLASS.PRON) || classes?.includes(CLASS.CCONJ)) return undefined;
  const title = writtenRun(references[0], line, from, to);
  const isOpening = opensSentence(references[0].lines[line], references[0].spans[2 * from]);
  return isOpening || /[^\p{L}\p{M} '’-]/u.test(title) ? undefined : title;
}

/**
 * The name in the first reference that a run stands for, if any, and its uses as that name. One of its words must be a
 * common word, as "holy" is: "Simon Peter" and "Paul and Silas" are names side by side.
 */
export function titleOf(pooled: Pooled, { tokens, length }: Run): { title: string; tokens: number[] } | undefined {
  const { capitals } = pooled.lemmas;
  if (tokens.length < FEWEST_USES || !capitals.marksNames) return undefined;
  const uses = new Map<string, number[]>();
  let misses = 0;
  for (const first of tokens) {
    const title = titleAt(pooled, first, length);
    if (title) uses.get(title)?.push(first) ?? uses.set(title, [first]);
    else if (++misses > (1 - LEAST_SHARE) * tokens.length) return undefined;
  }
  const [title, named] = [...uses].reduce((best, use) => (use[1].length > best[1].length ? use : best));
  const words = pooled.references[0].tokenizer.words(title);
  const isCommon = [words[0], words[words.length - 1]].some((word) => !capitals.written.has(word));
  return isCommon && named.length >= LEAST_SHARE * tokens.length ? { title, tokens: named } : undefined;
}
