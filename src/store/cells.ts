/** How lexemes, forms, tokens and links are encoded in the cells of the results. Lists are JSON. */
import type { Alignment, WeightedLink } from "../align/alignment.js";
import type { WordClass } from "../lexicon/categories.js";
import {
  type Affix,
  type Anchor,
  type EntrySummary,
  type Form,
  type Gloss,
  type Lexeme,
  type Morph,
  partsOf,
  ranked,
  type Sense,
  summaryOf,
} from "../lexicon/model.js";

type GlossCell = [text: string, language: number, permille: number, links: number];
type SenseCell = [id: string, count: number, examples: number[], glosses: GlossCell[]];
type MorphCell = [form: string, type: number, affix?: number];
/** `sense` is an index into the lexeme's senses, or -1. */
type UseCell = [analysis: number, sense: number, count: number];
export type SummaryCell = [
  id: string,
  headword: string,
  written: string | null,
  homograph: number | null,
  wordClass: WordClass | null,
  isName: boolean,
  count: number,
  gloss: string,
  confidence: number,
];
type DetailsCell = [examples: number[], formerIds: string[], formerHeadwords: string[], anchors: Anchor[]];

export type LexemeCells = [summary: string, senses: string, details: string];
export type FormCells = [word: string, count: number, morphs: string, features: string, glosses: string, uses: string];

const MORPH_TYPES: readonly Morph["type"][] = ["stem", "prefix", "suffix", "infix"];

/** `languages` are the project's `glossLanguages`. */
function glossCells(glosses: readonly Gloss[], languages: readonly string[]): GlossCell[] {
  return glosses.map(({ text, language, confidence, links }) => [
    text,
    languages.indexOf(language),
    Math.round(1000 * confidence),
    links,
  ]);
}

export function decodeGlosses(cells: readonly GlossCell[], languages: readonly string[]): Gloss[] {
  return cells.map(([text, language, permille, links]) => ({
    text,
    language: languages[language],
    confidence: permille / 1000,
    status: "machine",
    links,
  }));
}

export function encodeLexeme(lexeme: Lexeme, languages: readonly string[]): LexemeCells {
  const { id, headword, written, homograph, wordClass, isName, count, gloss, confidence } = summaryOf(lexeme);
  const summary: SummaryCell = [
    id,
    headword,
    written ?? null,
    homograph ?? null,
    wordClass ?? null,
    isName,
    count,
    gloss,
    confidence,
  ];
  const senses = lexeme.senses.map(
    (one): SenseCell => [one.id, one.count, one.examples, glossCells(one.glosses, languages)],
  );
  const details: DetailsCell = [lexeme.examples, lexeme.formerIds, lexeme.formerHeadwords, lexeme.anchors];
  return [JSON.stringify(summary), JSON.stringify(senses), JSON.stringify(details)];
}

export function decodeSummary(cell: SummaryCell): EntrySummary {
  const [id, headword, written, homograph, wordClass, isName, count, gloss, confidence] = cell;
  const optional = {
    written: written ?? undefined,
    homograph: homograph ?? undefined,
    wordClass: wordClass ?? undefined,
  };
  return { id, headword, ...optional, isName, count, gloss, confidence };
}

/** The lexeme, as yet without its forms. */
export function decodeLexeme([summary, senseCells, details]: LexemeCells, languages: readonly string[]): Lexeme {
  const { id, headword, written, homograph, wordClass, isName, count } = decodeSummary(JSON.parse(summary));
  const senses = (JSON.parse(senseCells) as SenseCell[]).map(
    ([id, count, examples, glosses]): Sense => ({ id, glosses: decodeGlosses(glosses, languages), count, examples }),
  );
  const [examples, formerIds, formerHeadwords, anchors] = JSON.parse(details) as DetailsCell;
  const glosses = ranked(
    senses.flatMap((sense) => sense.glosses),
    languages,
  );
  return {
    id,
    headword,
    written,
    homograph,
    wordClass,
    isName,
    count,
    forms: [],
    senses,
    glosses,
    examples,
    formerIds,
    formerHeadwords,
    anchors,
  };
}

export function encodeForm(form: Form, { senses }: Lexeme, languages: readonly string[]): FormCells {
  const morphs = form.morphs.map(({ form: letters, type, affix }): MorphCell => {
    const kind = MORPH_TYPES.indexOf(type);
    return affix === undefined ? [letters, kind] : [letters, kind, affix];
  });
  const uses = form.uses.map(
    ({ analysis, sense, count }): UseCell => [analysis, senses.findIndex(({ id }) => id === sense), count],
  );
  const glosses = glossCells(form.glosses, languages);
  return [
    form.word,
    form.count,
    JSON.stringify(morphs),
    JSON.stringify(form.features),
    JSON.stringify(glosses),
    JSON.stringify(uses),
  ];
}

