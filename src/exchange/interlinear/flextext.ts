/** Glossed sentences for FLEx, a text for each story. FLEx takes an unmarked analysis as approved, so the machine's are marked. */
import { groupedBy } from "../../core/counting.js";
import type { XmlElement } from "../../corpus/xml.js";
import { edgesOf } from "../../glossing/interlinear/sentence.js";
import { Guids } from "../../lexicon/ids.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import {
  type InterlinearMorph,
  type InterlinearPassage,
  type InterlinearText,
  type InterlinearWord,
  withJoint,
} from "./text.js";

const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const STATUS = {
  given: "humanApproved",
  known: "guess",
  guessed: "guessByStatisticalAnalysis",
  unknown: "guessByStatisticalAnalysis",
};

const item = (type: string, lang: string, text: string): XmlElement => element("item", { type, lang }, text);

function typeOf({ type, joint }: InterlinearMorph): string {
  return joint !== "=" ? type : type === "prefix" ? "proclitic" : "enclitic";
}

/** FLEx has the punctuation that touches a word as words of its own. */
function wordElements(word: InterlinearWord, { language, glossLanguage }: InterlinearText): XmlElement[] {
  const punctuation = (signs: string): XmlElement[] =>
    signs ? [element("word", {}, item("punct", language, signs))] : [];
  if (!word.morphs.length) return punctuation(word.text);
  const [before, text, after] = edgesOf(word.text);
  const morphs = word.morphs.map((morph) =>
    element(
      "morph",
      { type: typeOf(morph) },
      item("txt", language, withJoint(morph)),
      !!morph.gloss && item("gls", glossLanguage, morph.gloss),
    ),
  );
  const analysed = element(
    "word",
    {},
    item("txt", language, text),
    element("morphemes", { analysisStatus: STATUS[word.standing] }, morphs),
  );
  return [...punctuation(before), analysed, ...punctuation(after)];
}

function phrase(passage: InterlinearPassage, guid: string, text: InterlinearText): XmlElement {
  const { label, times, speaker, translations, words } = passage;
  return element(
    "phrase",
    { guid, speaker, "begin-time-offset": times?.[0].toString(), "end-time-offset": times?.[1].toString() },
    item("txt", text.language, passage.text),
    !!label && item("segnum", text.glossLanguage, label),
    element(
      "words",
      {},
      words.flatMap((word) => wordElements(word, text)),
    ),
    translations.map((one) => item("gls", one.language ?? text.glossLanguage, one.text)),
    // FLEx drops `segnum`.
    !!label && item("note", text.glossLanguage, label),
  );
}

/** A phrase keeps the GUID that it came with. Any other's comes from its text's title and its label, or else its words. */
export function* formatGlossedFlexText(text: InterlinearText): Generator<string> {
  const { passages, language, glossLanguage } = text;
  const guids = new Guids(passages.flatMap(({ id }) => id ?? []));
  const others = new Set([
    glossLanguage,
    ...passages.flatMap(({ translations }) => translations.flatMap((one) => one.language ?? [])),
  ]);
  others.delete(language);
  const languages = element(
    "languages",
    {},
    element("language", { lang: language, vernacular: "true" }),
    Array.from(others, (lang) => element("language", { lang })),
  );
  yield `${XML_DECLARATION}<document version="2">\n`;
  for (const [title, own] of groupedBy(passages, ({ story }) => story ?? text.title)) {
    const paragraphs = own.flatMap((passage) => {
      const { id = "", label } = passage;
      const guid = GUID.test(id) ? id : guids.derive(`phrase\n${title}\n${label ?? passage.text}`);
      return [
        element(
          "paragraph",
          { guid: guids.derive(`paragraph\n${guid}`) },
          element("phrases", {}, phrase(passage, guid, text)),
        ),
        "\n",
      ];
    });
    const guid = guids.derive(`glossed text\n${title}`);
    yield `${serialize(element("interlinear-text", { guid }, item("title", glossLanguage, title), element("paragraphs", {}, paragraphs), languages))}\n`;
  }
  yield "</document>\n";
}
