/** The aligner's work on tokens and letters. As JavaScript it would end before it had been optimised. */
export { numberAll } from "./words/numbering";
export { fillSpellings } from "./words/spelling";
export { findPrefixes, hashStems } from "./words/stems";
export { numberTokens } from "./words/tokens";
