/** Vectors for a text's words from the vectors of the words that they are aligned to (Östling 2018). */
import { type RunOptions, report, seedOf } from "../../core/run.js";
import type { TokenizerRules } from "../../text/tokenizer.js";
import type { ProjectionMethod } from "../methods.js";
import { commonestFirst, type Vocabulary } from "../table.js";
import { weightedVectors } from "../weighted.js";
import type { WordVectors } from "../word-vectors.js";
import { coherentLinks, coherentTypes } from "./coherence.js";
import { consensusLinks } from "./consensus.js";
import { finalLinks, gatherEvidence, type LabelLinks, meaningLinks, type ProjectionSource } from "./evidence.js";

/** The methods of the slides, which all count final links. */
const PUBLISHED = {
  mean: ({ links }: LabelLinks) => links,
  "coherent-links": coherentLinks,
  "coherent-types": coherentTypes,
};

export interface ProjectionOptions extends RunOptions {
  /** Default: `consensus`. */
  method?: ProjectionMethod;
  /** How the text was split into words, to be kept with the vectors. */
  tokenizer?: TokenizerRules;
}

/** A vector of length 1 for each word of `vocabulary` that has any evidence, commonest first. */
export function projectVectors(
  vocabulary: Vocabulary,
  sources: readonly ProjectionSource[],
  options: ProjectionOptions = {},
): WordVectors {
  const { method = "consensus" } = options;
  report(options, "Projecting vectors", 0);
  const words = commonestFirst(vocabulary);
  const evidence = gatherEvidence(words, sources, method === "consensus" ? meaningLinks : finalLinks);
  const weights =
    method === "consensus"
      ? consensusLinks(words, evidence, sources.length, seedOf(options))
      : PUBLISHED[method](evidence);
  return weightedVectors(words, weights, evidence.vectors, options.tokenizer);
}
