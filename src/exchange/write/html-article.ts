import { escaped } from "../../core/escape.js";
import { CLASS_NAMES } from "../../lexicon/categories.js";
import type { Gloss } from "../../lexicon/model.js";
import { cellLabel } from "../../lexicon/paradigm.js";
import type { Example, Span } from "../../lexicon/verse.js";
import { directionOf } from "../../text/direction.js";
import { type Article, type ArticleSense, partOfSpeechOf } from "../articles.js";
import type { Examples } from "../examples.js";
import { variantsOf, writtenForm } from "./listing.js";
import { byLanguage } from "./senses.js";

/** A verse of up to this many characters is shown whole, so that its translation says the same. */
const LONGEST_WHOLE = 110;
/** Of a longer one, at least so many characters are shown on each side of its first marked word. */
const CONTEXT = 25;

/** The stretch of a long text around its first mark. It ends where a clause does, or else at a space. */
function excerptOf(text: string, marks: Span[]): Span {
  const [first, last] = marks.at(0) ?? [0, CONTEXT];
  const gaps = Array.from(text.matchAll(/(\p{P})? /gu), (gap) => ({
    at: gap.index + gap[0].length,
    endsClause: !!gap[1],
  }));
  const nearest = (some: typeof gaps, from: number, edge: number): number => {
    const far = some.filter(({ at }) => Math.abs(at - from) >= CONTEXT);
    const clause = some.find(
      ({ at, endsClause }) => endsClause && Math.abs(at - from) <= 2 * CONTEXT && Math.abs(at - from) >= CONTEXT / 2,
    );
    return clause?.at ?? (Math.abs(edge - from) <= 2 * CONTEXT ? edge : (far.at(0)?.at ?? edge));
  };
  const start = nearest(gaps.filter(({ at }) => at <= first).reverse(), first, 0);
  return [
    start,
    nearest(
      gaps.filter(({ at }) => at > last),
      last,
      text.length,
    ),
  ];
}

function marked(text: string, marks: Span[], isWhole: boolean): string {
  const [start, end] = isWhole ? [0, text.length] : excerptOf(text, marks);
  let [html, at] = [start ? "…&nbsp;" : "", start];
  for (const mark of marks.filter(([, markEnd]) => markEnd <= end)) {
    html += `${escaped(text.slice(at, mark[0]))}<mark>${escaped(text.slice(...mark))}</mark>`;
    at = mark[1];
  }
  return html + escaped(text.slice(at, end).trimEnd()) + (end < text.length ? "&nbsp;…" : "");
}

export function inLanguage(tag: string, language: string, html: string, attributes = ""): string {
  return `<${tag} lang="${escaped(language)}" dir="auto"${attributes}>${html}</${tag}>`;
}

function exampleHtml({ label, text, marks, translation }: Example, language: string, isChosen: boolean): string {
  const isWhole = isChosen || text.length <= LONGEST_WHOLE;
  const translated =
    translation && inLanguage("q", translation.language, marked(translation.text, translation.marks, isWhole));
  return `<span class="example">${inLanguage("i", language, marked(text, marks, isWhole))} ${translated ?? ""} <cite>${escaped(label)}</cite></span>`;
}

/** A machine gloss that is less sure than this has a question mark. */
export const SURE_CONFIDENCE = 0.5;

function glossHtml({ text, language, status, confidence }: Gloss): string {
  const isMachine = status === "machine";
  const title = isMachine ? ` title="Not reviewed. Confidence ${Math.round(100 * confidence)}%"` : "";
  const sign = isMachine ? (confidence < SURE_CONFIDENCE ? "?" : "") : "✓";
  return `${inLanguage("span", language, escaped(text), ` class="key ${status}"${title}`)}${sign && `<sup>${sign}</sup>`}`;
}

/** A sense's glosses in one language, and its definition in that. */
function meaningHtml(glosses: Gloss[], { definitions }: ArticleSense): string {
  const { language } = glosses[0];
  const definition = definitions.find(
    (one) => one.language === language && !glosses.some(({ text }) => text === one.text),
  );
  const explained = definition ? ` (${inLanguage("span", language, escaped(definition.text))})` : "";
  return glosses.map(glossHtml).join(", ") + explained;
}

