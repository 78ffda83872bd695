import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { citationOf, type Gloss } from "../../src/lexicon/entry.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import { Pending } from "../parts/feedback.js";
import { counted } from "../parts/format.js";
import { Vernacular, WordLink } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { Concordance } from "./concordance.js";
import { FormList } from "./form-list.js";
import { keyOf } from "./gloss-actions.js";
import { GlossList } from "./gloss-list.js";

interface Props {
  word: string;
  /** Called when the user accepts a gloss with Enter, and so is done with the entry. */
  onSettled?: () => void;
}

/** Everything about one word, with the means to correct it. */
export function EntryView({ word, onSettled }: Props): JSX.Element {
  const loaded = useQuery<EntryDetails>("entry", { word });
  const [chosen, setChosen] = useState("");
  if (!loaded.data) return <Pending loaded={loaded} />;
  const { entry, related } = loaded.data;
  const gloss = entry.glosses.find((one) => keyOf(one) === chosen);
  function showEvidence(gloss: Gloss): void {
    setChosen(keyOf(gloss));
    document.getElementById("verses")?.scrollIntoView({ behavior: "smooth" });
  }
  return (
    <article class="entry" key={entry.headword} aria-busy={!loaded.isCurrent}>
      <header>
        <h1>
          <Vernacular>{citationOf(entry)}</Vernacular>
        </h1>
        {entry.isName && <span class="badge">name</span>}
        {entry.imported.length > 0 && <span class="badge">imported</span>}
        <span class="muted">{entry.count ? `${counted(entry.count, "time")} in the text` : "not in the text"}</span>
      </header>
      <GlossList entry={entry} isCurrent={loaded.isCurrent} onSettled={onSettled} onEvidence={showEvidence} />
      <FormList entry={entry} />
      {related.length > 0 && (
        <section aria-label="Related words">
          <h2>Related words</h2>
          <ul class="chips">
            {related.map((other) => (
              <li key={other.headword}>
                <WordLink word={other.headword} shown={citationOf(other)} /> <bdi class="muted">{other.gloss}</bdi>
              </li>
            ))}
          </ul>
        </section>
      )}
      {entry.count > 0 && <Concordance entry={entry} gloss={gloss} onGloss={setChosen} />}
    </article>
  );
}
