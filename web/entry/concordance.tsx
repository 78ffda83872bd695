import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../src/lexicon/entry.js";
import type { Example } from "../../src/lexicon/verse.js";
import type { Page } from "../../src/server/page.js";
import { Select } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { formatCount } from "../parts/format.js";
import { Paged } from "../parts/paged.js";
import { VersePair } from "../parts/text.js";
import { useQuery } from "../shell/project.js";

/** The verses that hold the entry's forms, with the linked words marked on both sides. */
export function Concordance({ entry }: { entry: Entry }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const forms = entry.forms.filter(({ count }) => count > 0).map(({ word }) => [word, word] as const);
  const form = forms.some(([word]) => word === chosen) ? chosen : "";
  const parameters = { word: entry.headword, form };
  const loaded = useQuery<Page<Example>>("concordance", parameters);
  return (
    <section aria-label="Verses">
      <header>
        <h2>Verses {loaded.data && <span class="muted">{formatCount(loaded.data.total)}</span>}</h2>
        {forms.length > 1 && (
          <Select label="With" value={form} options={[["", "any form"], ...forms]} onChange={setChosen} />
        )}
      </header>
      {loaded.data ? (
        <ol>
          <Paged page={loaded.data} path="concordance" parameters={parameters}>
            {(example) => <VersePair key={example.line} example={example} />}
          </Paged>
        </ol>
      ) : (
        <Pending loaded={loaded} />
      )}
    </section>
  );
}
