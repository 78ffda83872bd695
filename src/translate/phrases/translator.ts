/** Translates lines with a learned model. */
import { Random } from "../../core/random.js";
import type { Draft, DraftDoubt, DraftPhrase, Span } from "../../text/draft.js";
import { draftOf, MOST_ALTERNATIVES, rounded } from "../drafts.js";
import type { Sample } from "./learning/tuning.js";
import type { PhraseModel } from "./model.js";
import { consensusPath } from "./search/consensus.js";
import { Decoder } from "./search/decoder.js";
import {
  type Choice,
  choicesOn,
  featuresOf,
  type Lattice,
  type LikelyEdge,
  likelyEdges,
  type Path,
  pathTo,
  samplePaths,
  scoreOf,
} from "./search/lattice.js";
import { OptionFinder } from "./search/options.js";
import { type SearchSpace, searchSpace } from "./search/search-space.js";
import { WordTrie } from "./search/word-trie.js";
import { Names } from "./source/names.js";
import { Reader } from "./source/reader.js";
import { Respeller } from "./source/respelling.js";
import type { Advice, Sentence } from "./source/sentence.js";
import { LanguageModel } from "./tables/language-model.js";
import { PhraseTable } from "./tables/phrase-table.js";
import { confidenceIn, doubtOn, expectedUnits, type Stretch, stretchesOf, variantsOf } from "./target/stretches.js";
import { type TargetWord, WordBuilder } from "./target/target-words.js";
import { Writer } from "./target/writer.js";
import { Vocabulary } from "./vocabulary.js";

/** What a line is translated with, besides the model. */
export interface Setting {
  advice: Advice;
  /** Whether new names are respelled, rather than copied. */
  respells: boolean;
}

export interface ScoredDraft extends Draft {
  /** The model's score: a logarithm of odds, to be compared only within one line. */
  score: number;
}

interface Searched {
  sentence: Sentence;
  space: SearchSpace;
  lattice: Lattice;
  edges: LikelyEdge[];
}

/** The options of each choice that are tried as alternatives, and how far under the best one an alternative may score. */
const [TRIED_OPTIONS, ALTERNATIVE_MARGIN] = [6, 4];
/** Many drawn paths spell the same words, so this many are drawn for each candidate that is wanted. */
const DRAWS = 4;

export class Translator {
  readonly names: Names;
  private readonly table: PhraseTable;
  private readonly reader: Reader;
  private readonly finder: OptionFinder;
  private readonly decoder: Decoder;
  private readonly builder: WordBuilder;
  private readonly writer: Writer;

  constructor(readonly model: PhraseModel) {
    const [source, target] = [model.source, model.target].map((side) => ({
      ...side,
      vocabulary: new Vocabulary(side.vocabulary),
    }));
    const languageModel = new LanguageModel(model.grams);
    this.table = new PhraseTable(source, target, model.alignments, languageModel);
    this.names = new Names(source, target.vocabulary, model.rareNames, new Respeller(model.respellings));
    this.reader = new Reader(source, this.names);
    this.finder = new OptionFinder(this.table);
    this.decoder = new Decoder(languageModel, new WordTrie(target.index.text, target.vocabulary));
    this.builder = new WordBuilder(target.vocabulary);
    this.writer = new Writer(target.vocabulary);
  }

  /** `line` is in NFC. */
  translate(line: string, setting: Setting): Draft {
    const parts = this.searchLine(line, setting);
    return this.draftOf(
      line,
      parts,
      parts.map((part) => this.consensus(part)),
    );
  }

  /** Up to `count` different drafts: that of `translate`, and then others by their score. */
  candidates(line: string, setting: Setting, count: number): ScoredDraft[] {
    const parts = this.searchLine(line, setting);
    const drawn = parts.map(({ lattice }) => [
      pathTo(lattice[lattice.length - 1]),
      ...samplePaths(lattice, DRAWS * count, new Random(1)),
    ]);
    const scored = (paths: Path[]): { paths: Path[]; score: number } => ({ paths, score: scoreOf(paths.flat()) });
    const others = (drawn.at(0) ?? [])
      .map((_, draw) => scored(drawn.map((paths) => paths[draw])))
      .sort((a, b) => b.score - a.score);
    const drafts = new Map<string, ScoredDraft>();
    for (const { paths, score } of [scored(parts.map((part) => this.consensus(part))), ...others]) {
      const text = paths.map((path, place) => this.wordsOn(path, parts[place].sentence)).join(" ");
      if (drafts.size < count && !drafts.has(text))
        drafts.set(text, { ...this.draftOf(line, parts, paths), score: rounded(score) });
    }
    return [...drafts.values()];
  }

