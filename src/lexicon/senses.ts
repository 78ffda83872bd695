/** Divides and joins the senses of a lexeme. Tokens, counts and examples follow the glosses. */
import type { NamedGloss } from "./lemmas.js";
import { commonestFirst, type Form, type Lexeme, ranked, type Sense, totalCount, type Use } from "./model.js";
import { examplesAmong, type Regrouping } from "./regroup.js";

/** Tells whether a gloss is one of `glosses`, in any inflection. */
export function glossFinder(
  glosses: readonly NamedGloss[],
  { lemmas }: Pick<Regrouping, "lemmas">,
): (gloss: NamedGloss) => boolean {
  const keys = new Set(glosses.flatMap((gloss) => lemmas.keysOf(gloss)));
  return (gloss) => keys.has(lemmas.keyOf(gloss));
}

/** The sense that has an id or, failing that, a gloss. */
export function senseNamed(
  { senses }: Pick<Lexeme, "senses">,
  name: NamedGloss & { id: string },
  how: Pick<Regrouping, "lemmas">,
): Sense | undefined {
  return (
    senses.find(({ id }) => id === name.id) ?? senses.find(({ glosses }) => glosses.some(glossFinder([name], how)))
  );
}

/** The forms that have any of these uses, with no others. */
export function formsUsed(forms: readonly Form[], isWanted: (use: Use) => boolean): Form[] {
  return forms.flatMap((form) => {
    const uses = form.uses.filter(isWanted);
    return uses.length ? { ...form, uses, count: totalCount(uses) } : [];
  });
}

/** `lexeme` as two: with only the senses `parted` and their tokens, and with all the rest. */
export function partedBySense(lexeme: Lexeme, parted: readonly Sense[], how: Regrouping): [part: Lexeme, rest: Lexeme] {
  const isParted = (use: Use): boolean => parted.some(({ id }) => id === use.sense);
  const kept = lexeme.senses.filter((sense) => !parted.includes(sense));
  const half = (senses: readonly Sense[], others: readonly Sense[], all: readonly Form[]): Lexeme => {
    const isOthers = glossFinder(
      others.flatMap(({ glosses }) => glosses),
      how,
    );
    const forms = all
      .map((form) => ({ ...form, glosses: form.glosses.filter((gloss) => !isOthers(gloss)) }))
      .sort(commonestFirst);
    const examples = examplesAmong([...lexeme.examples, ...senses.flatMap((sense) => sense.examples)], forms, how);
    const glosses = lexeme.glosses.filter((gloss) => !isOthers(gloss));
    return { ...lexeme, senses: [...senses], forms, glosses, examples, count: totalCount(forms) };
  };
  const unused = lexeme.forms.filter(({ uses }) => !uses.length);
  return [
    half(parted, kept, formsUsed(lexeme.forms, isParted)),
    half(kept, parted, [...formsUsed(lexeme.forms, (use) => !isParted(use)), ...unused]),
  ];
}

/**
 * `lexeme` with the glosses that `isMoved` picks in the sense `id`, which is made if need be.
 * The tokens of a form go along if their own best gloss does.
 */
export function withGlossesIn(
  lexeme: Lexeme,
  id: string,
  isMoved: (gloss: NamedGloss) => boolean,
  how: Regrouping,
): Lexeme {
  const sources = lexeme.senses.filter((sense) => sense.id !== id && sense.glosses.some(isMoved));
  if (!sources.length) return lexeme;
  const goesAlong = (form: Form, use: Use): boolean => {
    const source = sources.find((sense) => sense.id === use.sense);
    return !!source && isMoved(form.glosses.find(glossFinder(source.glosses, how)) ?? source.glosses[0]);
  };
  const forms = lexeme.forms.map((form) => ({
    ...form,
    uses: form.uses.map((use) => (goesAlong(form, use) ? { ...use, sense: id } : use)),
  }));
  const recounted = (sense: Sense): Sense => {
    const used = formsUsed(forms, (use) => use.sense === sense.id);
    return { ...sense, count: totalCount(used), examples: examplesAmong(sense.examples, used, how) };
  };
  const known = lexeme.senses.find((sense) => sense.id === id);
  const target = recounted({
    id,
    count: 0,
    glosses: ranked(
      [...(known?.glosses ?? []), ...sources.flatMap(({ glosses }) => glosses.filter(isMoved))],
      how.languages,
    ),
    examples: [...(known?.examples ?? []), ...sources.flatMap(({ examples }) => examples)],
  });
  const senses = lexeme.senses.flatMap((sense): Sense[] => {
    if (sense === known) return [target];
    if (!sources.includes(sense)) return [sense];
    const glosses = sense.glosses.filter((gloss) => !isMoved(gloss));
    return [
      ...(glosses.length ? [recounted({ ...sense, glosses })] : []),
      ...(!known && sense === sources[0] ? [target] : []),
    ];
  });
  return { ...lexeme, forms, senses };
}
