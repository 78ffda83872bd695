import type { JSX } from "preact";
import { AffixTables } from "../grammar/affix-tables.js";
import { MergeList } from "../grammar/merge-list.js";
import { Paradigms } from "../grammar/paradigms.js";
import { WordOrders } from "../grammar/word-orders.js";
import { linkTo } from "../shell/route.js";

const SECTIONS: { path: string; title: string; Section: () => JSX.Element }[] = [
  { path: "affixes", title: "Affixes", Section: AffixTables },
  { path: "paradigms", title: "Paradigms and headwords", Section: Paradigms },
  { path: "variants", title: "Merge affixes", Section: () => <MergeList merged="affixes" /> },
  { path: "entries", title: "Merge entries", Section: () => <MergeList merged="entries" /> },
  { path: "order", title: "Word order", Section: WordOrders },
];

export function GrammarPage({ parts: [asked] }: { parts: string[] }): JSX.Element {
  const current = SECTIONS.find(({ path }) => path === asked) ?? SECTIONS[0];
  return (
    <div class="page wide grammar">
      <header class="buttons">
        <h1>Grammar</h1>
        <ul class="buttons sections" aria-label="Parts of the sketch">
          {SECTIONS.map(({ path, title }) => (
            <li key={path}>
              <a class="button" href={linkTo("grammar", path)} aria-current={path === current.path}>
                {title}
              </a>
            </li>
          ))}
        </ul>
      </header>
      <current.Section />
    </div>
  );
}
