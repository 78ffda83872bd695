/** Counts of what follows a context, smoothed as Witten and Bell (1991) do. */
export class SmoothedCounts<Event> {
  readonly counts = new Map<Event, number>();
  total = 0;

  add(event: Event, count = 1): void {
    this.counts.set(event, (this.counts.get(event) ?? 0) + count);
    this.total += count;
  }

  countOf(event: Event): number {
    return this.counts.get(event) ?? 0;
  }

  /** `backOff` is the event's chance in a wider context. */
  chance(event: Event, backOff: number): number {
    const novelty = 2 * this.counts.size;
    return this.total ? (this.countOf(event) + novelty * backOff) / (this.total + novelty) : backOff;
  }

  commonest(): Event | undefined {
    let [best, most]: [Event | undefined, number] = [undefined, 0];
    for (const [event, count] of this.counts) if (count > most) [best, most] = [event, count];
    return best;
  }
}

/** A map that makes the value of a key when it is first wanted. */
export class Table<Key, Value> extends Map<Key, Value> {
  constructor(private readonly make: (key: Key) => Value) {
    super();
  }

  at(key: Key): Value {
    const known = this.get(key);
    if (known !== undefined) return known;
    const value = this.make(key);
    this.set(key, value);
    return value;
  }
}

export const tallies = <Key, Event>(): Table<Key, SmoothedCounts<Event>> => new Table(() => new SmoothedCounts());
export const lists = <Key, Value>(): Table<Key, Value[]> => new Table(() => []);