/** `morph` with its affix's gloss, if that has one. */
export function glossedMorph(morph: Morph, affixes: readonly Affix[]): Morph {
  const gloss = morph.affix === undefined ? undefined : affixes[morph.affix].gloss;
  return gloss ? { ...morph, gloss } : morph;
}

export function decodeForm(
  cells: FormCells,
  { senses }: Lexeme,
  affixes: readonly Affix[],
  languages: readonly string[],
): Form {
  const [word, count, morphCells, features, glosses, uses] = cells;
  const morphs = (JSON.parse(morphCells) as MorphCell[]).map(([form, kind, affix]) => {
    const type = MORPH_TYPES[kind];
    return glossedMorph(affix === undefined ? { form, type } : { form, type, affix }, affixes);
  });
  const { prefixes, stem, suffixes } = partsOf(morphs);
  return {
    word,
    count,
    morphs,
    features: JSON.parse(features),
    prefixes,
    stem,
    suffixes,
    glosses: decodeGlosses(JSON.parse(glosses), languages),
    uses: (JSON.parse(uses) as UseCell[]).map(([analysis, sense, count]) => ({
      analysis,
      sense: senses[sense]?.id,
      count,
    })),
  };
}

/** A word's start and end in its passage, and its analysis or -1, each in 32 bits. */
const TOKEN_BYTES = 12;

/** `spans` is [tokens, 2] and `analyses` is [tokens]. */
export function encodeTokens(spans: Int32Array, analyses: Int32Array): Buffer {
  const cell = Buffer.allocUnsafe(analyses.length * TOKEN_BYTES);
  for (let token = 0; token < analyses.length; token++) {
    cell.writeInt32LE(spans[2 * token], token * TOKEN_BYTES);
    cell.writeInt32LE(spans[2 * token + 1], token * TOKEN_BYTES + 4);
    cell.writeInt32LE(analyses[token], token * TOKEN_BYTES + 8);
  }
  return cell;
}

export function decodeTokens<Token>(
  cell: Buffer,
  tokenOf: (start: number, end: number, analysis: number) => Token,
): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < cell.length; at += TOKEN_BYTES) {
    tokens.push(tokenOf(cell.readInt32LE(at), cell.readInt32LE(at + 4), cell.readInt32LE(at + 8)));
  }
  return tokens;
}

/** Two positions of 16 bits, and the posterior in 8. */
const LINK_BYTES = 5;

export function encodeLinks(links: readonly WeightedLink[]): Buffer {
  const cell = Buffer.allocUnsafe(links.length * LINK_BYTES);
  links.forEach(({ source, target, posterior }, index) => {
    cell.writeUInt16LE(source, index * LINK_BYTES);
    cell.writeUInt16LE(target, index * LINK_BYTES + 2);
    cell[index * LINK_BYTES + 4] = Math.min(255, Math.round(255 * posterior));
  });
  return cell;
}

export function decodeLinks(cell: Buffer): WeightedLink[] {
  return Array.from({ length: cell.length / LINK_BYTES }, (_, index) => ({
    source: cell.readUInt16LE(index * LINK_BYTES),
    target: cell.readUInt16LE(index * LINK_BYTES + 2),
    posterior: cell[index * LINK_BYTES + 4] / 255,
  }));
}

/** The links of every line as one alignment. A line without a translation has no cell. */
export function decodeAlignment(cells: readonly (Buffer | null)[]): Alignment {
  const starts = new Int32Array(cells.length + 1);
  for (const [line, cell] of cells.entries()) starts[line + 1] = starts[line] + (cell?.length ?? 0) / LINK_BYTES;
  const count = starts[cells.length];
  const alignment = {
    starts,
    source: new Uint16Array(count),
    target: new Uint16Array(count),
    posterior: new Float32Array(count),
  };
  for (const [line, cell] of cells.entries()) {
    for (const [index, { source, target, posterior }] of (cell ? decodeLinks(cell) : []).entries()) {
      alignment.source[starts[line] + index] = source;
      alignment.target[starts[line] + index] = target;
      alignment.posterior[starts[line] + index] = posterior;
    }
  }
  return alignment;
}
