/** The analysed text as CoNLL-U: a sentence for each passage, with lemmas, classes, features and glosses but no trees. */
import { type Features, NONE } from "../../lexicon/categories.js";
import { leipzigLines } from "../../lexicon/leipzig.js";
import type { Verse } from "../../lexicon/verse.js";
import type { AnalysedToken, Analyser } from "../../review/analyser.js";
import { typedLines } from "../../review/typed-analysis.js";
import { parseReference } from "../../scripture/reference.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import { isSelected, type Selection } from "../articles.js";

export interface AnalysedText extends Selection {
  verses: Iterable<Verse>;
  tokenizer: Tokenizer;
  analyser: Analyser;
}

/** In the alphabetical order that Universal Dependencies asks for. */
function formatFeatures(features: Features): string {
  return Object.keys(features)
    .filter((name) => features[name] !== NONE)
    .sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1))
    .map((name) => `${name}=${features[name]}`)
    .join("|");
}

/** A bar would end the value, and a tab the column. */
function attribute(name: string, value: string | false | undefined): string[] {
  return value ? [`${name}=${value.replaceAll("|", "\\p").replace(/\s+/g, " ")}`] : [];
}

/** The columns LEMMA, UPOS and FEATS, and the attributes of MISC. */
function analysisOf(token: AnalysedToken, selection: Selection): { columns: string[]; misc: string[] } {
  const { entry, form, wordClass, given, length } = token;
  const gloss = token.gloss && isSelected(token.gloss, selection) ? token.gloss.text : undefined;
  if (selection.reviewed && !given) return { columns: [], misc: attribute("Gloss", gloss) };
  const { morphs, glosses } = given ? typedLines(given) : leipzigLines(form, gloss ?? "?", wordClass);
  const isCut = given !== undefined || form.morphs.length > 1;
  const lemma = token.match === "guess" ? undefined : entry?.headword;
  return {
    // The machine's features belong to its own cut, which a typed analysis replaces.
    columns: [lemma ?? "", wordClass ?? "", given ? "" : formatFeatures(form.features)],
    misc: [
      ...attribute("Gloss", gloss),
      ...attribute("MGloss", isCut && glosses),
      ...attribute("MSeg", isCut && morphs),
      ...attribute("Words", length > 1 && `${length}`),
    ],
  };
}

function sentenceOf(verse: Verse, source: AnalysedText): string {
  const { label, text, speaker } = verse;
  const analysed = new Map(source.analyser.analysedTokens(verse).map((token) => [token.start, token]));
  const rows = source.tokenizer.tokens(text).map(({ start, end, isWord }, at, all) => {
    const token = analysed.get(start);
    const { columns, misc } = token ? analysisOf(token, source) : { columns: ["", isWord ? "" : "PUNCT"], misc: [] };
    const [lemma, tag, features] = columns;
    const last = [...misc, ...attribute("SpaceAfter", all[at + 1]?.start === end && "No")].join("|");
    const cells = [at + 1, text.slice(start, end), lemma, tag, "", features, "", "", "", last];
    return cells.map((cell) => cell || "_").join("\t");
  });
  if (!rows.length) return "";
  const translations = new Map(verse.translations.toReversed().map((one) => [one.language, one.text]));
  const comments = [
    `sent_id = ${label.replaceAll(" ", "_")}`,
    ...(parseReference(label) ? [`ref = ${label}`] : []),
    ...(speaker ? [`speaker = ${speaker}`] : []),
    `text = ${text}`,
    ...[...translations].reverse().map(([language, translation]) => `text_${language} = ${translation}`),
  ];
  return `${[...comments.map((comment) => `# ${comment}`), ...rows].join("\n")}\n\n`;
}

export function* formatConllu(source: AnalysedText): Generator<string> {
  for (const verse of source.verses) yield sentenceOf(verse, source);
}
