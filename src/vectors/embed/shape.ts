/** A size that kernels/skipgram.ts and its caller agree on. This file is also compiled as AssemblyScript. */

/**
 * Fetching a rare word's row from main memory takes longer than using it. So samples are taken from this many of the
 * last noise words drawn, whose rows are in the cache.
 */
export const RECENT_NOISE = 128;