export function headwordHtml({ headword, homograph }: Article): string {
  return escaped(headword) + (homograph ? `<sub>${homograph}</sub>` : "");
}

export function classHtml(name: string | undefined): string {
  return name ? `<i class="class">${escaped(name.replace(/^\p{Ll}+$/u, "$&."))}</i> ` : "";
}

function sensesHtml(article: Article, language: string, examples: Examples): string {
  const { senses } = article;
  const classes = senses.map((sense) => partOfSpeechOf(article, sense, "abbreviation"));
  const senseHtml = (sense: ArticleSense, place: number): string =>
    [
      place && classes[place] !== classes[place - 1] ? classHtml(classes[place]) : "",
      senses.length > 1 ? `<b class="number">${place + 1}</b>&nbsp;` : "",
      byLanguage(sense.glosses)
        .map((own) => meaningHtml(own, sense))
        .join(" | "),
      ...examples
        .of(article, sense)
        .map(
          (example, number) =>
            `${number ? ";" : ":"} ${exampleHtml(example, language, examples.chosen(article, sense).length > 0)}`,
        ),
      ".",
    ].join("");
  return senses.map(senseHtml).join(" ");
}

/** So many forms are shown, each of another cell of the paradigm. The search finds the others too. */
const FORMS_SHOWN = 4;

function formsHtml(article: Article, language: string): string {
  const { forms, entry, plural } = article;
  const others = forms.filter(({ word }) => word !== entry.headword && word !== plural);
  if (!others.length) return "";
  const shown = others
    .filter((form) => !cellLabel(form) || others.find((one) => cellLabel(one) === cellLabel(form)) === form)
    .slice(0, FORMS_SHOWN);
  const listed = shown.map((form) => {
    const label = cellLabel(form) && `&nbsp;<abbr>${cellLabel(form).toLowerCase()}</abbr>`;
    return inLanguage("span", language, escaped(writtenForm(form.word, article)), ' class="key"') + label;
  });
  const rest = others.filter((form) => !shown.includes(form)).map(({ word }) => escaped(word));
  const hidden = rest.length ? `,&nbsp;…<span class="key" hidden>${rest.join(" ")}</span>` : "";
  return ` <span class="forms">▸&nbsp;${listed.join(", ")}${hidden}</span>`;
}

function affixHtml({ affix, morphType }: Article, language: string): string {
  const examples = (affix?.examples ?? []).map(
    ({ morphs, glosses }) =>
      `${inLanguage("i", language, escaped(morphs), ' class="cut"')} <q class="cut">${escaped(glosses)}</q>`,
  );
  const hosts = affix?.classes.map((wordClass) => `${CLASS_NAMES[wordClass].name.toLowerCase()}s`).join(" and ");
  return ` <span class="example">A${morphType === "infix" ? "n" : ""} ${morphType}${hosts ? ` of ${hosts}` : ""}${examples.length ? ": " : ""}${examples.join(", ")}.</span>`;
}

export function articleHtml(article: Article, id: number, language: string, examples: Examples): string {
  const { plural, affix, senses } = article;
  const variants = variantsOf(article).map((variant) =>
    inLanguage("span", language, escaped(variant), ' class="key plural"'),
  );
  return [
    `<article id="e${id}" dir="${directionOf(article.headword)}">`,
    `${inLanguage("b", language, headwordHtml(article), ' class="key"')} `,
    affix ? "" : classHtml(partOfSpeechOf(article, senses.at(0), "abbreviation")),
    plural ? `(<i>pl.</i>&nbsp;${inLanguage("span", language, escaped(plural), ' class="key plural"')}) ` : "",
    variants.length ? `(<i>also</i>&nbsp;${variants.join(", ")}) ` : "",
    sensesHtml(article, language, examples),
    affix ? affixHtml(article, language) : formsHtml(article, language),
    "</article>\n",
  ].join("");
}
