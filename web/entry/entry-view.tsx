import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLASS_NAMES } from "../../src/lexicon/categories.js";
import { citationOf } from "../../src/lexicon/model.js";
import { addressOf } from "../../src/server/address.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import { Pending } from "../parts/feedback.js";
import { counted } from "../parts/format.js";
import { ClassLabel, Headword, WordLink } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { Concordance, type VerseFilter } from "./concordance.js";
import { FormList } from "./form-list.js";
import { GlossList } from "./gloss-list.js";

interface Props {
  word: string;
  /** Called when the user accepts a gloss with Enter, and so is done with the entry. */
  onSettled?: () => void;
}

/** Everything about one word, with the means to correct it. */
export function EntryView({ word, onSettled }: Props): JSX.Element {
  const loaded = useQuery<EntryDetails>("entry", { word });
  const [chosen, setChosen] = useState<VerseFilter>({});
  if (!loaded.data) return <Pending loaded={loaded} />;
  const { entry, homographs, related } = loaded.data;
  function showEvidence(filter: VerseFilter): void {
    setChosen(filter);
    document.getElementById("verses")?.scrollIntoView({ behavior: "smooth" });
  }
  return (
    <article class="entry" key={entry.id} aria-busy={!loaded.isCurrent}>
      <header>
        <h1>
          <Headword of={entry} />
        </h1>
        {entry.isName ? (
          <span class="badge">name</span>
        ) : (
          entry.wordClass && <span class="word-class">{CLASS_NAMES[entry.wordClass].name.toLowerCase()}</span>
        )}
        {entry.imported.length > 0 && <span class="badge">imported</span>}
        <span class="muted">{entry.count ? `${counted(entry.count, "time")} in the text` : "not in the text"}</span>
      </header>
      {homographs.length > 0 && (
        <ul class="chips" aria-label="Homographs">
          <li class="muted">Spelled alike:</li>
          {homographs.map((other) => (
            <li key={other.id}>
              <WordLink word={other.id} shown={citationOf(other)} /> <ClassLabel of={other} />{" "}
              <bdi class="muted">{other.gloss}</bdi>
            </li>
          ))}
        </ul>
      )}
      <GlossList entry={entry} isCurrent={loaded.isCurrent} onSettled={onSettled} onEvidence={showEvidence} />
      <FormList entry={entry} />
      {related.length > 0 && (
        <section aria-label="Related words">
          <h2>Related words</h2>
          <ul class="chips">
            {related.map((other) => (
              <li key={other.id}>
                <WordLink word={addressOf(other)} shown={citationOf(other)} /> <bdi class="muted">{other.gloss}</bdi>
              </li>
            ))}
          </ul>
        </section>
      )}
      {entry.count > 0 && <Concordance entry={entry} filter={chosen} onFilter={setChosen} />}
    </article>
  );
}
