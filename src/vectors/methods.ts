/** The names that `--method` takes in the commands on vectors. The first of each list is the default. */

export const RETRIEVALS = ["cosine", "csls", "inverted-softmax"] as const;
export type Retrieval = (typeof RETRIEVALS)[number];

export const MAPPING_METHODS = ["anchored", "ridge", "orthogonal", "self-learning"] as const;
export type MappingMethod = (typeof MAPPING_METHODS)[number];

export const PROJECTION_METHODS = ["consensus", "mean", "coherent-links", "coherent-types"] as const;
export type ProjectionMethod = (typeof PROJECTION_METHODS)[number];

export const TRANSFER_METHODS = ["cognates", "joint", "replace"] as const;
export type TransferMethod = (typeof TRANSFER_METHODS)[number];
