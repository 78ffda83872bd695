import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Gloss } from "../../src/lexicon/entry.js";
import type { Example } from "../../src/lexicon/verse.js";
import type { Page } from "../../src/server/paging.js";
import { Select } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { formatCount } from "../parts/format.js";
import { Paged } from "../parts/paged.js";
import { VersePair } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { keyOf } from "./gloss-actions.js";

interface Props {
  entry: Entry;
  /** The gloss whose verses are shown. Default: all verses. */
  gloss?: Gloss;
  /** Takes the `keyOf` a gloss, or "" for none. */
  onGloss(key: string): void;
}

/** The verses that hold the entry's forms, with the linked words marked on both sides. */
export function Concordance({ entry, gloss, onGloss }: Props): JSX.Element {
  const [chosen, setChosen] = useState("");
  const forms = entry.forms.filter(({ count }) => count > 0).map(({ word }) => [word, word] as const);
  const form = forms.some(([word]) => word === chosen) ? chosen : "";
  const glosses = entry.glosses.filter(({ links }) => links > 0).map((one) => [keyOf(one), one.text] as const);
  const parameters = { word: entry.headword, form, gloss: gloss?.text, language: gloss?.language };
  const loaded = useQuery<Page<Example>>("concordance", parameters);
  const total = loaded.data?.total;
  return (
    <section aria-label="Verses" id="verses">
      <header>
        <h2>Verses {total !== undefined && <span class="muted">{formatCount(total)}</span>}</h2>
        {glosses.length > 0 && (
          <Select
            label="Linked to"
            value={gloss ? keyOf(gloss) : ""}
            options={[["", "anything"], ...glosses]}
            onChange={onGloss}
          />
        )}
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
