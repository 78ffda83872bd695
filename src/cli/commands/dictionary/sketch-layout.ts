/** A grammar sketch, laid out for a terminal. */
import { counted, formatCount } from "../../../core/wording.js";
import {
  describeOrder,
  type Paradigm,
  type SketchedAffix,
  type SketchedForm,
  slotName,
} from "../../../grammar/sketch.js";
import { LABEL_NAMES, UNKNOWN_AFFIX } from "../../../lexicon/leipzig.js";
import { withHyphens } from "../../../lexicon/model.js";
import { cellLabel } from "../../../lexicon/paradigm.js";
import { hostOfAffix } from "../../../review/grammar/affix-inventory.js";
import { wordsOfClass } from "../../../review/grammar-decisions.js";
import type { GrammarSketch, SketchedOrder } from "../../../tasks/dictionary/grammar.js";
import { GAP, table, wrapped } from "../../table.js";
import { exampleRows } from "./layout.js";

const WIDTH = 100;
const EXAMPLES = 2;
/** An affix of unknown meaning has a row of its own if this many lexemes have it. The others are only listed. */
const MANY_LEXEMES = 25;
/** In a template with no more affixes than this, all have one. */
const FEW_AFFIXES = 20;

export const HOW_TO_TAG =
  "Word classes, affix glosses and word orders are learned through a translation whose grammar Elaka can read, and this project has none. Build it again with an English translation as a further --reference or --bridge, or with a --reference in CoNLL-U. Your glosses stay in their language.";
const HOW_TO_TEACH =
  "To confirm, rename, merge or reject affixes, open Grammar in `elaka serve`. `elaka import` takes interlinear records and lists of affixes.";

function heading(title: string): string[] {
  return ["", title, "=".repeat(title.length)];
}

function orderLines(order: SketchedOrder, isShort: boolean): string[] {
  const examples = order.examples.slice(0, isShort ? EXAMPLES : undefined);
  return ["", `${describeOrder(order)}.`, ...table(examples.flatMap(exampleRows))];
}

const exampleCell = ({ morphs, glosses }: SketchedForm): string => `${morphs} ‘${glosses}’`;

function affixRow({ affix, variants = [], type, gloss, status, count, lexemes, examples }: SketchedAffix): string[] {
  return [
    [affix, ...variants.map((form) => withHyphens({ form, type }))].join(" "),
    (gloss || UNKNOWN_AFFIX) + (status === "accepted" ? " ✓" : ""),
    formatCount(count).padStart("tokens".length),
    formatCount(lexemes).padStart("lexemes".length),
    examples.slice(0, EXAMPLES).map(exampleCell).join(", "),
  ];
}

/** The affixes of one template, slot by slot from the beginning of a word. Slots are numbered outward from the stem. */
function templateLines(title: string, affixes: readonly SketchedAffix[], isShort: boolean): string[] {
  if (!affixes.length) return [];
  const sorted = affixes.toSorted((a, b) => a.slot - b.slot || b.count - a.count);
  const slots = [...new Set(sorted.map(slotName))].map((name) => sorted.filter((affix) => slotName(affix) === name));
  const names = (isWanted: (slot: number) => boolean): string[] =>
    slots.flatMap(([first]) => (isWanted(first.slot) ? slotName(first) : []));
  const template = [...names((slot) => slot < 0), "STEM", ...names((slot) => slot > 0)];
  const hasRow = ({ gloss, status, lexemes }: SketchedAffix): boolean =>
    !isShort || affixes.length <= FEW_AFFIXES || !!gloss || status === "accepted" || lexemes >= MANY_LEXEMES;
  const [header, ...rows] = table([
    ["", "gloss", "tokens", "lexemes", "examples"],
    ...sorted.filter(hasRow).map(affixRow),
  ]);
  const blocks = slots.flatMap((slot) => {
    const others = slot.filter((affix) => !hasRow(affix)).map(({ affix }) => affix);
    return [
      slotName(slot[0]).replace(/^./, (letter) => letter.toUpperCase()),
      ...rows.splice(0, slot.length - others.length),
      ...(others.length ? wrapped(`Rarer, of unknown meaning: ${others.join(" ")}`, WIDTH, GAP) : []),
    ];
  });
  return [...heading(title), ...(template.length > 1 ? [template.join(" + ")] : []), "", header, ...blocks];
}

function affixLines({ affixes, isTagged }: GrammarSketch, isShort: boolean): string[] {
  if (!affixes.length) return [...heading("Affixes"), "None was found."];
  const attested = affixes.filter(({ count }) => count);
  const ofVerbs = attested.filter((affix) => hostOfAffix(affix) === "verbs");
  const others = attested.filter((affix) => !ofVerbs.includes(affix));
  return [
    ...templateLines("Affixes of verbs", ofVerbs, isShort),
    ...templateLines(isTagged ? "Affixes of nouns and other words" : "Affixes", others, isShort),
    ...templateLines(
      "Affixes that you named, and no word has yet",
      affixes.filter(({ count }) => !count),
      isShort,
    ),
  ];
}

function paradigmLines({ wordClass, headword, gloss, forms, allForms }: Paradigm): string[] {
  const shown = forms.length < allForms ? `${forms.length} of its ${allForms}` : `its ${allForms}`;
  const rows = forms.map((form) => [cellLabel(form), form.morphs, form.glosses, formatCount(form.count).padStart(5)]);
  const title = wordClass ? `${wordsOfClass(wordClass).replace(/^./, (letter) => letter.toUpperCase())}: ` : "";
  return ["", `${title}${headword} ‘${gloss}’, in ${shown} forms, with their counts`, ...table(rows)];
}

function abbreviationLines({ affixes, paradigms }: GrammarSketch): string[] {
  const glosses = [...affixes.map(({ gloss }) => gloss), ...paradigms.flatMap(({ forms }) => forms.map(cellLabel))];
  const used = new Set(glosses.flatMap((gloss) => gloss.match(/[A-Z]+/g) ?? []));
  const named = Object.entries(LABEL_NAMES).flatMap(([label, name]) => (used.has(label) ? `${label} ${name}` : []));
  const signs = `${UNKNOWN_AFFIX} meaning not known, ✓ named by a person`;
  return [...heading("Abbreviations"), ...wrapped(`${[...named, signs].join(", ")}.`, WIDTH)];
}

/** A short sketch has fewer verses, and only names the rare affixes of unknown meaning. */
export function sketchLines(sketch: GrammarSketch, isShort: boolean): string[] {
  const { text, tokens, isTagged, orders, paradigms } = sketch;
  const source = `Learned from ${counted(tokens, "running word")} of translated text, whose order may follow its source. Only what has ✓ has been checked.`;
  const orderSection = orders.length
    ? orders.flatMap((order) => orderLines(order, isShort))
    : ["The text is too short to show any."];
  return [
    `A grammar sketch of ${text}`,
    ...wrapped(source, WIDTH),
    ...(isTagged ? [...heading("Word order"), ...orderSection] : ["", ...wrapped(HOW_TO_TAG, WIDTH)]),
    ...affixLines(sketch, isShort),
    ...(paradigms.length ? [...heading("Model paradigms"), ...paradigms.flatMap(paradigmLines)] : []),
    ...abbreviationLines(sketch),
    "",
    ...wrapped(HOW_TO_TEACH, WIDTH),
  ];
}
