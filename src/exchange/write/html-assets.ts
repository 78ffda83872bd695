/** The style and the script inside an exported page. */

export const STYLE = `
:root { color-scheme: light dark; --faint: #5c5c5c; --accent: #14577a; scroll-padding-top: 5rem; }
@media screen and (prefers-color-scheme: dark) { :root { --faint: #b0b0b0; --accent: #8ccbec; } }
body { max-width: 46rem; margin: 0 auto; padding: 1rem; font: 1.05rem/1.45 "Charis SIL", "Noto Serif", Georgia, serif; }
header { margin-bottom: 1.5em; }
header p { margin: 0.4em 0; font-size: 0.85em; color: var(--faint); }
h1 { text-align: center; font-weight: normal; font-size: 2.2em; }
h2 { margin: 1em 0 0.5em; border-bottom: 1px solid; text-align: center; font-size: 1.7em; }
a, article > b:first-child, h2 { color: var(--accent); }
nav { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.2rem 0.8rem; }
search { position: sticky; top: 0; z-index: 1; display: flex; gap: 1rem; align-items: center; padding: 0.7rem 0; background: Canvas; }
input { flex: 1; min-width: 0; padding: 0.4rem 0.7rem; font: inherit; }
section { content-visibility: auto; contain-intrinsic-size: auto 5000px; }
article { margin: 0 0 0.45em; padding-inline-start: 1.2em; text-indent: -1.2em; }
article:target { outline: 2px solid var(--accent); outline-offset: -1px; }
.reverse article { margin: 0; }
sub, sup { font-size: 0.7em; line-height: 0; }
.plural { font-weight: bold; }
.example, .forms { font-size: 0.88em; color: var(--faint); }
.cut { white-space: nowrap; }
q { quotes: "‘" "’"; }
abbr { font-variant: small-caps; }
output { color: var(--faint); }
cite { font-style: normal; font-size: 0.85em; white-space: nowrap; }
mark { background: none; color: inherit; text-decoration: underline dotted; text-underline-offset: 0.15em; }
@page { margin: 18mm 16mm; @bottom-center { content: counter(page); font: 9pt serif; } }
@media print {
  :root { --faint: #333; --accent: #000; }
  body { max-width: none; padding: 0; font-size: 9pt; line-height: 1.25; }
  nav, search { display: none; }
  section { content-visibility: visible; }
  section > div { columns: 2; column-gap: 7mm; column-rule: 0.3pt solid #888; }
  h2 { break-after: avoid; }
  article { margin: 0 0 0.25em; break-inside: avoid; }
  a { text-decoration: none; }
  .reverse { break-before: page; }
  .reverse > div { columns: 3; }
}`;

/** A search without accents finds the words that have them; a search with accents finds only those. */
export const SCRIPT = String.raw`
const input = document.querySelector("input");
const folded = (text) => text.replaceAll("İ", "i").normalize("NFD").toLowerCase();
const bare = (text) => text.replace(/\p{M}/gu, "");
let sections;
function search() {
  sections ??= [...document.querySelectorAll("section")].map((section) => ({
    section,
    articles: [...section.querySelectorAll("article")].map((article) => {
      const keys = folded([...article.querySelectorAll(".key")].map((key) => key.textContent).join("\n"));
      return { article, keys, bareKeys: bare(keys) };
    }),
  }));
  const query = folded(input.value.trim());
  let found = 0;
  for (const { section, articles } of sections) {
    for (const { article, keys, bareKeys } of articles) article.hidden = !keys.includes(query) && !bareKeys.includes(query);
    const shown = articles.filter(({ article }) => !article.hidden).length;
    section.hidden = shown === 0;
    found += shown;
  }
  document.querySelector("output").textContent = query ? found + " found" : "";
}
input.addEventListener("input", search);
document.addEventListener("click", ({ target }) => {
  if (!target.closest("a") || !input.value) return;
  input.value = "";
  search();
});`;
