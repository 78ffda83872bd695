/**
 * Plants changes of meaning and slips of spelling in single verses. The words to change are found by counting which word
 * of the text shares most verses with an English one, so nothing that a build learns decides what is planted.
 */
import { countsOf, groupedBy } from "../src/core/counting.js";
import type { Random } from "../src/core/random.js";
import { slipOf } from "./faults.js";

export const CHANGES = [
  "name",
  "number",
  "negation",
  "word",
  "added negation",
  "dropped name",
  "dropped word",
  "spelling",
] as const;

export interface Change {
  kind: (typeof CHANGES)[number];
  /** The line of the files. */
  line: number;
  /** Where the change begins in the verse, in UTF-16 units. */
  at: number;
  /** The English word whose rendering was taken out. */
  lost?: string;
}

const wordsIn = (list: string): string[] => list.split(/\s+/);
const NAMES = wordsIn(`jesus peter paul john moses abraham david pilate herod mary james jerusalem galilee israel judas
  barnabas philip elijah timothy egypt simon joseph jacob isaiah judea christ satan`);
const NUMBERS = wordsIn("two three four five six seven ten twelve forty hundred thousand third seventh");
const WORDS = wordsIn(`god father mother son brothers woman king servant life death love faith sin law spirit temple
  prophet angel kingdom glory peace truth blood church disciples bread water wine fire light darkness heaven earth sea
  day night house city hand eyes heart body flesh world grace hope joy wisdom sheep boat mountain name voice good evil
  dead holy great eternal said went came saw heard believe know gave eat`);

type Rewrite = [pattern: string, replacement: string];

/** How a negation is taken out of a verse, and how one is put in. The patterns are model-written. `<` and `>` are a word's edges. */
export const NEGATIONS: Record<string, { lose: Rewrite[]; add: Rewrite }> = {
  "deu-1912": {
    lose: [
      [" nicht>", ""],
      ["<kein", "ein"],
    ],
    add: ["<(ist|hat|wird) ", "$1 nicht "],
  },
  "fin-1938": { lose: [["<(ei|eivät|en) ", ""]], add: [" on ", " ei ole "] },
  "tur-obt": {
    lose: [
      ["(?<=\\p{L}{2})m[ae](d[ıi])(?!ğ)", "$1"],
      [" değil>", ""],
      ["m[ae]y([ae]c[ae]k)", "$1"],
    ],
    add: ["(?<=[ei][lrn])di>", "medi"],
  },
  "sna-ebible": {
    lose: [
      ["<ha(va|mu|ndi|ti)(\\p{L}{3,})", "$1$2"],
      ["<(mu|u|va)sa(\\p{L}{3,})", "$1$2"],
    ],
    add: ["<(va|ndi)no(\\p{L}{3,})a>", "ha$1$2i"],
  },
  "ind-ags": { lose: [["<tidak ", ""]], add: ["(?<!tidak) akan ", " tidak akan "] },
  "rus-synodal": { lose: [[" не ", " "]], add: ["(?<!не) (будет|был|может)>", " не $1"] },
  "hau-ebible": {
    lose: [
      ["<ba (\\p{L}+ [^,.]*?) ba>", "$1"],
      ["<kada ", ""],
    ],
    add: ["(?<!ba) za (su|ku) (\\p{L}+)", " ba za $1 $2 ba"],
  },
  "ita-riveduta": { lose: [[" non ", " "]], add: ["(?<!non) (è|ha|sarà) ", " non $1 "] },
  "fra-lsg": { lose: [[" ne (\\p{L}+) (pas|point)>", " $1"]], add: [" est ", " n’est pas "] },
  "nde-ebible": {
    lose: [
      ["<ka(ba|li|ngi)(\\p{L}{4,})", "$1$2"],
      ["<(li|u|ba)nga(\\p{L}{3,})i>", "$1$2e"],
    ],
    add: ["<(ba|ngi|li)ya(\\p{L}{3,})a>", "ka$1$2i"],
  },
  "hun-karoli": { lose: [[" nem ", " "]], add: ["(?<!nem) (vala|van|lesz)>", " nem $1"] },
  "por-br2018": { lose: [[" não ", " "]], add: ["(?<!não) (é|foi|será) ", " não $1 "] },
};

/** A word of the text renders an English one if Dice's coefficient of their verses is at least this. */
const LEAST_DICE = 0.3;
/** A translator may make one mistake once or several times. */
const REPEATS = [1, 5, 1, 2, 5];
const WORD = /[\p{L}\p{M}]+/gu;