  /** For tuning: the best translation under `weights`, and others drawn by their probability. None of a very long line. */
  sample(line: string, setting: Setting, weights: readonly number[], count: number): Sample[] {
    const sentences = this.reader.read(line, setting.advice, setting.respells);
    if (sentences.length !== 1) return [];
    const lattice = this.decoder.search(this.spaceOf(sentences[0], weights), weights);
    const paths = [pathTo(lattice[lattice.length - 1]), ...samplePaths(lattice, count, new Random(1))];
    return paths.map((path) => ({ text: this.wordsOn(path, sentences[0]), features: featuresOf(path) }));
  }

  private spaceOf(sentence: Sentence, weights: readonly number[]): SearchSpace {
    return searchSpace(sentence, this.finder.optionsIn(sentence), this.table, weights);
  }

  private searchLine(line: string, { advice, respells }: Setting): Searched[] {
    const { weights } = this.model;
    return this.reader.read(line, advice, respells).map((sentence) => {
      const space = this.spaceOf(sentence, weights);
      const lattice = this.decoder.search(space, weights);
      return { sentence, space, lattice, edges: likelyEdges(lattice) };
    });
  }

  private consensus({ sentence, lattice, edges }: Searched): Path {
    return consensusPath(lattice, edges, (choice) => this.builder.lettersOf(sentence, choice));
  }

  private wordsOn(path: Path, sentence: Sentence): string {
    return this.builder
      .wordsOf(sentence, choicesOn(path))
      .map(({ text }) => text)
      .join(" ");
  }

  private alternativesTo(stretch: Stretch, { sentence, space }: Searched): string[] {
    const scoreOfChoices = (choices: readonly Choice[]): number => this.decoder.scoreAlone(choices, this.model.weights);
    const least = scoreOfChoices(stretch.choices) - ALTERNATIVE_MARGIN;
    const variants = variantsOf(stretch, space, TRIED_OPTIONS).map((choices) => ({
      choices,
      score: scoreOfChoices(choices),
    }));
    const said = (words: readonly TargetWord[]): string =>
      words.flatMap(({ text, isMark }) => (isMark ? [] : text)).join(" ");
    const [seen, alternatives] = [new Set(["", said(stretch.words)]), [] as string[]];
    for (const { choices } of variants.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score)) {
      const words = this.builder.wordsOf(sentence, choices);
      if (seen.has(said(words))) continue;
      seen.add(said(words));
      if (alternatives.push(this.writer.phrase(words)) === MOST_ALTERNATIVES) break;
    }
    return alternatives;
  }

  private draftOf(line: string, parts: readonly Searched[], paths: readonly Path[]): Draft {
    const { table } = this;
    const choices = paths.map(choicesOn);
    const words = parts.map(({ sentence }, place) => this.builder.wordsOf(sentence, choices[place]));
    const { text, spans } = this.writer.write(
      line,
      parts.flatMap(({ sentence }) => sentence.words),
      words.flat(),
    );
    const [phrases, doubts]: [DraftPhrase[], DraftDoubt[]] = [[], []];
    const spanOf = (own: readonly TargetWord[]): Span | undefined => {
      const written = own.flatMap((word) => spans.get(word) ?? []);
      return written.length ? { start: written[0].start, end: written[written.length - 1].end } : undefined;
    };
    for (const [place, part] of parts.entries()) {
      const { sentence } = part;
      const expected = expectedUnits(part.edges);
      const stretches = stretchesOf(sentence, choices[place], words[place]);
      const lost = new Set<Stretch>();
      for (const word of sentence.words) {
        const kind = doubtOn(word, sentence, choices[place], words[place], table);
        if (!kind) continue;
        const stretch = stretches.find((one) =>
          one.choices.some(({ start, end }) => start <= word.stem && word.stem < end),
        ) as Stretch;
        const own = stretch.words.filter(({ source }) => source === word.stem);
        const target = kind === "untranslated" ? undefined : spanOf(own.length ? own : stretch.words);
        if (kind === "untranslated") lost.add(stretch);
        doubts.push({
          kind,
          word: line.slice(word.start, word.end),
          source: { start: word.start, end: word.end },
          ...(target && { target }),
        });
      }
      for (const stretch of stretches) {
        const said = stretch.words.filter(({ isMark }) => !isMark);
        const sum = said.reduce((total, word) => total + confidenceIn(word, sentence, expected, table), 0);
        const count = said.length + Number(lost.has(stretch));
        const previous = phrases.at(-1)?.target.end ?? 0;
        phrases.push({
          source: { start: sentence.wordAt[stretch.start].start, end: sentence.wordAt[stretch.end - 1].end },
          target: spanOf(stretch.words) ?? { start: previous, end: previous },
          confidence: count ? rounded(sum / count) : 1,
          alternatives: count ? this.alternativesTo(stretch, part) : [],
        });
      }
    }
    return draftOf(text, phrases, doubts);
  }
}
