/** What people's decisions teach the grammar. All words and morphs are as the tokeniser normalises them. */
export interface Teaching {
  /** Words with the citation form of their lexeme. */
  headwords: [word: string, citation: string][];
  cuts: { morphs: string[]; glosses?: string[] }[];
  affixes: { form: string; type: "prefix" | "suffix"; gloss?: string }[];
}

export const UNTAUGHT: Teaching = { headwords: [], cuts: [], affixes: [] };
