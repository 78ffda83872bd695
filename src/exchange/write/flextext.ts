/**
 * Interlinear text for FLEx, a text for each chapter. FLEx records an unmarked gloss or analysis as approved by the
 * user, so only reviewed glosses are word glosses. The machine's morphs and classes are marked as guesses, and its
 * glosses also go in the line for the literal translation.
 */
import type { XmlElement } from "../../corpus/xml.js";
import { CLASS_NAMES } from "../../lexicon/categories.js";
import { Guids } from "../../lexicon/ids.js";
import { glossesOfMorphs, leipzigLines, UNKNOWN_AFFIX } from "../../lexicon/leipzig.js";
import type { Lemmas } from "../../lexicon/lemmas.js";
import { citationOf, type Gloss, type Morph, withHyphens } from "../../lexicon/model.js";
import { cellLabel } from "../../lexicon/paradigm.js";
import type { Verse } from "../../lexicon/verse.js";
import type { AnalysedToken, Analyser } from "../../review/analyser.js";
import { typedLines, typedMorphs } from "../../review/typed-analysis.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import { isSelected, type Selection } from "../articles.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import type { Tags } from "../tags.js";

export interface InterlinearSource extends Selection {
  title: string;
  credits: string[];
  chapters: Iterable<{ label: string; verses: Verse[] }>;
  tokenizer: Tokenizer;
  lemmas: Lemmas;
  analyser: Analyser;
  /** The language of the glosses to export. */
  language: string;
}

const GUESS = "guess";

function item(type: string, lang: string, text: string, analysisStatus?: string): XmlElement {
  return element("item", { type, lang, analysisStatus }, text);
}

/** The gloss of a token in its sense. Of several that a person has accepted, the verse's translation chooses. */
function glossOf(token: AnalysedToken, verse: Verse, source: InterlinearSource): Gloss | undefined {
  const glosses = [token.gloss ?? [], token.form.glosses]
    .flat()
    .filter((gloss) => gloss.language === source.language && isSelected(gloss, source));
  const accepted = glosses.filter(({ status }) => status === "accepted");
  if (new Set(accepted.map(({ text }) => text)).size < 2) return glosses.at(0);
  const translation = verse.translations.at(0);
  const links = translation?.links.filter(
    (link) => link.source >= token.first && link.source < token.first + token.length,
  );
  const linked = links?.map(({ target }) => translation?.tokens[target].word).join(" ") ?? "";
  const shown = accepted.find(({ text, language }) => source.lemmas.mentions(linked, text, language));
  // A person accepted each of them for the word, but nobody chose one for this verse.
  return shown ?? { ...glosses[0], status: "machine" };
}

/** The stem, whole even where an infix parts it, leads to its entry. */
function morphemes({ form, entry, wordClass, given }: AnalysedToken, gloss: Gloss | undefined, tags: Tags): XmlElement {
  const parts: Morph[] = given ? typedMorphs(given) : form.morphs;
  const labels = given?.glosses ?? glossesOfMorphs(form, gloss?.text ?? "", wordClass);
  const stem = parts.flatMap((morph) => (morph.type === "stem" ? morph.form : [])).join("");
  const first = parts.findIndex(({ type }) => type === "stem");
  const morphs = parts.flatMap(({ form: own, type }, place) => {
    if (type === "stem" && place > first) return [];
    const written = type === "stem" ? stem : withHyphens({ form: own, type });
    const label = labels[place].replace(/^\./, "");
    return element(
      "morph",
      { type: stem.includes(" ") ? "phrase" : type },
      item("txt", tags.vernacular, written),
      type === "stem" && entry && item("cf", tags.vernacular, citationOf(entry)),
      type === "stem" && !!entry?.homograph && item("hn", tags.working, `${entry.homograph}`),
      label && label !== UNKNOWN_AFFIX && item("gls", tags.working, label),
      type === "stem" && wordClass && item("msa", tags.working, CLASS_NAMES[wordClass].abbreviation),
    );
  });
  return element("morphemes", { analysisStatus: given ? "humanApproved" : GUESS }, morphs);
}

