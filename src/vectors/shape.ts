/** A size that kernels/decimal.ts and its caller agree on. This file is also compiled as AssemblyScript. */

export const ROWS_PER_TASK = 32;
