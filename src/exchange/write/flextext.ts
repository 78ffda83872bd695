/**
 * Interlinear text for FLEx, a text for each chapter. FLEx records any word gloss as approved by the user, so only
 * reviewed glosses are word glosses. The machine's go in the line for the literal translation.
 */
import type { XmlElement } from "../../corpus/xml.js";
import { Guids } from "../../lexicon/ids.js";
import type { Lemmas } from "../../lexicon/lemmas.js";
import type { Gloss } from "../../lexicon/model.js";
import type { Verse } from "../../lexicon/verse.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import type { Tags } from "../tags.js";

export interface InterlinearSource {
  title: string;
  credits: string[];
  chapters: Iterable<{ label: string; verses: Verse[] }>;
  tokenizer: Tokenizer;
  lemmas: Lemmas;
  /** For each form, the glosses that may be exported, best first. */
  glosses: Map<string, Gloss[]>;
}

const item = (type: string, lang: string, text: string): XmlElement => element("item", { type, lang }, text);

/** The gloss of each word of a verse, by the word's start. Of several glosses, the verse's translation chooses. */
function glossesIn(verse: Verse, source: InterlinearSource): Map<number, Gloss | undefined> {
  const translation = verse.translations.at(0);
  return new Map(
    verse.tokens.map(({ word, start }, place) => {
      const glosses = source.glosses.get(word) ?? [];
      if (glosses.length < 2) return [start, glosses[0]];
      const links = translation?.links.filter((link) => link.source === place) ?? [];
      const linked = links.map(({ target }) => translation?.tokens[target].word).join(" ");
      const accepted = glosses.filter(({ status }) => status === "accepted");
      const shown = (accepted.length ? accepted : glosses).find(({ text, language }) =>
        source.lemmas.mentions(linked, text, language),
      );
      // A person accepted each of them for the word, but nobody chose one for this verse.
      return [start, shown ?? (accepted.length > 1 ? { ...glosses[0], status: "machine" } : glosses[0])];
    }),
  );
}

function phrase(verse: Verse, source: InterlinearSource, tags: Tags): XmlElement {
  const glosses = glossesIn(verse, source);
  const words = source.tokenizer.tokens(verse.text).map(({ start, end, isWord }) => {
    const gloss = glosses.get(start);
    return element(
      "word",
      {},
      item(isWord ? "txt" : "punct", tags.vernacular, verse.text.slice(start, end)),
      gloss?.status === "accepted" && item("gls", tags.gloss(gloss.language), gloss.text),
    );
  });
  const literal = [...glosses.values()].map((gloss) => gloss?.text.replaceAll(" ", ".") ?? "?").join(" ");
  const translations = new Map(verse.translations.toReversed().map(({ language, text }) => [language, text]));
  return element(
    "phrase",
    {},
    item("txt", tags.vernacular, verse.text),
    item("segnum", tags.working, verse.label),
    element("words", {}, words),
    [...translations].reverse().map(([language, text]) => item("gls", tags.gloss(language), text)),
    item("lit", tags.working, literal),
    // FLEx drops `segnum`.
    item("note", tags.working, verse.label),
  );
}

export function* formatFlexText(source: InterlinearSource, tags: Tags, glossLanguages: string[]): Generator<string> {
  const guids = new Guids();
  const analysis = [...new Set([tags.working, ...glossLanguages.map(tags.gloss)])];
  const languages = element(
    "languages",
    {},
    element("language", { lang: tags.vernacular, vernacular: "true" }),
    analysis.filter((lang) => lang !== tags.vernacular).map((lang) => element("language", { lang })),
  );
  yield `${XML_DECLARATION}<document version="2">\n`;
  for (const { label, verses } of source.chapters) {
    const title = `${source.title} ${label}`;
    const paragraphs = verses.flatMap((verse) => [
      element("paragraph", {}, element("phrases", {}, phrase(verse, source, tags))),
      "\n",
    ]);
    const text = element(
      "interlinear-text",
      { guid: guids.derive(`text\n${title}`) },
      item("title", tags.working, title),
      source.credits.length > 0 && item("source", tags.working, source.credits.join(" ")),
      item("comment", tags.working, "The literal translations are Elaka's guesses. Word glosses were reviewed."),
      element("paragraphs", {}, paragraphs),
      languages,
    );
    yield `${serialize(text)}\n`;
  }
  yield "</document>\n";
}
