/** FLExText, the XML in which FLEx exports interlinear texts. Its tiers have the names that ELAN gives them: `morph-gls-en`. */
import type { Source, TextContent } from "../formats/reading.js";
import { Omissions } from "../omissions.js";
import { tidy } from "../text.js";
import { childrenOf, parseXml, textOf, type XmlElement } from "../xml.js";
import { analysisOf, known, type MorphItem, spelledOut } from "./analysis.js";
import { addTranslation, contentOf, type Passage } from "./assemble.js";
import type { AffixType, Role, Tier, TranscribedWord } from "./passage.js";
import { chosenRole } from "./tiers.js";

const USUAL_ROLES: Record<string, Role> = {
  "phrase-txt": "text",
  "phrase-segnum": "label",
  "phrase-gls": "translation",
  "word-txt": "words",
  "word-gls": "word-glosses",
  "word-pos": "classes",
  "morph-txt": "morphs",
  "morph-gls": "glosses",
  "morph-msa": "classes",
};

const AFFIX_TYPES: Record<string, AffixType> = {
  prefix: "prefix",
  proclitic: "prefix",
  suffix: "suffix",
  enclitic: "suffix",
  infix: "infix",
};

interface FlexTier extends Tier {
  level: string;
  language?: string;
}

/** The elements of a name under `parent`, at any depth. Older exports call a phrase `word`, and are told by its place. */
function within(parent: XmlElement, container: string): XmlElement[] {
  return childrenOf(parent).flatMap((child) =>
    child.name === container ? childrenOf(child) : within(child, container),
  );
}

const partsOf = (parent: XmlElement, container: string): XmlElement[] =>
  childrenOf(parent, container).flatMap((one) => childrenOf(one));

/** FLEx exports its own guesses too, and marks them so. */
const isGuess = ({ attributes }: XmlElement): boolean => /^guess/.test(attributes.analysisStatus ?? "");

const nameOf = (level: string, { attributes: { type, lang } }: XmlElement): string =>
  [level, type, lang].filter(Boolean).join("-");

/** A role is given once on each level, to the user's choice or else the first language. Translations may be many. */
function tiersOf(phrases: readonly XmlElement[], source: Source): Map<string, FlexTier> {
  const words = phrases.flatMap((phrase) => partsOf(phrase, "words"));
  const levels = { phrase: phrases, word: words, morph: words.flatMap((word) => partsOf(word, "morphemes")) };
  const tiers = new Map<string, FlexTier>();
  const usual = new Map<FlexTier, Role>();
  for (const [level, elements] of Object.entries(levels)) {
    for (const item of elements.flatMap((element) => childrenOf(element, "item"))) {
      const [name, { type, lang }] = [nameOf(level, item), item.attributes];
      if (tiers.has(name) || type === "punct" || !tidy(textOf(item))) continue;
      const role = chosenRole(name, source);
      const tier: FlexTier = { name, role: role ?? "none", sample: tidy(textOf(item)), level, language: lang };
      tiers.set(name, tier);
      if (!role) usual.set(tier, USUAL_ROLES[`${level}-${type}`] ?? "none");
    }
  }
  for (const [tier, role] of usual) {
    const isTaken = [...tiers.values()].some((other) => other.level === tier.level && other.role === role);
    if (!isTaken || role === "translation") tier.role = role;
  }
  return tiers;
}

class FlexReader {
  readonly omitted = new Omissions();

  constructor(private readonly tiers: ReadonlyMap<string, FlexTier>) {}

  passageOf(phrase: XmlElement): Passage {
    const { guid, speaker, "begin-time-offset": start, "end-time-offset": end } = phrase.attributes;
    const words = partsOf(phrase, "words").flatMap((word) => this.wordOf(word));
    const passage: Passage = {
      text: this.valueOf(phrase, "phrase", "text") || spelledOut(words.map(({ text }) => text)),
      label: this.valueOf(phrase, "phrase", "label"),
      speaker: this.valueOf(phrase, "phrase", "speaker") || tidy(speaker ?? "") || undefined,
      times: start && end && Number(end) >= Number(start) ? [Number(start), Number(end)] : undefined,
      words: words.length ? words : undefined,
      id: guid,
      line: phrase.line,
    };
    for (const item of this.itemsOf(phrase, "phrase", "translation")) {
      addTranslation(passage, nameOf("phrase", item), textOf(item));
    }
    return passage;
  }

  private wordOf(word: XmlElement): TranscribedWord[] {
    const [first] = childrenOf(word, "item").filter(({ attributes: { type } }) => type === "punct" || type === "txt");
    // A word that was typed in one writing system only is not lost for that.
    const text = this.valueOf(word, "word", "words") || tidy(textOf(first));
    if (!text) return [];
    const [guessed, approved] = [true, false].map((wanted) =>
      [...childrenOf(word, "morphemes"), ...childrenOf(word, "item")].filter((one) => isGuess(one) === wanted),
    );
    if (guessed.length) this.omitted.add("FLEx only guessed at these, so its analysis is left out", text, word.line);
    const checked = { ...word, children: approved };
    const items = partsOf(checked, "morphemes").map(
      (morph): MorphItem => ({
        text: this.valueOf(morph, "morph", "morphs"),
        gloss: this.valueOf(morph, "morph", "glosses"),
        wordClass: this.valueOf(morph, "morph", "classes"),
        type: AFFIX_TYPES[morph.attributes.type ?? ""],
      }),
    );
    const analysis = analysisOf(items.filter((item) => item.text));
    const [gloss, wordGloss, wordClass] = (["glosses", "word-glosses", "classes"] as const).map((role) =>
      known(this.valueOf(checked, "word", role)),
    );
    const labels = { gloss: gloss ?? analysis.gloss, wordGloss, wordClass: wordClass ?? analysis.wordClass };
    return [{ text, ...analysis, ...labels, id: word.attributes.guid, line: word.line }];
  }

  private itemsOf(element: XmlElement, level: string, role: Role): XmlElement[] {
    return childrenOf(element, "item").filter((item) => this.tiers.get(nameOf(level, item))?.role === role);
  }

  private valueOf(element: XmlElement, level: string, role: Role): string {
    return tidy(textOf(this.itemsOf(element, level, role)[0]));
  }
}

function titleOf(text: XmlElement): string | undefined {
  const items = childrenOf(text, "item");
  return ["title-abbreviation", "title"]
    .flatMap((type) => items.filter(({ attributes }) => attributes.type === type))
    .map((item) => tidy(textOf(item)))
    .find(Boolean);
}

export function readFlexText(xml: string, source: Source): TextContent {
  const texts = childrenOf(parseXml(xml, source.file), "interlinear-text");
  const phrases = texts.map((text) => within(text, "phrases"));
  const byName = tiersOf(phrases.flat(), source);
  const reader = new FlexReader(byName);
  const passages = texts.flatMap((text, at) => {
    const story = titleOf(text) ?? (texts.length > 1 ? `text ${at + 1}` : undefined);
    return phrases[at].map((phrase) => ({ ...reader.passageOf(phrase), story }));
  });
  const all = [...byName.values()];
  const translations = all.flatMap(({ name, role, language }) => (role === "translation" ? { name, language } : []));
  const tiers = all.map(({ name, role, sample }) => ({ name, role, sample }));
  const language = all.find(({ role }) => role === "text" || role === "words")?.language;
  return { ...contentOf(passages, translations, { format: "flextext", tiers }, reader.omitted, source), language };
}