function patternOf(source: string): RegExp {
  return new RegExp(source.replace(/(?<!\?)</g, "(?<![\\p{L}\\p{M}])").replaceAll(">", "(?![\\p{L}\\p{M}])"), "u");
}

/** Changes `verses`, each at most once. `english` has the same verses. */
export class MeaningPlanter {
  private readonly changes = new Map<number, Change>();
  private readonly words: string[][];
  private readonly counts: Map<string, number>;
  private readonly englishLines: Map<string, { line: number }[]>;

  constructor(
    private readonly verses: string[],
    english: readonly string[],
    private readonly random: Random,
  ) {
    this.words = verses.map((verse) => [...new Set(verse.match(WORD))]);
    this.counts = countsOf(this.words.flat());
    const uses = english.flatMap((verse, line) =>
      Array.from(new Set(verse.toLowerCase().match(WORD)), (word) => ({ word, line })),
    );
    this.englishLines = groupedBy(uses, ({ word }) => word);
  }

  plantAll({ lose, add }: (typeof NEGATIONS)[string]): Change[] {
    this.exchange("number", NUMBERS, 35);
    this.exchange("name", NAMES, 40);
    this.exchange("word", WORDS, 70);
    for (const rewrite of lose) this.rewrite({ kind: "negation" }, rewrite, Math.round(48 / lose.length));
    this.rewrite({ kind: "added negation" }, add, 20);
    this.drop("dropped name", NAMES, 10);
    this.drop("dropped word", [...WORDS, ...NUMBERS], 15);
    const common = [...this.counts].filter(([word, count]) => count >= 8 && word.length >= 4).map(([word]) => word);
    // Half of the slips fall on running words, and so mostly on the commonest.
    const running = this.words.flat().filter((word) => word.length >= 4 && (this.counts.get(word) ?? 0) >= 8);
    for (const words of [common, running]) {
      for (const word of this.random.shuffle(words).slice(0, 25)) {
        const stray = (): string => common[this.random.below(common.length)].slice(-1);
        const slip = this.random.below(6) ? slipOf(word, this.random, stray) : word.slice(0, -1) + stray();
        if (!this.counts.has(slip)) this.rewrite({ kind: "spelling" }, [`<${word}>`, slip], 1);
      }
    }
    return [...this.changes.values()];
  }

  /** Those of `keys` that one word of the text renders, with that word, in random order. */
  private renderings(keys: readonly string[]): { key: string; word: string }[] {
    const found = keys.flatMap((key) => {
      const lines = this.englishLines.get(key) ?? [];
      const shared = countsOf(lines.flatMap(({ line }) => this.words[line]));
      const dice = (word: string): number =>
        (2 * (shared.get(word) ?? 0)) / (lines.length + (this.counts.get(word) ?? 0));
      const [word] = [...shared.keys()].sort((a, b) => dice(b) - dice(a));
      return word && dice(word) >= LEAST_DICE ? { key, word } : [];
    });
    return this.random.shuffle(found);
  }

  /** Puts the rendering of one key in the place of another's. */
  private exchange(kind: Change["kind"], keys: readonly string[], count: number): void {
    const renderings = this.renderings(keys);
    for (let turn = 0, left = count; left > 0 && turn < count; turn++) {
      const { key, word } = renderings[turn % renderings.length];
      const others = renderings.filter((other) => other.word !== word);
      const by = others[this.random.below(others.length)].word;
      left -= this.rewrite({ kind, lost: key }, [`<${word}>`, by], Math.min(left, REPEATS[turn % REPEATS.length]));
    }
  }

  private drop(kind: Change["kind"], keys: readonly string[], count: number): void {
    for (const { key, word } of this.renderings(keys).slice(0, count)) {
      this.rewrite({ kind, lost: key }, [` ${word}>`, ""], 1);
    }
  }

  /** Gives how many verses were changed. */
  private rewrite(change: Omit<Change, "line" | "at">, [source, replacement]: Rewrite, count: number): number {
    const pattern = patternOf(source);
    const free = [...this.verses.keys()].filter(
      (line) => this.verses[line] && !this.changes.has(line) && pattern.test(this.verses[line]),
    );
    const lines = this.random.shuffle(free).slice(0, count);
    for (const line of lines) {
      this.changes.set(line, { ...change, line, at: this.verses[line].search(pattern) });
      this.verses[line] = this.verses[line].replace(pattern, replacement);
    }
    return lines.length;
  }
}
