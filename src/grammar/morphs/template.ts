/**
 * A *template* is a row of slots at one edge of a word. Each slot holds one affix or none, whatever the others hold,
 * so `a-li-`, `wa-li-` and `a-ta-` are cheaper as two slots than as one.
 */
import { between, LONGEST_RUN, PREFIXES, type RunModel } from "./runs.js";

export const SLOTS = 5;
export const DEPTHS = LONGEST_RUN + 1;

/** Plain data. */
export interface TemplateData {
  edge: number;
  /** The first is "", for an empty slot. */
  forms: string[];
  /** [forms, SLOTS] The chance that a slot holds a form. Slots are numbered from the word's edge inward. */
  chances: Float32Array;
}

export interface SlotFiller {
  form: string;
  slot: number;
}

export class Template implements RunModel {
  private readonly ids: Map<string, number>;
  private readonly longest: number;
  /** [DEPTHS, SLOTS + 1] The chance of the best way to reach a depth with so many slots, and the depth before that. */
  private readonly best = new Float64Array(DEPTHS * (SLOTS + 1));
  private readonly previous = new Int32Array(DEPTHS * (SLOTS + 1));
  private readonly splits = new Map<string, SlotFiller[] | undefined>();

  constructor(readonly data: TemplateData) {
    this.ids = new Map(data.forms.map((form, id) => [form, id]));
    this.longest = data.forms.reduce((most, form) => Math.max(most, form.length), 0);
  }

  chancesAlong(word: string, into: Float64Array): void {
    this.search(word);
    for (let depth = 0; depth < DEPTHS; depth++) into[depth] = this.best[depth * (SLOTS + 1) + SLOTS];
  }

  /** The likeliest affixes of a run, from the word's edge inward, or nothing if the template cannot spell it. */
  split(run: string): SlotFiller[] | undefined {
    if (!this.splits.has(run)) this.splits.set(run, this.traced(run));
    return this.splits.get(run);
  }

  /** The slots of a run's affixes, which are given from the word's edge inward. */
  slotsOf(affixes: readonly string[]): number[] {
    const run = (this.data.edge === PREFIXES ? affixes : affixes.toReversed()).join("");
    const fillers = run.length <= LONGEST_RUN ? this.split(run) : undefined;
    // A person's cut may differ from the template's, and then each of its affixes goes where it is commonest.
    return affixes.map((form, place) =>
      fillers?.[place]?.form === form ? fillers[place].slot : this.commonestSlot(form),
    );
  }

  /** A form that the template lacks is put next to the stem. */
  private commonestSlot(form: string): number {
    const id = this.ids.get(form);
    if (id === undefined) return SLOTS - 1;
    const chances = this.data.chances.subarray(id * SLOTS, (id + 1) * SLOTS);
    return chances.indexOf(Math.max(...chances));
  }

  private traced(run: string): SlotFiller[] | undefined {
    this.search(run);
    if (!this.best[run.length * (SLOTS + 1) + SLOTS]) return undefined;
    const fillers: SlotFiller[] = [];
    for (let slot = SLOTS - 1, depth = run.length; slot >= 0; slot--) {
      const from = this.previous[depth * (SLOTS + 1) + slot + 1];
      if (from < depth) fillers.unshift({ form: between(run, this.data.edge, from, depth), slot });
      depth = from;
    }
    return fillers;
  }

  /** Viterbi's algorithm, for every depth at once. */
  private search(word: string): void {
    const deepest = Math.min(LONGEST_RUN, word.length);
    this.best.fill(0)[0] = 1;
    for (let from = 0; from <= deepest; from++) {
      if (!this.step(from, from, 0)) continue;
      for (let to = from + 1; to <= Math.min(deepest, from + this.longest); to++) {
        const id = this.ids.get(between(word, this.data.edge, from, to));
        if (id !== undefined) this.step(from, to, id);
      }
    }
  }

  /** Tries a form in each slot, and says whether `from` could be reached with a slot to spare. */
  private step(from: number, to: number, id: number): boolean {
    const { best, previous } = this;
    let isReached = false;
    for (let slot = 0; slot < SLOTS; slot++) {
      const before = best[from * (SLOTS + 1) + slot];
      if (!before) continue;
      isReached = true;
      const chance = before * this.data.chances[id * SLOTS + slot];
      const cell = to * (SLOTS + 1) + slot + 1;
      if (chance <= best[cell]) continue;
      best[cell] = chance;
      previous[cell] = from;
    }
    return isReached;
  }
}
