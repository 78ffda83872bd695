/** Learns which quotation marks a text uses, and gives a draft those of its language. */
import { inWordAt } from "./characters.js";
import type { Draft, Span } from "./draft.js";
import { replaceInDraft } from "./draft-edits.js";
import { placesInDraft, type TokenizerPair } from "./draft-places.js";
import type { Tokenizer } from "./tokenizer.js";

type Pair = readonly [open: string, close: string];

export interface QuoteStyle {
  /** The marks around a quotation, and around one inside it, with any space that goes inside them. */
  outer: Pair;
  inner: Pair;
}

/** Each pair, with the one that usually goes inside it. Paratext projects often type `<<` and `<`. */
const USUAL_PAIRS = `“ ” ‘ ’|„ “ ‚ ‘|„ ” ‚ ’|” ” ’ ’|« » ‹ ›|» « › ‹|» » › ›|" " ' '|「 」 『 』|<< >> < >`
  .split("|")
  .map((marks) => marks.split(" "))
  .flatMap(([open, close, innerOpen, innerClose]): [Pair, Pair][] => [
    [
      [open, close],
      [innerOpen, innerClose],
    ],
    [
      [innerOpen, innerClose],
      [open, close],
    ],
  ]);
const MARK = /<<|>(?=>>(?!>))|>>|[“”„«»"「」『』‘’‚‹›'<>]/g;
const APOSTROPHE = /['’]/;
/** Fewer quotations than this may be slips of typing. */
const FEWEST_QUOTATIONS = 2;

interface QuoteMark extends Span {
  sign: string;
  /** As far as the characters around it show. */
  opens: boolean;
  /** Straight after a word, where it may be an apostrophe, as in `disciples’ feet`. */
  isAmbiguous: boolean;
}

function opensAt(line: string, { start, end }: Span): boolean {
  const before = line.slice(0, start).replace(/[\p{Quotation_Mark}<>]+$/u, "");
  const after = line.slice(end).replace(/^[\p{Quotation_Mark}<>]+/u, "");
  const [isFreeBefore, isFreeAfter] = [/(?:^|[\s([—:：])$/.test(before), /^(?:$|[\s)\]—,.;:!?])/.test(after)];
  return isFreeBefore === isFreeAfter ? /[\p{Pi}\p{Ps}<]/u.test(line[start]) || !before : isFreeBefore;
}

function marksIn(line: string, tokenizer: Tokenizer): QuoteMark[] {
  const found = [...line.matchAll(MARK)];
  const words = found.length ? tokenizer.tokens(line).filter(({ isWord }) => isWord) : [];
  return found.flatMap(({ 0: sign, index: start }) => {
    const span = { start, end: start + sign.length };
    const isAmbiguous = APOSTROPHE.test(sign) && inWordAt(line, start - 1);
    const isInWord = words.some((word) => word.start <= start && start < word.end);
    if (isInWord || (isAmbiguous && inWordAt(line, span.end))) return [];
    return { ...span, sign, opens: opensAt(line, span), isAmbiguous };
  });
}

/** Nothing if the lines do not mark quotations. */
export function learnQuoteStyle(lines: readonly string[], tokenizer: Tokenizer): QuoteStyle | undefined {
  const marks = lines.flatMap((line) =>
    marksIn(line, tokenizer).map((mark) => ({
      ...mark,
      isSpaced: line[mark.opens ? mark.end : mark.start - 1] === " ",
    })),
  );
  const uses = (sign: string, opens: boolean): typeof marks =>
    marks.filter((mark) => mark.sign === sign && mark.opens === opens);
  const ranked = USUAL_PAIRS.map(([pair, partner]) => {
    const count = Math.min(uses(pair[0], true).length, uses(pair[1], false).length);
    return { pair, partner, count };
  })
    .filter(({ count }) => count >= FEWEST_QUOTATIONS)
    .sort((a, b) => b.count - a.count);
  if (!ranked.length) return undefined;
  const spaced = ([open, close]: Pair): Pair => {
    const opening = uses(open, true);
    const space = opening.filter(({ isSpaced }) => isSpaced).length > opening.length / 2 ? " " : "";
    return [open + space, space + close];
  };
  const [{ pair, partner }] = ranked;
  const inner = ranked.find((other) => !other.pair.some((sign) => pair.includes(sign)))?.pair ?? partner;
  return { outer: spaced(pair), inner: spaced(inner) };
}

interface SourceMark extends Span {
  opens: boolean;
  level: keyof QuoteStyle;
}

/** The marks of each line. A quotation may run over many lines. */
function sourceMarks(lines: readonly string[], tokenizer: Tokenizer, style: QuoteStyle | undefined): SourceMark[][] {
  const [outer = [], inner = []] = [style?.outer, style?.inner].map((pair) => pair?.map((sign) => sign.trim()));
  let isSingleOpen = false;
  return lines.map((line) =>
    marksIn(line, tokenizer).flatMap(({ start, end, sign, isAmbiguous, opens: seemsToOpen }): SourceMark[] => {
      const isSingle = /^[‘’‚‹›'『』<>]$/.test(sign);
      const pair = [outer, inner].find((one) => one.includes(sign));
      const opens = pair && pair[0] !== pair[1] ? sign === pair[0] : seemsToOpen;
      const isApostrophe = isAmbiguous ? !isSingleOpen : sign === "’" && seemsToOpen && !opens;
      if (isApostrophe || (!pair && /^[<>]$/.test(sign))) return [];
      if (isSingle) isSingleOpen = opens;
      return [{ start, end, opens, level: (pair ? pair === inner : isSingle) ? "inner" : "outer" }];
    }),
  );
}

/** Writes `sign` in the place of `span` and of the spaces on its inner side. */
function withSign(draft: Draft, { start, end }: Span, sign: string, opens: boolean): Draft {
  const { text } = draft;
  const span = opens
    ? { start, end: text.length - text.slice(end).trimStart().length }
    : { start: text.slice(0, start).trimEnd().length, end };
  const wasSpaced = span.end - span.start > end - start;
  const touches = opens ? /[^\s\p{Quotation_Mark}(<]/u.test(text[start - 1] ?? "") : inWordAt(text, end);
  const space = wasSpaced && touches ? " " : "";
  return replaceInDraft(draft, span, opens ? space + sign : sign + space);
}

function requoted(
  source: string,
  draft: Draft,
  wanted: readonly SourceMark[],
  style: QuoteStyle | undefined,
  tokenizers: TokenizerPair,
): Draft {
  const signOf = ({ level, opens }: SourceMark): string => style?.[level][opens ? 0 : 1] ?? "";
  const all = marksIn(draft.text, tokenizers.target).filter(({ sign }) => wanted.length || !/^[<>]$/.test(sign));
  const sure = all.filter(({ isAmbiguous }) => !isAmbiguous);
  const matching = [sure, all].find(({ length }) => length === wanted.length);
  if (matching) {
    return wanted.reduceRight((now, mark, place) => withSign(now, matching[place], signOf(mark), mark.opens), draft);
  }
  // The translator has lost or added a mark, so all are placed again by the links.
  const bare = sure.reduceRight((now, mark) => withSign(now, mark, "", mark.opens), draft);
  const offsets = wanted.map(({ start, end, opens }) => (opens ? start : end));
  const gaps = placesInDraft(source, bare, offsets, tokenizers);
  return wanted.reduceRight((now, mark, place) => {
    const at = mark.opens ? gaps[place].end : gaps[place].start;
    return replaceInDraft(now, { start: at, end: at }, signOf(mark));
  }, bare);
}

/** The drafts of `lines`, each with a mark of the target's style for each of the source's. With no style they have none. */
export function withQuoteStyle(
  lines: readonly string[],
  drafts: readonly Draft[],
  styles: { source?: QuoteStyle; target?: QuoteStyle },
  tokenizers: TokenizerPair,
): Draft[] {
  return sourceMarks(lines, tokenizers.source, styles.source).map((marks, line) =>
    requoted(lines[line], drafts[line], marks, styles.target, tokenizers),
  );
}
