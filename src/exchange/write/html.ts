/** A dictionary in one page that needs nothing else: entries, a reverse index, search and a print layout. */
import { createHash } from "node:crypto";
import { escaped } from "../../core/escape.js";
import { counted } from "../../core/wording.js";
import { CLASS_NAMES, WORD_CLASSES } from "../../lexicon/categories.js";
import { cellLabel } from "../../lexicon/paradigm.js";
import type { Example, Span } from "../../lexicon/verse.js";
import type { Alphabet } from "../../text/alphabet.js";
import { directionOf } from "../../text/direction.js";
import {
  type Article,
  type ArticleGloss,
  type ArticleSense,
  type ExportedDictionary,
  isGlossed,
  partOfSpeechOf,
} from "../articles.js";
import { SCRIPT, STYLE } from "./html-assets.js";
import { byLanguage } from "./senses.js";

/** How many characters of a verse are shown before and after its first marked word, up to the nearest space. */
const CONTEXT = 25;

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
  const translated = translation && inLanguage("q", translation.language, marked(translation.text, translation.marks));
  return `<span class="example">${inLanguage("i", language, marked(text, marks))} ${translated ?? ""} <cite>${escaped(label)}</cite></span>`;
}

/** A machine gloss that is less sure than this has a question mark. */
const SURE_CONFIDENCE = 0.5;

function glossHtml({ text, language, status, confidence, definition }: ArticleGloss): string {
  const isMachine = status === "machine";
  const title = isMachine ? ` title="Not reviewed. Confidence ${Math.round(100 * confidence)}%"` : "";
  const sign = isMachine ? (confidence < SURE_CONFIDENCE ? "?" : "") : "✓";
  const explained = definition && definition !== text ? ` (${inLanguage("span", language, escaped(definition))})` : "";
  return `${inLanguage("span", language, escaped(text), ` class="key ${status}"${title}`)}${sign && `<sup>${sign}</sup>`}${explained}`;
}

function headwordHtml({ headword, homograph }: Article): string {
  return escaped(headword) + (homograph ? `<sub>${homograph}</sub>` : "");
}

function classHtml(name: string | undefined): string {
  return name ? `<i class="class">${escaped(name.replace(/^\p{Ll}+$/u, "$&."))}</i> ` : "";
}

function sensesHtml(article: Article, language: string): string {
  const { senses } = article;
  const classes = senses.map((sense) => partOfSpeechOf(article, sense, "abbreviation"));
  const senseHtml = ({ glosses, example }: ArticleSense, place: number): string =>
    [
      place && classes[place] !== classes[place - 1] ? classHtml(classes[place]) : "",
      senses.length > 1 ? `<b class="number">${place + 1}</b>&nbsp;` : "",
      byLanguage(glosses)
        .map((own) => own.map(glossHtml).join(", "))
        .join(" | "),
      example ? `: ${exampleHtml(example, language)}.` : ".",
    ].join("");
  return senses.map(senseHtml).join(" ");
}

/** So many forms are shown, each of another cell of the paradigm. The search finds the others too. */
const FORMS_SHOWN = 4;

function formsHtml({ forms, entry, plural }: Article, language: string): string {
  const others = forms.filter(({ word }) => word !== entry.headword && word !== plural);
  if (!others.length) return "";
  const shown = others
    .filter((form) => !cellLabel(form) || others.find((one) => cellLabel(one) === cellLabel(form)) === form)
    .slice(0, FORMS_SHOWN);
  const listed = shown.map((form) => {
    const label = cellLabel(form) && `&nbsp;<abbr>${cellLabel(form).toLowerCase()}</abbr>`;
    return inLanguage("span", language, escaped(form.word), ' class="key"') + label;
  });
  const rest = others.filter((form) => !shown.includes(form)).map(({ word }) => escaped(word));
  const hidden = rest.length ? `, …<span class="key" hidden>${rest.join(" ")}</span>` : "";
  return ` <span class="forms">▸&nbsp;${listed.join(", ")}${hidden}</span>`;
}

