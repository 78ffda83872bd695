/** Moves forms between lexemes. Senses, glosses, counts and examples follow the tokens. */
import { groupedBy } from "../core/counting.js";
import { freeGuid, senseName } from "./ids.js";
import type { Lemmas } from "./lemmas.js";
import {
  commonestFirst,
  type Form,
  type Gloss,
  KNOWN_CONFIDENCE,
  type Lexeme,
  ranked,
  type Sense,
  totalCount,
} from "./model.js";

/** A form that comes to a lexeme, and the lexeme that had it, if any did. */
export interface Arrival {
  form: Form;
  from?: Lexeme;
}

export interface Regrouping {
  lemmas: Lemmas;
  /** The project's gloss languages. */
  languages: readonly string[];
  /** The lines of the passages that have any of these forms, in order. */
  linesOf(forms: readonly Form[]): number[];
}

export const EXAMPLES = 3;
/** An entry is for people to read, so it leaves out the unlikely glosses that its forms keep. */
export const LEAST_IN_ENTRY = 0.05;

/** A few passages that have these forms, those of `best` first. */
export function examplesAmong(best: readonly number[], forms: readonly Form[], { linesOf }: Regrouping): number[] {
  const lines = linesOf(forms);
  return [...new Set([...best.filter((line) => lines.includes(line)), ...lines.slice(0, EXAMPLES)])].slice(0, EXAMPLES);
}

/** For each gloss's key, the links that `forms` have to it. */
function linksOf(forms: readonly Form[], lemmas: Lemmas): Map<string, number> {
  const links = new Map<string, number>();
  for (const gloss of forms.flatMap(({ glosses }) => glosses)) {
    links.set(lemmas.keyOf(gloss), (links.get(lemmas.keyOf(gloss)) ?? 0) + gloss.links);
  }
  return links;
}

/** The senses of `lexeme` as its forms `part` have them. A gloss that only its other forms have is left out. */
function sensesOfPart(lexeme: Lexeme, part: readonly Form[], lemmas: Lemmas): Sense[] {
  if (part.length === lexeme.forms.length) return lexeme.senses;
  const own = linksOf(part, lemmas);
  const others = linksOf(
    lexeme.forms.filter((form) => !part.includes(form)),
    lemmas,
  );
  const isLikely = new Set(
    part.flatMap(({ glosses }) =>
      glosses.filter(({ confidence }, place) => !place || confidence >= LEAST_IN_ENTRY).map((one) => lemmas.keyOf(one)),
    ),
  );
  return lexeme.senses.flatMap((sense) => {
    const glosses = sense.glosses.flatMap((gloss): Gloss[] => {
      const key = lemmas.keyOf(gloss);
      const links = own.get(key) ?? 0;
      const confidence = links || !others.get(key) ? gloss.confidence : Math.min(gloss.confidence, LEAST_IN_ENTRY);
      return isLikely.has(key) ? [{ ...gloss, links, confidence }] : [];
    });
    return glosses.length ? { ...sense, glosses } : [];
  });
}

/** What an arriving form means: its own likely glosses, grouped as the senses of its lexeme group them. */
function sensesBrought({ form, from }: Arrival, lemmas: Lemmas): Sense[] {
  const groups = new Map<Sense | Gloss, Gloss[]>();
  for (const [place, gloss] of form.glosses.entries()) {
    if (place && gloss.confidence < LEAST_IN_ENTRY) continue;
    const key = lemmas.keyOf(gloss);
    const sense = from?.senses.find(({ glosses }) => glosses.some((one) => lemmas.keyOf(one) === key));
    if (sense || !place || gloss.confidence >= KNOWN_CONFIDENCE) {
      groups.set(sense ?? gloss, [...(groups.get(sense ?? gloss) ?? []), gloss]);
    }
  }
  return Array.from(groups, ([origin, glosses]) => ({
    id: "id" in origin ? origin.id : "",
    glosses,
    count: 0,
    examples: "id" in origin ? origin.examples : [],
  }));
}

/** The senses of a lexeme, as forms arrive. Those that share a gloss become one. */
class SenseList {
  constructor(
    private readonly lexeme: string,
    readonly senses: Sense[],
    private readonly lemmas: Lemmas,
  ) {}

  /** Adds `sense`, and returns the id that it has here. It keeps its own only if it `isWhole`, leaving nothing behind. */
  add(sense: Sense, isWhole: boolean, weight: number): string {
    const { senses, lemmas } = this;
    const holderOf = (gloss: Gloss): number =>
      senses.findIndex(({ glosses }) => glosses.some((one) => lemmas.keyOf(one) === lemmas.keyOf(gloss)));
    let home = sense.glosses.map(holderOf).find((place) => place >= 0);
    if (home === undefined) {
      const isTaken = (id: string): boolean => senses.some((one) => one.id === id);
      const id = isWhole ? sense.id : freeGuid(senseName(this.lexeme, sense.glosses[0].text), isTaken);
      home = senses.push({ ...sense, id, glosses: [] }) - 1;
    }
    for (const gloss of sense.glosses) {
      const place = holderOf(gloss) < 0 ? home : holderOf(gloss);
      const same = senses[place].glosses.find((one) => lemmas.keyOf(one) === lemmas.keyOf(gloss));
      const confidence = Math.max(same?.confidence ?? 0, Math.round(1000 * weight * gloss.confidence) / 1000);
      const joined = { ...(same ?? gloss), confidence, links: gloss.links + (same?.links ?? 0) };
      senses[place] = { ...senses[place], glosses: [...senses[place].glosses.filter((one) => one !== same), joined] };
    }
    return senses[home].id;
  }
}

