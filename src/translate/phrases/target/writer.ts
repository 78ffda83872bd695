/** Writes the words of a draft with their capitals and spaces, and puts the source's symbols among them. */
import type { Span } from "../../../text/draft.js";
import { capitalized, isCapitalized } from "../../../text/letter-case.js";
import { opensSentence } from "../../../text/sentence-start.js";
import type { SourceWord } from "../source/sentence.js";
import { UNKNOWN, type Vocabulary } from "../vocabulary.js";
import type { TargetWord } from "./target-words.js";

const isWord = ({ word }: SourceWord): boolean => /[\p{L}\p{N}]/u.test(word);

/** A line that has no mark of punctuation at an end, as a heading has not, gets none there. */
function trimmed(source: readonly SourceWord[], words: readonly TargetWord[]): readonly TargetWord[] {
  if (!source.length) return words;
  const start = isWord(source[0]) ? words.findIndex(({ isMark }) => !isMark) : 0;
  const end = isWord(source[source.length - 1]) ? words.findLastIndex(({ isMark }) => !isMark) + 1 : words.length;
  return words.slice(Math.max(0, start), end);
}

/** Where the source's script has no capitals, its punctuation tells a sentence from a word or a caption. */
function opensWithCapital(line: string): boolean {
  return /^\P{L}*\p{LC}/u.test(line) ? /^\P{L}*\p{Lu}/u.test(line) : /\p{Terminal_Punctuation}/u.test(line);
}

export class Writer {
  private readonly eitherCase: Map<string, string>;
  private readonly titles: Map<string, string>;
  private readonly joinsBefore: Set<string>;
  private readonly joinsAfter: Set<string>;

  constructor(private readonly vocabulary: Vocabulary) {
    const { eitherCase, titles, joinsBefore, joinsAfter } = vocabulary.stored;
    this.eitherCase = new Map(eitherCase);
    this.titles = new Map(titles);
    this.joinsBefore = new Set(joinsBefore);
    this.joinsAfter = new Set(joinsAfter);
  }

  /** Some words as they would stand inside a sentence. */
  phrase(words: readonly TargetWord[]): string {
    return this.spelled(words)
      .map((written, place) => (place ? this.spaceBetween(words[place - 1], words[place]) : "") + written)
      .join("");
  }

  /** `all` translate the `source` words of `line`. */
  write(
    line: string,
    source: readonly SourceWord[],
    all: readonly TargetWord[],
  ): { text: string; spans: Map<TargetWord, Span> } {
    const words = trimmed(source, all);
    const walls = source.flatMap((word, place) =>
      word.followsSymbols ? { word, symbols: line.slice(source[place - 1]?.end ?? 0, word.start) } : [],
    );
    const spelled = this.spelled(words);
    const spans = new Map<TargetWord, Span>();
    let [text, wall, isOpening] = ["", 0, opensWithCapital(line)];
    for (const [place, word] of words.entries()) {
      const space = place ? this.spaceBetween(words[place - 1], word) : "";
      let symbols = "";
      for (; wall < walls.length && walls[wall].word.start <= word.origin.start; wall++) {
        const { word: next, symbols: own } = walls[wall];
        // In the source the symbols touched a mark, which the draft may not have.
        symbols += !word.isMark && !isWord(next) && !/\s$/.test(own) ? own + space : own;
        isOpening ||=
          /[\p{Pi}"']$/u.test(own) &&
          isCapitalized(line.slice(next.start, next.end)) &&
          opensSentence(line, next.start);
      }
      const gap = symbols
        ? (this.joinsBefore.has(word.text) ? symbols.trimEnd() : symbols).replace(/\s+/g, " ")
        : space;
      text += text ? gap : gap.trimStart();
      const start = text.length;
      text +=
        isOpening && !word.isMark ? capitalized(spelled[place], this.vocabulary.stored.rules.dotlessI) : spelled[place];
      spans.set(word, { start, end: text.length });
      isOpening = word.isMark && (isOpening || /\p{Sentence_Terminal}/u.test(word.text));
    }
    const rest =
      walls
        .slice(wall)
        .map(({ symbols }) => symbols)
        .join("") + line.slice(source.at(-1)?.end ?? 0);
    return { text: text + (text ? rest.trimEnd() : rest.trim()), spans };
  }

  private spelled(words: readonly TargetWord[]): string[] {
    const { capitals } = this.vocabulary;
    const spelled = words.map(({ text, written, stem, origin }) => {
      const capital = stem > UNKNOWN ? this.eitherCase.get(text) : undefined;
      if (capital && origin.hasCapital !== undefined) return origin.hasCapital ? capital : text;
      return (stem > UNKNOWN && capitals.get(text)) || written;
    });
    for (let place = 1; place < words.length; place++) {
      const title = this.titles.get(`${words[place - 1].text} ${words[place].text}`);
      if (title) spelled.splice(place - 1, 2, ...title.split(" "));
    }
    return spelled;
  }

  private spaceBetween(first: TargetWord, second: TargetWord): string {
    // What is copied keeps the spacing that it had.
    if (first.isCopy && second.isCopy && first.origin.end === second.origin.start) return "";
    if (second.isCopy && second.isMark && /\p{Terminal_Punctuation}/u.test(second.text)) return "";
    if (this.joinsAfter.has(first.text) || this.joinsBefore.has(second.text)) return "";
    return this.vocabulary.stored.isSpaced || (first.isCopy && second.isCopy) ? " " : "";
  }
}