function affixHtml({ affix, morphType }: Article, language: string): string {
  const examples = (affix?.examples ?? []).map(
    ({ morphs, glosses }) => `${inLanguage("i", language, escaped(morphs))} <q>${escaped(glosses)}</q>`,
  );
  const hosts = affix?.classes.map((wordClass) => `${CLASS_NAMES[wordClass].name.toLowerCase()}s`).join(" and ");
  return ` <span class="example">A${morphType === "infix" ? "n" : ""} ${morphType}${hosts ? ` of ${hosts}` : ""}${examples.length ? ": " : ""}${examples.join(", ")}.</span>`;
}

function articleHtml(article: Article, id: number, language: string): string {
  const { plural, affix, senses } = article;
  return [
    `<article id="e${id}" dir="${directionOf(article.headword)}">`,
    `${inLanguage("b", language, headwordHtml(article), ' class="key"')} `,
    affix ? "" : classHtml(partOfSpeechOf(article, senses.at(0), "abbreviation")),
    plural ? `(<i>pl.</i>&nbsp;${inLanguage("span", language, escaped(plural), ' class="key plural"')}) ` : "",
    sensesHtml(article, language),
    affix ? affixHtml(article, language) : formsHtml(article, language),
    "</article>\n",
  ].join("");
}

/** An entry, or a pointer to one, under the word by which it is sorted. */
interface Listing {
  word: string;
  html: string;
}

/** A plural that begins otherwise than its headword stands far from it, so it points there. */
function listingsOf(article: Article, id: number, language: string): Listing[] {
  const { entry, plural } = article;
  const own = { word: entry.headword.replace(/^[-=]+/, ""), html: articleHtml(article, id, language) };
  if (!plural || plural.slice(0, 2) === entry.headword.slice(0, 2)) return [own];
  const link = inLanguage("a", language, headwordHtml(article), ` href="#e${id}"`);
  const pointer = `<article>${inLanguage("b", language, escaped(plural), ' class="key"')} <i>pl. of</i> ${link}.</article>\n`;
  return [own, { word: plural, html: pointer }];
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
  yield `<section class="reverse" id="index-${escaped(language)}"><h2>Index: ${escaped(language)}</h2><div>\n`;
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

export function* formatHtml(dictionary: ExportedDictionary, alphabet: Alphabet): Generator<string> {
  const { language, glossLanguages, credits } = dictionary;
  const articles = dictionary.articles.filter(isGlossed);
  const title = escaped(`Dictionary of ${dictionary.title}`);
  const scriptHash = createHash("sha256").update(SCRIPT).digest("base64");
  const listings = articles.flatMap((article, id) => (article.affix ? [] : listingsOf(article, id, language)));
  const sections: { heading: string; html: string[] }[] = [];
  for (const { word, html } of listings.sort((a, b) => alphabet.compare(a.word, b.word))) {
    const heading = inLanguage("span", language, escaped(alphabet.initial(word)));
    if (sections.at(-1)?.heading !== heading) sections.push({ heading, html: [] });
    sections[sections.length - 1].html.push(html);
  }
  const affixes = articles.flatMap((article, id) => (article.affix ? articleHtml(article, id, language) : []));
  if (affixes.length) sections.push({ heading: "Affixes", html: affixes });
  const links = [
    ...sections.map(({ heading }, place) => `<a href="#s${place}">${heading}</a>`),
    ...glossLanguages.map((tag) => `<a href="#index-${escaped(tag)}">Index: ${escaped(tag)}</a>`),
  ];
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${title}</title><style>${STYLE}</style></head><body>
<header><h1>${title}</h1>
<p>${counted(articles.length, "entry", "entries")}. A gloss with ✓ was reviewed by a person. All else was proposed by Elaka and has not been reviewed, and ? marks a gloss that it is less than ${100 * SURE_CONFIDENCE}% sure of.</p>
${abbreviationsHtml(articles)}${credits.map((credit) => `<p dir="auto">${escaped(credit)}</p>\n`).join("")}</header><nav>${links.join(" ")}</nav>
<search><input type="search" aria-label="Search words and glosses" placeholder="Search words and glosses" dir="auto"> <output></output></search>
`;
  for (const [place, { heading, html }] of sections.entries()) {
    yield `<section id="s${place}"><h2>${heading}</h2><div>\n${html.join("")}</div></section>\n`;
  }
  for (const glossLanguage of glossLanguages) yield* reverseIndex(articles, dictionary, glossLanguage);
  yield `<script>${SCRIPT}</script></body></html>\n`;
}
