/** Names: the rare ones of the text, and new ones, which are copied or respelled but never taken for a known one. */
import { opensSentence } from "../../../text/sentence-start.js";
import type { NamePair } from "../learning/bitext.js";
import type { TableSide } from "../tables/phrase-table.js";
import { countOfSymbol } from "../tables/suffix-array.js";
import { asSuffix, capitalIn, NAME, PREFIX, STEM, SUFFIX, UNKNOWN, type Vocabulary } from "../vocabulary.js";
import type { Respeller } from "./respelling.js";
import type { Reading } from "./sentence.js";

/** In letters. A shorter name begins too many others. */
const SHORTEST_STEM = 4;
/** An ending is one of names if this many have it. */
const LEAST_NAMES = 5;
/** A text is of the project's world if this share of its names are known, or if it has few more new words than a verse. */
const [KNOWN_NAMES, NEW_WORDS] = [0.25, 1.25];

export class Names {
  private readonly vocabulary: Vocabulary;
  private readonly rare: Map<string, string>;
  private readonly suffixes = new Map<number, number>();
  private readonly targetLetters: Set<string>;

  constructor(
    private readonly source: TableSide,
    target: Vocabulary,
    rare: readonly NamePair[],
    private readonly respeller: Respeller,
  ) {
    const { vocabulary } = source;
    this.vocabulary = vocabulary;
    this.rare = new Map(rare);
    this.targetLetters = new Set(target.letters.slice(UNKNOWN + 1).join(""));
    for (const word of vocabulary.capitals.keys()) {
      const last = vocabulary.cutOf(word)?.at(-1) ?? UNKNOWN;
      if (vocabulary.kinds[last] === SUFFIX) this.suffixes.set(last, (this.suffixes.get(last) ?? 0) + 1);
    }
  }

  /**
   * Whether `lines` are of the same world as the project's text. The names of another book of the Bible are then
   * respelled as its names are, while those in a newspaper are left as they are.
   */
  areFamiliar(lines: readonly string[]): boolean {
    const { vocabulary } = this;
    let [names, knownNames, words, newWords] = [0, 0, 0, 0];
    for (const line of lines) {
      for (const { word, start, end, isWord } of vocabulary.tokenizer.tokens(line)) {
        if (!isWord || word.length === 1) continue;
        const capital = capitalIn(line.slice(start, end));
        if (capital < 0) {
          words++;
          newWords += Number(!vocabulary.cutOf(word));
        } else if (capital > 0 || !opensSentence(line, start)) {
          const isKnown = vocabulary.capitals.has(word) || vocabulary.names.has(vocabulary.idOf(word.slice(capital)));
          names += Number(isKnown || !vocabulary.cutOf(word));
          knownNames += Number(isKnown);
        }
      }
    }
    return knownNames > KNOWN_NAMES * names || newWords <= NEW_WORDS * vocabulary.stored.newWordRate * words;
  }

  /** The reading of a word with these units, if the text has its stem. A rare name is `NAME` there. */
  known(units: number[], written: string): Reading | undefined {
    const { kinds, stored } = this.vocabulary;
    const stem = units.find((unit) => kinds[unit] === STEM) ?? units[0];
    const name = this.rare.get(stored.units[stem]);
    if (name)
      return {
        units: units.map((unit) => (unit === stem ? NAME : unit)),
        standing: "known",
        copy: name,
        isVerbatim: false,
      };
    if (stem === UNKNOWN || !countOfSymbol(this.source.index, stem)) return undefined;
    return { units, standing: "known", copy: written, isVerbatim: true };
  }

  /** A name that the text lacks in this form. The small letters before its capital are its prefixes. */
  read(written: string, respells: boolean): Reading {
    const { vocabulary } = this;
    const { normalize } = vocabulary.tokenizer;
    const inner = Math.max(
      0,
      written.search(/(?<=^\p{L}\p{Ll}*-?)\p{Lu}(?=\p{Ll})|(?<=^\p{Ll}+-?|^\p{L}\p{Ll}*-)\p{Lu}/u),
    );
    const found = vocabulary.prefixesIn(written.slice(0, inner));
    const [prefixes, name] = [
      found ?? [],
      found || (capitalIn(written) > 0 && vocabulary.kinds.includes(PREFIX)) ? written.slice(inner) : written,
    ];
    const word = normalize(name);
    const whole = vocabulary.idOf(word);
    const isKnown = vocabulary.names.has(whole) || vocabulary.capitals.has(word) || (respells && prefixes.length > 0);
    const known = isKnown && this.known([...prefixes, whole], name);
    if (known) return known;
    for (let end = word.length - 1; respells && end >= SHORTEST_STEM; end--) {
      const [stem, suffix] = [vocabulary.idOf(word.slice(0, end)), vocabulary.idOf(asSuffix(word.slice(end)))];
      const isInflected = vocabulary.names.has(stem) && (this.suffixes.get(suffix) ?? 0) >= LEAST_NAMES;
      const inflected = isInflected && this.known([...prefixes, stem, suffix], name);
      if (inflected) return { ...inflected, standing: "guessed" };
    }
    const isRespelled = respells || this.isInOtherScript(name);
    const copy = isRespelled ? name.replace(/[\p{L}\p{M}]+/gu, (part) => this.respeller.respell(part)) : name;
    return { units: [...prefixes, NAME], standing: "unknown", copy, isVerbatim: !isRespelled };
  }

  private isInOtherScript(name: string): boolean {
    return ![...name.toLowerCase()].some((letter) => /\p{L}/u.test(letter) && this.targetLetters.has(letter));
  }
}
