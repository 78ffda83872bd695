/** The two distributions that skip-gram draws from, as tables of 32-bit thresholds. */

const ALWAYS = 2 ** 32 - 1;
/** Mikolov et al. (2013) draw noise words in proportion to this power of their counts. */
const NOISE_POWER = 0.75;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For each word, the chance that subsampling keeps a token of it, by word2vec's formula. A `sample` of 0 keeps all. */
export function keepThresholds(counts: readonly number[], sample: number): Uint32Array {
  const common = sample > 0 ? sample * sum(counts) : Infinity;
  return Uint32Array.from(counts, (count) => ALWAYS * Math.min(1, Math.sqrt(common / count) + common / count));
}

/** Walker's alias table, [words, 2]: draw a word evenly, and keep it up to its threshold or else take its alias. */
export function noiseTable(counts: readonly number[]): Uint32Array {
  const weights = counts.map((count) => count ** NOISE_POWER);
  const mean = sum(weights) / weights.length;
  const shares = weights.map((weight) => weight / mean);
  const table = new Uint32Array(2 * counts.length).fill(ALWAYS);
  const [small, large]: number[][] = [[], []];
  for (const [word, share] of shares.entries()) (share < 1 ? small : large).push(word);
  for (let word = small.pop(); word !== undefined && large.length > 0; word = small.pop()) {
    const alias = large[large.length - 1];
    table[2 * word] = ALWAYS * shares[word];
    table[2 * word + 1] = alias;
    shares[alias] -= 1 - shares[word];
    if (shares[alias] < 1) small.push(...large.splice(-1));
  }
  return table;
}
