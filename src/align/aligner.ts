import { allocate, memory, onHeap, record, withHeap } from "../compute/heap.js";
import { loadKernels } from "../compute/kernels.js";
import { type RunOptions, report, seedOf, threadsOf } from "../core/run.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import type { Alignment } from "./alignment.js";
import { BUCKET_WORDS, CERTAIN, FERTILITIES, JUMPS, KINDS, LEVELS, LIKENESSES } from "./shape.js";

type Ref = Uint32Array;
interface AlignKernels {
  seedTable(
    task: number,
    thread: number,
    tasks: number,
    model: Ref,
    corpus: Ref,
    concordance: Ref,
    levels: Int32Array,
  ): void;
  alignLines(
    task: number,
    thread: number,
    size: number,
    model: Ref,
    corpus: Ref,
    pairs: Ref,
    stage: number,
    seed: number,
  ): void;
  countLinks(task: number, thread: number, model: Ref, corpus: Ref, pairs: Ref): void;
}
const kernels = loadKernels<AlignKernels>("align");

export const T = new Float32Array(memory.buffer, 1024, 128);
T.set([0, 0.5, 6, 6, 6, 0.1, 2, 3, 0.3, 0.3, 1, 0.5, 1, 3, 0.5, 0.04, 1, 2, 1, 0.3, 1, 0.5]);
T.set([2, 5, 0, 5, 3, 5, 8, 1, 1, 0.5, 0.5, 10], 64);
T.set([0.02, 0.3, 0.5, 2, 1, 0, 8, 1], 22);
T.set([1, 0.001], 76);
for (const [k, v] of [
  [20, 0],
  [73, 0.8],
  [9, 0.1],
  [64, 3],
  [13, 1.5],
  [5, 0.3],
  [65, 2],
  [66, 2],
  [26, 2],
  [10, 0.5],
  [17, 0],
])
  T[k] = v;
export const hooks: { stems?: (words: string[], counts: Int32Array) => string[][]; raw?: unknown } = {};

const fold = (word: string): string =>
  word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

function describe(text: IndexedText) {
  const n = text.words.length;
  const folded = text.words.map(fold);
  const levels = hooks.stems?.(folded, text.counts) ?? [
    folded.map((w) => w.slice(0, T[67])),
    folded.map((w) => w.slice(0, T[68])),
  ];
  const keys = allocate(Int32Array, n * LEVELS);
  const levelStarts = allocate(Int32Array, LEVELS + 1);
  let next = 0;
  [text.words, ...levels].forEach((names, level) => {
    const ids = new Map<string, number>();
    names.forEach((name, word) => {
      if (!ids.has(name)) ids.set(name, next++);
      keys[word * LEVELS + level] = ids.get(name) as number;
    });
    levelStarts[level + 1] = next;
  });
  const occurrences = allocate(Float32Array, next);
  const kinds = allocate(Int32Array, n);
  const classes = allocate(Int32Array, n);
  const spellings = allocate(Uint32Array, n * 4);
  const classKinds = [0, ...Array.from({ length: KINDS }, (_, k) => k)];
  const kindTokens = new Float32Array(KINDS);
  for (let word = 0; word < n; word++) {
    for (let level = 0; level < LEVELS; level++) occurrences[keys[word * LEVELS + level]] += text.counts[word];
  }
  for (let word = 0; word < n; word++) {
    const count = text.counts[word];
    const stemCount = Math.sqrt(count * occurrences[keys[word * LEVELS + 1]]);
    kinds[word] = /[\p{L}\p{N}]/u.test(folded[word])
      ? Math.min(KINDS - 2, Math.floor(Math.log2(text.tokens.length / stemCount) * 0.8))
      : KINDS - 1;
    kindTokens[kinds[word]] += count;
    classes[word] = count >= T[70] ? classKinds.push(kinds[word]) - 1 : 1 + kinds[word];
    let previous = 0;
    for (let at = 0; at <= folded[word].length; at++) {
      const letter = at < folded[word].length ? folded[word].charCodeAt(at) : 0;
      const bit = Math.imul(Math.imul(previous, 0x85ebca6b) + letter, 0x9e3779b1) >>> 25;
      spellings[4 * word + (bit >> 5)] |= 1 << (bit & 31);
      previous = letter;
    }
  }
  const language = {
    tokenCount: text.tokens.length,
    occurrences,
    linked: allocate(Float32Array, next),
    variety: allocate(Float32Array, next),
    unlinked: allocate(Float32Array, next),
    unlinkedRates: allocate(Float32Array, KINDS),
    jumps: allocate(Float32Array, classKinds.length * JUMPS),
    fertilities: allocate(Float32Array, classKinds.length * FERTILITIES),
  };
  const arrays = { tokens: onHeap(text.tokens), starts: onHeap(text.starts), keys, kinds, classes, spellings };
  return { text, arrays, language, levelStarts, keyCount: next, classKinds, kindTokens };
}

