/** Finds the token that each decision is about, in a text whose passages may since have been moved or revised. */
import { groupedBy } from "../core/counting.js";
import { tidy } from "./decision-kind.js";
import type { TokenDecision } from "./token-decisions.js";

export interface LabelledText {
  label: string;
  text: string;
}

/** A decision with the place that its token has now, in UTF-16 units. */
export interface PlacedDecision {
  start: number;
  end: number;
  decision: TokenDecision;
}

/** A passage is a revision of another if they share more than this part of their words. */
const LEAST_SHARED = 0.5;

function startsOf(word: string, text: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) starts.push(at);
  return starts;
}

/** It is the same occurrence of its spelling if there are as many as before. Else all before it or after it must be unchanged. */
function placedIn(text: string, decision: TokenDecision): PlacedDecision[] {
  const { word, start: former, passage } = decision;
  const [before, now] = [startsOf(word, passage), startsOf(word, text)];
  const start =
    before.length === now.length
      ? now[before.indexOf(former)]
      : now.find((at) => text.slice(0, at) === passage.slice(0, former) || text.slice(at) === passage.slice(former));
  return start === undefined ? [] : [{ start, end: start + word.length, decision }];
}

/** Dice's coefficient. */
function sharedWords(one: string, other: string): number {
  const [these, those] = [one, other].map((text) => new Set(text.split(/[\s\p{P}]+/u).filter(Boolean)));
  return (2 * [...these].filter((word) => those.has(word)).length) / (these.size + those.size);
}

export class TokenPlaces {
  private readonly byText: Map<string, number[]>;
  private readonly byLabel: Map<string, number[]>;
  private readonly answers = new WeakMap<readonly TokenDecision[], Map<number, PlacedDecision[]>>();

  /** `id` is that of a pasted text. Its labels are line numbers, so a revised passage may have any. */
  constructor(
    private readonly passages: readonly LabelledText[],
    private readonly id?: string,
  ) {
    this.byText = groupedBy(passages.keys(), (line) => passages[line].text);
    this.byLabel = groupedBy(passages.keys(), (line) => passages[line].label);
  }

  /** The decisions on each passage that has any, oldest first, by its index. */
  place(decisions: readonly TokenDecision[]): Map<number, PlacedDecision[]> {
    const known = this.answers.get(decisions);
    if (known) return known;
    const own = decisions.filter(({ text }) => text === this.id);
    const decided = new Set(own.map(({ passage }) => passage));
    const placed = new Map<number, PlacedDecision[]>();
    for (const decision of own) {
      const line = this.lineOf(decision, decided);
      if (line === undefined) continue;
      placed.set(line, [...(placed.get(line) ?? []), ...placedIn(this.passages[line].text, decision)]);
    }
    this.answers.set(decisions, placed);
    return placed;
  }

  /** Of the passage that has these words under this label. */
  indexOf(text: string, label?: string): number | undefined {
    return this.byText.get(text)?.find((line) => this.passages[line].label === label);
  }

  private lineOf({ label, passage, word }: TokenDecision, decided: ReadonlySet<string>): number | undefined {
    const { passages } = this;
    const same = this.byText.get(passage);
    if (same) return this.indexOf(passage, label) ?? same[0];
    const lines = this.id === undefined ? (this.byLabel.get(label) ?? []) : [...passages.keys()];
    const revisions = lines
      .filter((line) => passages[line].text.includes(word))
      .map((line) => ({ line, shared: sharedWords(passage, passages[line].text) }))
      .filter(({ shared }) => shared > LEAST_SHARED);
    // Elicited sentences are much alike, so one that has decisions of its own is the last resort.
    const merit = ({ line, shared }: (typeof revisions)[number]): number =>
      shared + Number(passages[line].label === label) - Number(decided.has(passages[line].text));
    return revisions.sort((a, b) => merit(b) - merit(a)).at(0)?.line;
  }
}

/** For sentences that belong to no text of the project: finds the decisions on any passage with the very same words. */
export function bySentence(decisions: readonly TokenDecision[]): (text: string) => PlacedDecision[] {
  const ofPassage = groupedBy(decisions, ({ passage }) => tidy(passage));
  return (text) => (ofPassage.size && ofPassage.get(tidy(text))?.flatMap((one) => placedIn(text, one))) || [];
}
