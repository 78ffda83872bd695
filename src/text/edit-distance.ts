/** Levenshtein distance. */

let row = new Int32Array(64);

/**
 * The fewest insertions, deletions and substitutions that turn `from` into `to`, or `limit + 1` if that is more than
 * `limit`. Give words as `lettersOf(word)`, or as arrays of letter ids.
 */
export function editDistance<Letter>(from: ArrayLike<Letter>, to: ArrayLike<Letter>, limit = Infinity): number {
  if (Math.abs(from.length - to.length) > limit) return limit + 1;
  if (row.length <= to.length) row = new Int32Array(2 * to.length);
  for (let j = 0; j <= to.length; j++) row[j] = j;
  for (let i = 1; i <= from.length; i++) {
    let diagonal = row[0];
    let least = i;
    row[0] = i;
    for (let j = 1; j <= to.length; j++) {
      const distance = Math.min(diagonal + (from[i - 1] === to[j - 1] ? 0 : 1), row[j] + 1, row[j - 1] + 1);
      diagonal = row[j];
      row[j] = distance;
      least = Math.min(least, distance);
    }
    if (least > limit) return limit + 1;
  }
  return Math.min(row[to.length], limit + 1);
}