function smooth(table: Float32Array, width: number, classKinds: number[], weight: number): void {
  const all = new Float32Array(width).fill(1);
  const byKind = new Float32Array(KINDS * width);
  classKinds.forEach((kind, row) => {
    for (let c = 0; c < width && row; c++) {
      all[c] += table[row * width + c];
      byKind[kind * width + c] += table[row * width + c];
    }
  });
  const mix = (rows: Float32Array, row: number, prior: Float32Array, at: number, w: number): void => {
    let total = w;
    for (let c = 0; c < width; c++) total += rows[row * width + c];
    for (let c = 0; c < width; c++) rows[row * width + c] = (rows[row * width + c] + w * prior[at * width + c]) / total;
  };
  mix(all, 0, all, 0, 0);
  for (let kind = 0; kind < KINDS; kind++) mix(byKind, kind, all, 0, 100);
  classKinds.forEach((kind, row) => {
    mix(table, row, byKind, kind, weight);
  });
}

export function align(source: IndexedText, target: IndexedText, options: RunOptions = {}): Alignment {
  return withHeap(() => {
    const threads = threadsOf(options);
    const lines = lineCount(source);
    const [s, t] = [describe(source), describe(target)];
    const rows = allocate(Int32Array, s.keyCount + 1);
    for (let key = 0; key < s.keyCount; key++)
      rows[key + 1] = rows[key] + Math.min(65535, Math.ceil(T[71] * 1.5 * s.language.occurrences[key] ** 0.7));
    const table = allocate(Int32Array, rows[s.keyCount] * BUCKET_WORDS);
    const kindRatios = allocate(Float32Array, KINDS * KINDS).fill(1);
    const likenessRatios = allocate(Float32Array, LIKENESSES).map((_, k) => 1 + 50 * (k / LIKENESSES) ** 4);
    const likenessTable = onHeap(likenessRatios.slice());
    const model = record({
      source: record(s.language),
      target: record(t.language),
      rows,
      table,
      kindRatios,
      likenessTable,
    });
    const linkStarts = allocate(Int32Array, lines + 1);
    let longest = 0;
    for (let line = 0; line < lines; line++) {
      const [a, b] = [source.starts[line + 1] - source.starts[line], target.starts[line + 1] - target.starts[line]];
      const ok = a && b && a <= 1024 && b <= 1024;
      if (ok) longest = Math.max(longest, a, b);
      linkStarts[line + 1] = linkStarts[line] + (ok ? Math.ceil(1.5 * T[72] * (a + b)) : 0);
    }
    const linkCounts = allocate(Int32Array, lines);
    const links = allocate(Uint16Array, 4 * linkStarts[lines]);
    const scores = allocate(Float32Array, 2 * lines);
    const corpus = record({
      source: record(s.arrays),
      target: record(t.arrays),
      lines,
      linkStarts,
      linkCounts,
      links,
      scores,
    });
    const room = ((longest + 5) & ~3) + 16;
    const f = (size: number): Float32Array => allocate(Float32Array, size * room);
    const newLine = (): Ref =>
      record({
        length: 0,
        room,
        keys: f(LEVELS),
        hashes: f(LEVELS),
        rarity: f(LEVELS),
        backOff: f(LEVELS),
        scale: f(LEVELS),
        kinds: f(1),
        classes: f(1),
        spellings: f(4),
        spellingSizes: f(1),
        ownLinks: f(1),
        ownChoice: f(1),
        none: f(1),
        rate: f(1),
        emissions: f(room),
        posteriors: f(room),
        jumps: f(JUMPS),
        choices: f(1),
        fertilities: f(1),
        candidateStarts: f(1),
        candidates: f(room),
        tallies: f(room),
      });
    const pairs = record(
      Object.fromEntries(
        Array.from({ length: threads }, (_, n) => [
          n,
          record({ source: newLine(), target: newLine(), cells: f(room), moreCells: f(room), rows: f(4), random: 0 }),
        ]),
      ),
    );

    const starts = allocate(Int32Array, s.keyCount + 1);
    for (let key = 0; key < s.keyCount; key++) starts[key + 1] = starts[key] + s.language.occurrences[key];
    withHeap(() => {
      const entries = allocate(Int32Array, starts[s.keyCount]);
      const next = starts.slice();
      for (let line = 0; line < lines; line++) {
        for (let at = source.starts[line]; at < source.starts[line + 1]; at++) {
          for (let level = 0; level < LEVELS; level++)
            entries[next[s.arrays.keys[source.tokens[at] * LEVELS + level]]++] = line;
        }
      }
      const concordance = record({
        starts,
        entries,
        count: t.keyCount + 1,
        scratch: allocate(Int32Array, 3 * threads * (t.keyCount + 1)),
      });
      kernels.spread(16, threads).seedTable(16, model, corpus, concordance, s.levelStarts);
    });
    for (let key = 0; key < t.keyCount; key++) t.language.linked[key] = t.language.occurrences[key] * T[21];
    for (const side of [s, t]) {
      side.language.unlinkedRates.fill(0.3);
      side.language.occurrences.forEach((count, key) => {
        side.language.unlinked[key] = 0.3 * count;
      });
    }
    const chance = new Float32Array(LIKENESSES).fill(1);
    const pop = (x: number): number => {
      let c = 0;
      for (; x; x &= x - 1) c++;
      return c;
    };
    for (let n = 0; n < 20000 && source.tokens.length && target.tokens.length; n++) {
      const a = source.tokens[(n * 7919) % source.tokens.length],
        b = target.tokens[(n * 104729) % target.tokens.length];
      let shared = 0,
        sizes = 3;
      for (let k = 0; k < 4; k++) {
        const x = s.arrays.spellings[4 * a + k],
          y = t.arrays.spellings[4 * b + k];
        shared += pop(x & y);
        sizes += pop(x) + pop(y);
      }
      chance[Math.floor((2 * LIKENESSES * shared) / sizes)]++;
    }

    const stages = [1, 2, 3].flatMap((stage) => Array<number>(T[63 + stage]).fill(stage));
    stages.forEach((stage, pass) => {
      report(options, "Aligning", pass / stages.length);
      kernels
        .spread(Math.ceil(lines / 64), threads)
        .alignLines(64, model, corpus, pairs, stage, seedOf(options) + pass);
      if (pass === stages.length - 1) return;
      for (const array of [table, kindRatios, likenessTable]) array.fill(0);
      for (const { language } of [s, t])
        for (const array of [
          language.linked,
          language.variety,
          language.unlinked,
          language.jumps,
          language.fertilities,
        ])
          array.fill(0);
      kernels.spread(LEVELS + 3, threads).countLinks(model, corpus, pairs);
      const total = kindRatios.reduce((a, b) => a + b, 1);
      for (let a = 0; a < KINDS; a++)
        for (let b = 0; b < KINDS; b++) {
          kindRatios[a * KINDS + b] =
            ((kindRatios[a * KINDS + b] + 1) /
              (1 + (total * s.kindTokens[a] * t.kindTokens[b]) / source.tokens.length / target.tokens.length)) **
            T[73];
        }
      for (let k = 0; k < LIKENESSES; k++)
        likenessTable[k] = Math.max(
          k ? likenessTable[k - 1] : 0,
          ((likenessTable[k] + 1) / ((total * chance[k]) / 20000 + 1)) ** T[74],
        );
      for (const side of [s, t]) {
        const { language } = side;
        language.unlinkedRates.fill(0.3);
        side.arrays.kinds.forEach((kind, word) => {
          language.unlinkedRates[kind] += language.unlinked[word];
        });
        for (let kind = 0; kind < KINDS; kind++) language.unlinkedRates[kind] /= side.kindTokens[kind] + 1;
        smooth(language.jumps, JUMPS, side.classKinds, T[69]);
        smooth(language.fertilities, FERTILITIES, side.classKinds, T[75]);
        const fert = language.fertilities;
        for (let at = 0; at < fert.length; at++)
          fert[at] =
            at % FERTILITIES === FERTILITIES - 1 ? 0.01 : ((fert[at + 1] + T[77]) / (fert[at] + T[77])) ** T[76];
      }
    });

    const count = linkCounts.reduce((a, b) => a + b, 0);
    const result = {
      starts: new Int32Array(lines + 1),
      source: new Uint16Array(count),
      target: new Uint16Array(count),
      posterior: new Float32Array(count),
      forward: new Float32Array(count),
      reverse: new Float32Array(count),
    };
    for (let line = 0, n = 0; line < lines; line++) {
      for (let at = 4 * linkStarts[line], end = at + 4 * linkCounts[line]; at < end; at += 4, n++) {
        result.source[n] = links[at];
        result.target[n] = links[at + 1];
        result.forward[n] = links[at + 2] / CERTAIN;
        result.reverse[n] = links[at + 3] / CERTAIN;
        result.posterior[n] = (links[at + 2] + links[at + 3]) / (2 * CERTAIN);
      }
      result.starts[line + 1] = n;
    }
    return result;
  });
}
