/** A size that kernels/matrix.ts and its caller agree on. This file is also compiled as AssemblyScript. */

/** The rows or columns of one task. A block's share of both factors stays in the second-level cache. */
export const BLOCK = 64;
