/** chrF (Popović 2015) and BLEU (Papineni et al. 2002) over a corpus, with sacreBLEU's default settings. */

export interface TranslationScores {
  /** Both from 0 to 100. */
  chrF: number;
  bleu: number;
}

/** For one length of n-gram. */
interface Overlap {
  proposed: number;
  wanted: number;
  matched: number;
}

const CHARACTER_ORDER = 6;
const WORD_ORDER = 4;
/** chrF weighs recall this many times as much as precision. */
const BETA = 2;

/** The rules of mteval-v13a, in order. */
const WORD_RULES: [string | RegExp, string][] = [
  ["<skipped>", ""],
  ["&quot;", '"'],
  ["&amp;", "&"],
  ["&lt;", "<"],
  ["&gt;", ">"],
  [/[{-~[-`!-&(-+:-@/]/g, " $& "],
  [/(\D)([.,])/g, "$1 $2 "],
  [/([.,])(\D)/g, " $1 $2"],
  [/(\d)-/g, "$1 - "],
];

/** Each word keeps a space after it, so that joined n-grams stay distinct. */
function wordsOf(line: string): string[] {
  const spaced = WORD_RULES.reduce((text, [pattern, result]) => text.replaceAll(pattern, result), ` ${line} `);
  return (spaced.match(/\S+/g) ?? []).map((word) => `${word} `);
}

function overlapOf(hypothesis: string[], reference: string[]): Overlap {
  const unmatched = new Map<string, number>();
  for (const gram of reference) unmatched.set(gram, (unmatched.get(gram) ?? 0) + 1);
  let matched = 0;
  for (const gram of hypothesis) {
    const left = unmatched.get(gram);
    if (!left) continue;
    unmatched.set(gram, left - 1);
    matched++;
  }
  return { proposed: hypothesis.length, wanted: reference.length, matched };
}

/** One overlap for each length of n-gram from 1 to `order`. */
function overlapsOf(hypothesis: string[], reference: string[], order: number): Overlap[] {
  const units = [hypothesis, reference];
  let grams = units;
  return Array.from({ length: order }, (_, added) => {
    if (added) {
      grams = grams.map((shorter, side) => shorter.slice(0, -1).map((gram, at) => gram + units[side][at + added]));
    }
    return overlapOf(grams[0], grams[1]);
  });
}

function summed(lines: Overlap[][], order: number): Overlap[] {
  return Array.from({ length: order }, (_, length) => {
    const total = (key: keyof Overlap): number => lines.reduce((sum, line) => sum + line[length][key], 0);
    return { proposed: total("proposed"), wanted: total("wanted"), matched: total("matched") };
  });
}

export function chrF(hypotheses: readonly string[], references: readonly string[]): number {
  const characters = (line: string): string[] => [...line.replace(/\s/g, "")];
  // As in sacreBLEU, n-grams longer than a line's reference do not count against it.
  const lines = hypotheses.map((line, index) =>
    overlapsOf(characters(line), characters(references[index]), CHARACTER_ORDER).map((overlap) =>
      overlap.wanted ? overlap : { ...overlap, proposed: 0 },
    ),
  );
  const orders = summed(lines, CHARACTER_ORDER).filter(({ proposed, wanted }) => proposed && wanted);
  const mean = (key: keyof Overlap): number =>
    orders.reduce((sum, order) => sum + order.matched / order[key], 0) / orders.length;
  const [precision, recall] = [mean("proposed"), mean("wanted")];
  return precision > 0 ? (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall) : 0;
}

export function bleu(hypotheses: readonly string[], references: readonly string[]): number {
  const lines = hypotheses.map((line, index) => overlapsOf(wordsOf(line), wordsOf(references[index]), WORD_ORDER));
  const orders = summed(lines, WORD_ORDER);
  if (!orders[0].matched || orders.some(({ proposed }) => !proposed)) return 0;
  // A length with no match gets half a match, the next a quarter, and so on (Chen and Cherry 2014).
  let misses = 0;
  const logs = orders.map(({ matched, proposed }) => Math.log((matched || 0.5 ** ++misses) / proposed));
  const brevity = Math.min(0, 1 - orders[0].wanted / orders[0].proposed);
  return 100 * Math.exp(brevity + logs.reduce((sum, value) => sum + value) / WORD_ORDER);
}
