/** ELAN's annotation files. The passages of all speakers come in the order of their times. */
import type { Source, TextContent } from "../formats/reading.js";
import { Omissions } from "../omissions.js";
import { analysisOf, known, spelledOut } from "./analysis.js";
import { addTranslation, contentOf, type Passage } from "./assemble.js";
import { commonName, proposeRoles, speakerOf, type Voice } from "./elan-roles.js";
import { type Annotation, type ElanTier, familyOf, parseElan } from "./elan-tree.js";
import { wordsOfBundle } from "./lines.js";
import type { CarriedTranslation, Role, TranscribedWord } from "./passage.js";

type Roles = ReadonlyMap<ElanTier, Role>;

const joined = (annotations: readonly Annotation[]): string =>
  annotations.flatMap(({ value }) => value || []).join(" ");

/** The language that a tier declares, or that ends a name from FLEx such as `phrase-gls-fr`. */
function languageOf({ id, language }: ElanTier): string | undefined {
  return (language !== "und" && language) || /-(?:gls|txt)-([a-z]{2,3}(?:-[\w-]+)?)(?:@|$)/.exec(id)?.[1];
}

/** A word whose morphs and glosses hang from it. Glosses may hang from the morphs, or stand beside them. */
function wordAt(word: Annotation, roles: Roles): TranscribedWord {
  const under = (annotation: Annotation, role: Role): Annotation[] =>
    familyOf(annotation).filter(({ tier }) => roles.get(tier) === role);
  const morphs = under(word, "morphs").filter(({ value }) => value);
  const ofMorphs = new Set(morphs.flatMap(familyOf));
  const [glosses, classes] = (["glosses", "classes"] as const).map((role) =>
    under(word, role).filter((one) => !ofMorphs.has(one)),
  );
  const labelOf = (at: number, role: Role, beside: readonly Annotation[]): string =>
    under(morphs[at], role)[0]?.value ?? (beside.length === morphs.length ? beside[at].value : "");
  const analysis = analysisOf(
    morphs.map(({ value }, at) => ({
      text: value,
      gloss: labelOf(at, "glosses", glosses),
      wordClass: labelOf(at, "classes", classes),
    })),
  );
  return {
    text: word.value,
    ...analysis,
    gloss: analysis.gloss ?? (glosses.length === 1 ? known(glosses[0].value) : undefined),
    wordGloss: known(joined(under(word, "word-glosses"))),
    wordClass: (classes.length === 1 && known(classes[0].value)) || analysis.wordClass,
    id: word.id,
    line: word.line,
  };
}

function timesOf(annotation?: Annotation): Passage["times"] {
  if (!annotation) return undefined;
  return annotation.times
    ? [Math.round(annotation.times[0]), Math.round(annotation.times[1])]
    : timesOf(annotation.parent);
}

function passageOf({ head, found }: Voice["passages"][number], roles: Roles, omitted: Omissions): Passage {
  const of = (role: Role): Annotation[] => [...found].flatMap(([tier, all]) => (roles.get(tier) === role ? all : []));
  const [words, ofWords] = [of("words").filter(({ value }) => value), new Set(of("words").flatMap(familyOf))];
  const text = joined(of("text")) || spelledOut(words.map(({ value }) => value));
  const passage: Passage = { text, label: joined(of("label")), times: timesOf(head), id: head.id, line: head.line };
  passage.speaker = joined(of("speaker")) || speakerOf(head.tier) || undefined;
  // An analysis may also be typed as whole lines, one under the other.
  const [morphs, glosses, wordGlosses, classes] = (["morphs", "glosses", "word-glosses", "classes"] as const).map(
    (role) => {
      const loose = of(role).filter((one) => !ofWords.has(one));
      return loose.map(({ value }) => (loose.length > 1 ? value.replaceAll(" ", ".") || "***" : value)).join(" ");
    },
  );
  if (morphs || glosses || wordGlosses || classes) {
    const bundle = { words: joined(words) || text, morphs, glosses, "word-glosses": wordGlosses, classes };
    passage.words = wordsOfBundle(bundle, head.line, omitted);
  } else if (words.length) passage.words = words.map((word) => wordAt(word, roles));
  return passage;
}

/** The speakers' tiers in one language are one translation. */
function translationsOf(voices: readonly Voice[], roles: Roles): Map<ElanTier, CarriedTranslation> {
  const carried = new Map<ElanTier, CarriedTranslation>();
  for (const { passages } of voices) {
    const own = [...roles.keys()].filter(
      (tier) => roles.get(tier) === "translation" && passages.some(({ found }) => found.has(tier)),
    );
    for (const tier of own.filter((one) => !carried.has(one))) {
      const [name, language] = [commonName(tier), languageOf(tier)];
      const free = [...carried.values()].filter((one) => !own.some((other) => carried.get(other) === one));
      const isLone = own.length === 1 && new Set(free).size === 1 && free[0].language === language;
      const isTaken = [...carried.values()].some((one) => one.name === name);
      carried.set(
        tier,
        free.find((one) => one.name === name || isLone) ?? { name: isTaken ? tier.id : name, language },
      );
    }
  }
  return carried;
}

export function readElan(xml: string, source: Source): TextContent {
  const tiers = parseElan(xml, source.file);
  const { voices, roles } = proposeRoles(tiers, source);
  const carried = translationsOf(voices, roles);
  const omitted = new Omissions();
  const passages = voices.flatMap((voice) =>
    voice.passages.map((one) => {
      const passage = passageOf(one, roles, omitted);
      if (voices.length > 1) passage.speaker ??= voice.head.id;
      for (const [tier, { name }] of carried) addTranslation(passage, name, joined(one.found.get(tier) ?? []));
      return passage;
    }),
  );
  passages.sort((a, b) => (a.times?.[0] ?? 0) - (b.times?.[0] ?? 0));
  const placed = new Set(voices.flatMap((voice) => voice.passages.flatMap(({ found }) => [...found.values()].flat())));
  const filled = tiers.flatMap((tier) => {
    const annotations = tier.annotations.filter(({ value }) => value);
    const role = roles.get(tier) ?? "none";
    for (const { value, line } of role === "none" ? [] : annotations.filter((one) => !placed.has(one))) {
      omitted.add(`these annotations of ${tier.id} belong to no passage, and are left out`, value, line);
    }
    return annotations.length ? { name: tier.id, role, parent: tier.parent?.id, sample: annotations[0].value } : [];
  });
  const reading = contentOf(
    passages,
    [...new Set(carried.values())],
    { format: "elan", tiers: filled },
    omitted,
    source,
  );
  const spoken = tiers.filter((tier) => roles.get(tier) === "text" || roles.get(tier) === "words");
  return { ...reading, language: spoken.map(languageOf).find(Boolean) };
}
