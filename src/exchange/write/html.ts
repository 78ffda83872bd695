/** A dictionary in one page that needs nothing else: entries, a reverse index, search and a print layout. */
import { createHash } from "node:crypto";
import { escaped } from "../../core/escape.js";
import type { Example, Span } from "../../lexicon/verse.js";
import { directionOf } from "../../text/direction.js";
import { type Article, type Edition, isGlossed, type Sense } from "../edition.js";
import { SCRIPT, STYLE } from "./html-assets.js";

/** How many characters of a verse are shown before and after its first marked word, up to the nearest space. */
const CONTEXT = 50;

function marked(text: string, marks: Span[]): string {
  const [first, last] = marks.at(0) ?? [0, CONTEXT];
  const start = first > CONTEXT ? text.lastIndexOf(" ", first - CONTEXT) + 1 : 0;
  const space = text.indexOf(" ", last + CONTEXT);
  const end = space < 0 ? text.length : space;
  let [html, at] = [start ? "… " : "", start];
  for (const mark of marks.filter(([, markEnd]) => markEnd <= end)) {
    html += `${escaped(text.slice(at, mark[0]))}<mark>${escaped(text.slice(...mark))}</mark>`;
    at = mark[1];
  }
  return html + escaped(text.slice(at, end)) + (space < 0 ? "" : " …");
}

function inLanguage(tag: string, language: string, html: string, attributes = ""): string {
  return `<${tag} lang="${escaped(language)}" dir="auto"${attributes}>${html}</${tag}>`;
}

function exampleHtml({ label, text, marks, translation }: Example, language: string): string {
  const translated =
    translation && inLanguage("span", translation.language, marked(translation.text, translation.marks));
  return `<p class="example">${inLanguage("i", language, marked(text, marks))} ${translated ?? ""} <cite>${escaped(label)}</cite></p>`;
}

function senseHtml({ text, language, status, confidence, definition, imported }: Sense): string {
  const kind = imported?.partOfSpeech ? `<i>${escaped(imported.partOfSpeech)}</i> ` : "";
  const standing = status === "machine" ? `<small>${Math.round(100 * confidence)}%</small>` : "<small>✓</small>";
  const explained = definition && definition !== text ? ` (${inLanguage("span", language, escaped(definition))})` : "";
  return `${kind}${inLanguage("span", language, escaped(text), ` class="key ${status}"`)}${explained}${standing}`;
}

function headwordHtml({ headword, homograph }: Article): string {
  return escaped(headword) + (homograph ? `<sub>${homograph}</sub>` : "");
}

function articleHtml(article: Article, id: number, language: string): string {
  const others = article.forms.filter(({ word }) => word !== article.entry.headword).map(({ word }) => word);
  const example =
    article.senses.find((sense) => sense.example)?.example ?? (article.homograph ? undefined : article.example);
  return [
    `<article id="e${id}" dir="${directionOf(article.headword)}">`,
    inLanguage("b", language, headwordHtml(article), ' class="key"'),
    ` ${article.senses.map(senseHtml).join("; ")}`,
    others.length ? inLanguage("p", language, escaped(others.join(", ")), ' class="key forms"') : "",
    example ? exampleHtml(example, language) : "",
    "</article>\n",
  ].join("");
}

function* reverseIndex(articles: Article[], edition: Edition, language: string): Generator<string> {
  const senses = articles.flatMap((article, id) => article.senses.map((sense) => ({ sense, article, id })));
  const index = new Map<string, string[]>();
  for (const { sense, article, id } of senses.sort((a, b) => b.sense.confidence - a.sense.confidence)) {
    if (sense.language !== language) continue;
    const links = index.get(sense.text) ?? [];
    links.push(inLanguage("a", edition.language, headwordHtml(article), ` href="#e${id}" class="${sense.status}"`));
    index.set(sense.text, links);
  }
  yield `<section class="reverse" id="index-${escaped(language)}"><h2>Index: ${escaped(language)}</h2><div>\n`;
  const { compare } = new Intl.Collator("en");
  for (const [gloss, links] of [...index].sort((a, b) => compare(a[0], b[0]))) {
    yield `<article>${inLanguage("b", language, escaped(gloss), ' class="key"')} ${links.join(", ")}</article>\n`;
  }
  yield "</div></section>\n";
}

/** `letterOf` gives the letter of the language's alphabet under which a word stands. */
export function* formatHtml(edition: Edition, letterOf: (word: string) => string): Generator<string> {
  const { language, glossLanguages, credits } = edition;
  const articles = edition.articles.filter(isGlossed);
  const title = escaped(`Dictionary of ${edition.title}`);
  const scriptHash = createHash("sha256").update(SCRIPT).digest("base64");
  const letters = articles.map(({ entry }) => letterOf(entry.headword));
  const starts = [...letters.keys()].filter((id) => letters[id] !== letters[id - 1]);
  const links = [
    ...starts.map((id) => `<a href="#e${id}">${escaped(letters[id])}</a>`),
    ...glossLanguages.map((tag) => `<a href="#index-${escaped(tag)}">Index: ${escaped(tag)}</a>`),
  ];
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${title}</title><style>${STYLE}</style></head><body>
<h1>${title}</h1>
<p>${articles.length} entries. A gloss with ✓ was reviewed by a person. One with a percentage was suggested by Elaka, with that confidence, and has not been reviewed.</p>
${credits.map((credit) => `<p class="credit" dir="auto">${escaped(credit)}</p>\n`).join("")}<nav>${links.join(" ")}</nav>
<search><input type="search" aria-label="Search words and glosses" placeholder="Search words and glosses" dir="auto"> <output></output></search>
`;
  for (const [place, start] of starts.entries()) {
    yield `<section>${inLanguage("h2", language, escaped(letters[start]))}<div>\n`;
    for (let id = start; id < (starts[place + 1] ?? articles.length); id++) {
      yield articleHtml(articles[id], id, language);
    }
    yield "</div></section>\n";
  }
  for (const glossLanguage of glossLanguages) yield* reverseIndex(articles, edition, glossLanguage);
  yield `<script>${SCRIPT}</script></body></html>\n`;
}
