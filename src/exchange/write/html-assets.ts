/** The style and the script inside an exported page. */

export const STYLE = `
:root { color-scheme: light dark; --faint: #5c5c5c; --accent: #14577a; scroll-padding-top: 5rem; }
@media screen and (prefers-color-scheme: dark) { :root { --faint: #b0b0b0; --accent: #8ccbec; } }
body { max-width: 46rem; margin: 0 auto; padding: 1rem; font: 1.05rem/1.6 "Charis SIL", "Noto Serif", Georgia, serif; }
a, b, h2 { color: var(--accent); }
h2 { border-bottom: 1px solid; }
nav { display: flex; flex-wrap: wrap; gap: 0.2rem 0.8rem; }
search { position: sticky; top: 0; z-index: 1; display: flex; gap: 1rem; align-items: center; padding: 0.7rem 0; background: Canvas; }
input { flex: 1; min-width: 0; padding: 0.4rem 0.7rem; font: inherit; }
section { content-visibility: auto; contain-intrinsic-size: auto 5000px; }
article { margin: 0.6rem 0; }
article:target { outline: 2px solid var(--accent); outline-offset: -1px; }
article p { margin: 0; margin-inline-start: 1.2rem; font-size: 0.9em; }
.reverse article { margin: 0.1rem 0; }
small { margin-inline-start: 0.3em; font-size: 0.7em; }
small, cite, output, .forms, .credit { color: var(--faint); }
cite { font-style: normal; white-space: nowrap; }
mark { background: none; color: inherit; font-weight: bold; }
a.machine::after { content: "?"; }
@media print {
  body { max-width: none; font-size: 9pt; line-height: 1.35; }
  nav, search { display: none; }
  section { content-visibility: visible; }
  section > div { columns: 2; column-gap: 6mm; }
  h2 { break-after: avoid; }
  article { margin: 0 0 0.4em; break-inside: avoid; }
  a { color: inherit; text-decoration: none; }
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