/** The gloss of a whole word, such as `NEG-PST-want`. Affixes whose meaning is not known are passed over. */
function wordGloss({ form, wordClass, given }: AnalysedToken, gloss: Gloss | undefined): string {
  if (given) return typedLines(given).glosses;
  const morphs = form.morphs.filter((morph) => morph.type === "stem" || morph.gloss);
  return leipzigLines({ ...form, morphs }, gloss?.text ?? "?", wordClass).glosses;
}

function word(token: AnalysedToken, gloss: Gloss | undefined, text: string, source: Selection, tags: Tags): XmlElement {
  const { entry, form, wordClass, given } = token;
  // "Want" was accepted for the lexeme, and would be wrong as the gloss of "he did not want".
  const isOfLexeme = form.word !== entry?.headword && entry?.glosses.some((one) => one.text === gloss?.text);
  const isApproved =
    gloss?.status === "accepted" && (given ? given.glosses.length === 1 : !(isOfLexeme && cellLabel(form)));
  const hasGuesses = entry && !source.reviewed;
  return element(
    "word",
    { type: token.length > 1 ? "phrase" : undefined },
    item("txt", tags.vernacular, text),
    (given || hasGuesses) && morphemes(token, gloss, tags),
    isApproved && item("gls", tags.gloss(gloss.language), gloss.text),
    hasGuesses && wordClass && item("pos", tags.working, CLASS_NAMES[wordClass].abbreviation, GUESS),
  );
}

function phrase(verse: Verse, guid: string, source: InterlinearSource, tags: Tags): XmlElement {
  const tokens = source.analyser.analysedTokens(verse);
  const glosses = tokens.map((token) => glossOf(token, verse, source));
  const words = source.tokenizer.tokens(verse.text).flatMap(({ start, end, isWord }) => {
    const place = tokens.findIndex((token) => token.start <= start && start < token.end);
    if (place < 0)
      return element("word", {}, item(isWord ? "txt" : "punct", tags.vernacular, verse.text.slice(start, end)));
    const token = tokens[place];
    return token.start < start ? [] : word(token, glosses[place], verse.text.slice(start, token.end), source, tags);
  });
  const literal = tokens.map((token, place) => wordGloss(token, glosses[place])).join(" ");
  const translations = new Map(verse.translations.toReversed().map(({ language, text }) => [language, text]));
  return element(
    "phrase",
    { guid },
    item("txt", tags.vernacular, verse.text),
    item("segnum", tags.working, verse.label),
    element("words", {}, words),
    [...translations].reverse().map(([language, text]) => item("gls", tags.gloss(language), text)),
    item("lit", tags.working, literal),
    // FLEx drops `segnum`.
    item("note", tags.working, verse.label),
  );
}

export function* formatFlexText(source: InterlinearSource, tags: Tags): Generator<string> {
  const guids = new Guids();
  const analysis = [...new Set([tags.working, ...tags.glossLanguages.map(tags.gloss)])];
  const languages = element(
    "languages",
    {},
    element("language", { lang: tags.vernacular, vernacular: "true" }),
    analysis.filter((lang) => lang !== tags.vernacular).map((lang) => element("language", { lang })),
  );
  yield `${XML_DECLARATION}<document version="2">\n`;
  for (const { label, verses } of source.chapters) {
    const title = `${source.title} ${label}`;
    // FLEx matches phrases by their GUIDs alone. These come from the labels, so they outlast a rebuild or a revised verse.
    const paragraphs = verses.flatMap((verse) => {
      const [outer, inner] = ["paragraph", "phrase"].map((part) => guids.derive(`${part}\n${title}\n${verse.label}`));
      return [element("paragraph", { guid: outer }, element("phrases", {}, phrase(verse, inner, source, tags))), "\n"];
    });
    const text = element(
      "interlinear-text",
      { guid: guids.derive(`text\n${title}`) },
      item("title", tags.working, title),
      source.credits.length > 0 && item("source", tags.working, source.credits.join(" ")),
      item(
        "comment",
        tags.working,
        "The morphs, classes and literal translations are Elaka's guesses. Word glosses were reviewed.",
      ),
      element("paragraphs", {}, paragraphs),
      languages,
    );
    yield `${serialize(text)}\n`;
  }
  yield "</document>\n";
}