function withSenses(form: Form, idOf: (sense: string | undefined) => string | undefined): Form {
  return { ...form, uses: form.uses.map((use) => ({ ...use, sense: idOf(use.sense) })) };
}

/** `lexeme` with only its forms `kept`, and with the `arrivals`. */
export function regrouped(
  lexeme: Lexeme,
  kept: readonly Form[],
  arrivals: readonly Arrival[],
  how: Regrouping,
): Lexeme {
  const { lemmas, languages } = how;
  if (kept.length === lexeme.forms.length && !arrivals.length) return lexeme;
  const list = new SenseList(lexeme.id, [...sensesOfPart(lexeme, kept, lemmas)], lemmas);
  const count = totalCount(kept) + totalCount(arrivals.map(({ form }) => form));
  // A rare form that joins a common lexeme is sure of its own gloss, which is still not what the lexeme means.
  const weightOf = (tokens: number): number => (count ? Math.sqrt(tokens / count) : 1);
  const sources = [...new Set(arrivals.flatMap(({ from }) => from ?? []))];
  const merged = sources.filter((one) => arrivals.filter(({ from }) => from === one).length === one.forms.length);
  const ids = new Map(
    merged.flatMap(({ senses, count }) => senses.map((sense) => [sense.id, list.add(sense, true, weightOf(count))])),
  );
  const arrived = arrivals.map((arrival) => {
    const { form, from } = arrival;
    if (from && merged.includes(from)) return withSenses(form, (id) => ids.get(id ?? ""));
    const brought = sensesBrought(arrival, lemmas).map((one) => [one.id, list.add(one, false, weightOf(form.count))]);
    return withSenses(form, (id) => (brought.find(([former]) => former === id) ?? brought.at(0))?.[1]);
  });

  const forms = joinSpellings([...kept, ...arrived]).sort(commonestFirst);
  const isIntact = kept.length === lexeme.forms.length && merged.length === sources.length;
  const examplesOf = (best: readonly number[], holders: readonly Form[]): number[] =>
    isIntact && best.length ? best.slice(0, EXAMPLES) : examplesAmong(best, holders, how);
  const senses = list.senses.map((sense) => {
    const holders = forms.map((form) => ({ ...form, uses: form.uses.filter((use) => use.sense === sense.id) }));
    const used = holders.filter(({ uses }) => uses.length);
    const count = totalCount(used.flatMap(({ uses }) => uses));
    const examples = count ? examplesOf(sense.examples, used) : [];
    return { ...sense, glosses: ranked(sense.glosses, languages), count, examples };
  });
  return {
    ...lexeme,
    count,
    forms,
    senses: senses.sort(commonestFirst),
    glosses: ranked(
      senses.flatMap(({ glosses }) => glosses),
      languages,
    ),
    examples: count ? examplesOf([...lexeme.examples, ...sources.flatMap(({ examples }) => examples)], forms) : [],
  };
}

/** Two homographs that are merged have one form for their spelling. */
function joinSpellings(forms: readonly Form[]): Form[] {
  const joined = new Map<string, Form>();
  for (const form of forms) {
    const twin = joined.get(form.word);
    const uses = [...(twin?.uses ?? []), ...form.uses].sort(commonestFirst);
    joined.set(form.word, twin ? { ...(twin.count ? twin : form), count: twin.count + form.count, uses } : form);
  }
  return [...joined.values()];
}

/** `lexemes`, with numbers on those that share a headword: in the order of the numbers that they had, then by count. */
export function numberHomographs<One extends Pick<Lexeme, "id" | "headword" | "homograph" | "count">>(
  lexemes: readonly One[],
): One[] {
  const groups = groupedBy(lexemes, ({ headword }) => headword);
  const rank = ({ homograph }: One): number => homograph ?? Number.MAX_SAFE_INTEGER;
  const compare = (a: One, b: One): number => rank(a) - rank(b) || b.count - a.count || (a.id < b.id ? -1 : 1);
  for (const group of groups.values()) group.sort(compare);
  return lexemes.map((one) => {
    const group = groups.get(one.headword) ?? [];
    const homograph = group.length > 1 ? group.indexOf(one) + 1 : undefined;
    return homograph === one.homograph ? one : { ...one, homograph };
  });
}
