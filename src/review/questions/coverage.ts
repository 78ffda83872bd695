/**
 * Chooses the examples that teach most, by greedy coverage. Each item has traits, such as an affix or its last letters,
 * and an answer teaches about all the items that share one. It teaches less for each answer that has shown that trait.
 */

export interface Valued<Item> {
  item: Item;
  /** How many items the answer is expected to put right. */
  worth: number;
}

/**
 * After n examples of a trait, the chance of error is about 1 / (n + 2), by Laplace's rule of succession.
 * This is what one more takes off that.
 */
function gainAfter(examples: number): number {
  return 1 / ((examples + 2) * (examples + 3));
}

/** Only this many are weighed for each question: those that may be asked and come first. */
const MOST_CANDIDATES = 3000;

export class Coverage<Item> {
  private readonly ids = new Map<string, number>();
  /** [traits] How many items have each. */
  private readonly holders: number[] = [];
  private readonly candidates: { item: Item; traits: number[] }[] = [];

  /** `share` is how much of what shares a trait an answer can put right. `items` come in the order of preference. */
  constructor(
    items: Iterable<Item>,
    private readonly traitsOf: (item: Item) => string[],
    mayAsk: (item: Item) => boolean,
    private readonly share: number,
  ) {
    const { ids, holders, candidates } = this;
    for (const item of items) {
      const traits = traitsOf(item).map((trait) => ids.get(trait) ?? ids.set(trait, holders.push(0) - 1).size - 1);
      for (const trait of traits) holders[trait]++;
      if (candidates.length < MOST_CANDIDATES && mayAsk(item)) candidates.push({ item, traits });
    }
  }

  /** The open items, best first, each as if those before it had been answered too. */
  *best(answered: Iterable<Item>, isOpen: (item: Item) => boolean): Generator<Valued<Item>> {
    const { holders } = this;
    const examples = new Int32Array(holders.length);
    for (const item of answered) for (const trait of this.traitsOf(item)) examples[this.ids.get(trait) ?? -1]++;
    const worthOf = (traits: readonly number[]): number =>
      this.share * traits.reduce((sum, trait) => sum + (holders[trait] - 1) * gainAfter(examples[trait]), 0);
    // A worth only falls, so an earlier one is a bound that spares most of the sums.
    const bounds = Float64Array.from(this.candidates, () => Number.POSITIVE_INFINITY);
    for (;;) {
      let [best, most] = [-1, 0];
      for (let index = 0; index < bounds.length; index++) {
        if (bounds[index] <= most) continue;
        bounds[index] = worthOf(this.candidates[index].traits);
        if (bounds[index] <= most) continue;
        if (isOpen(this.candidates[index].item)) [best, most] = [index, bounds[index]];
        else bounds[index] = 0;
      }
      if (best < 0) return;
      const { item, traits } = this.candidates[best];
      bounds[best] = 0;
      for (const trait of traits) examples[trait]++;
      yield { item, worth: most };
    }
  }
}
