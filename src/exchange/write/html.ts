/** A dictionary in one page that needs nothing else: entries, a reverse index, search and a print layout. */
import { createHash } from "node:crypto";
import { escaped } from "../../core/escape.js";
import { counted } from "../../core/wording.js";
import { languageName } from "../../corpus/language-names.js";
import { CLASS_NAMES, WORD_CLASSES } from "../../lexicon/categories.js";
import type { Alphabet } from "../../text/alphabet.js";
import { type Article, type ExportedDictionary, isGlossed } from "../articles.js";
import type { Examples } from "../examples.js";
import { articleHtml, classHtml, headwordHtml, inLanguage, SURE_CONFIDENCE } from "./html-article.js";
import { SCRIPT, STYLE } from "./html-assets.js";

/** An entry, or a pointer to one, under the word by which it is sorted. */
interface Listing {
  word: string;
  html(): string;
}

/** A plural that begins otherwise than its headword stands far from it, so it points there. */
function listingsOf(article: Article, id: number, language: string, examples: Examples): Listing[] {
  const { entry, plural } = article;
  const own = { word: entry.headword.replace(/^[-=]+/, ""), html: () => articleHtml(article, id, language, examples) };
  if (!plural || plural.slice(0, 2) === entry.headword.slice(0, 2)) return [own];
  const link = inLanguage("a", language, headwordHtml(article), ` href="#e${id}"`);
  const pointer = `<article>${inLanguage("b", language, escaped(plural), ' class="key"')} <i>pl. of</i> ${link}.</article>\n`;
  return [own, { word: plural, html: () => pointer }];
}

function indexTitle(tag: string): string {
  return escaped(languageName(tag) ? `${languageName(tag)} index` : `Index: ${tag}`);
}

function* reverseIndex(articles: Article[], dictionary: ExportedDictionary, language: string): Generator<string> {
  const glosses = articles.flatMap((article, id) =>
    article.affix ? [] : article.senses.flatMap((sense) => sense.glosses.map((gloss) => ({ gloss, article, id }))),
  );
  const index = new Map<string, string[]>();
  for (const { gloss, article, id } of glosses.sort((a, b) => b.gloss.confidence - a.gloss.confidence)) {
    if (gloss.language !== language) continue;
    const links = index.get(gloss.text) ?? [];
    const link = inLanguage("a", dictionary.language, headwordHtml(article), ` href="#e${id}"`);
    links.push(gloss.confidence < SURE_CONFIDENCE ? `${link}<sup>?</sup>` : link);
    index.set(gloss.text, links);
  }
  yield `<section class="reverse" id="index-${escaped(language)}"><h2>${indexTitle(language)}</h2><div>\n`;
  const { compare } = new Intl.Collator("en");
  for (const [gloss, links] of [...index].sort((a, b) => compare(a[0], b[0]))) {
    yield `<article>${inLanguage("b", language, escaped(gloss), ' class="key"')} ${links.join(", ")}</article>\n`;
  }
  yield "</div></section>\n";
}

function abbreviationsHtml(articles: readonly Article[]): string {
  const used = new Set(articles.map(({ wordClass }) => wordClass));
  const classes = WORD_CLASSES.filter((wordClass) => used.has(wordClass)).map((wordClass) => CLASS_NAMES[wordClass]);
  const listed = classes.map(({ abbreviation, name }) => classHtml(abbreviation) + name.toLowerCase());
  return listed.length
    ? `<p>${listed.join(", ")}. Forms after ▸ have the labels of the Leipzig Glossing Rules.</p>\n`
    : "";
}

export function* formatHtml(dictionary: ExportedDictionary, alphabet: Alphabet, examples: Examples): Generator<string> {
  const { language, glossLanguages, credits } = dictionary;
  const articles = dictionary.articles.filter(isGlossed);
  const title = escaped(`Dictionary of ${languageName(language) ?? dictionary.title}`);
  const scriptHash = createHash("sha256").update(SCRIPT).digest("base64");
  const listings = articles.flatMap((article, id) =>
    article.affix ? [] : listingsOf(article, id, language, examples),
  );
  const sections: { heading: string; html: Listing["html"][] }[] = [];
  for (const { word, html } of listings.sort((a, b) => alphabet.compare(a.word, b.word))) {
    const heading = inLanguage("span", language, escaped(alphabet.initial(word)));
    if (sections.at(-1)?.heading !== heading) sections.push({ heading, html: [] });
    sections[sections.length - 1].html.push(html);
  }
  const affixes = articles.flatMap((article, id) =>
    article.affix ? () => articleHtml(article, id, language, examples) : [],
  );
  if (affixes.length) sections.push({ heading: "Affixes", html: affixes });
  const links = [
    ...sections.map(({ heading }, place) => `<a href="#s${place}">${heading}</a>`),
    ...glossLanguages.map((tag) => `<a href="#index-${escaped(tag)}">${indexTitle(tag)}</a>`),
  ];
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${title}</title><style>${STYLE}</style></head><body>
<header><h1>${title}</h1>
<p>${counted(articles.length, "entry", "entries")} from ${escaped(dictionary.title)}. A gloss with ✓ was reviewed by a person. All else was proposed by Elaka and has not been reviewed, and ? marks a gloss that it is less than ${100 * SURE_CONFIDENCE}% sure of.</p>
${abbreviationsHtml(articles)}${credits.map((credit) => `<p dir="auto">${escaped(credit)}</p>\n`).join("")}</header><nav>${links.join(" ")}</nav>
<search><input type="search" aria-label="Search words and glosses" placeholder="Search words and glosses" dir="auto"> <output></output></search>
`;
  for (const [place, { heading, html }] of sections.entries()) {
    yield `<section id="s${place}"><h2>${heading}</h2><div>\n`;
    for (const article of html) yield article();
    yield "</div></section>\n";
  }
  for (const glossLanguage of glossLanguages) yield* reverseIndex(articles, dictionary, glossLanguage);
  yield `<script>${SCRIPT}</script></body></html>\n`;
}
