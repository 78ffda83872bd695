import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formIn } from "../../src/lexicon/model.js";
import type { Example } from "../../src/lexicon/verse.js";
import { addressOf } from "../../src/server/address.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import type { Page } from "../../src/server/paging.js";
import { Select } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { formatCount } from "../parts/format.js";
import { Paged } from "../parts/paged.js";
import { VersePair } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { type Edit, keyOf } from "./entry-actions.js";

/** Which verses are shown: those of a sense, by its id, or those linked to a gloss, by its `keyOf`. Default: all. */
export interface VerseFilter {
  sense?: string;
  gloss?: string;
}

interface Props {
  details: EntryDetails;
  /** The form whose verses are shown at first. */
  only?: string;
  edit: Edit;
  filter: VerseFilter;
  onFilter(filter: VerseFilter): void;
}

/** The verses that hold the entry's forms, with the linked words marked on both sides. */
export function Concordance({ details, only, filter, onFilter, edit }: Props): JSX.Element {
  const { entry, examples } = details;
  const [chosen, setChosen] = useState(only ?? "");
  const forms = entry.forms.filter(({ count }) => count > 0).map(({ word }) => [word, word] as const);
  const form = forms.some(([word]) => word === chosen) ? chosen : "";
  const all = (formIn(entry, only ?? "") ?? entry).glosses;
  const glosses = all.filter(({ links }) => links > 0).map((one) => [keyOf(one), one.text] as const);
  const gloss = all.find((one) => keyOf(one) === filter.gloss);
  const senses = entry.senses.flatMap(({ id, count, glosses }, place) =>
    count ? [[id, `${place + 1} ${glosses[0].text}`] as const] : [],
  );
  const sense = senses.some(([id]) => id === filter.sense) ? filter.sense : undefined;
  const parameters = { word: addressOf(entry), form, sense, gloss: gloss?.text, language: gloss?.language };
  const loaded = useQuery<Page<Example>>("concordance", parameters);
  const total = loaded.data?.total;
  function star({ line, label }: Example): JSX.Element {
    const isChosen = examples.some((example) => example.line === line);
    const done = isChosen ? `took ${label} out of the examples` : `chose ${label} as an example`;
    return (
      <button
        type="button"
        class="quiet star"
        aria-pressed={isChosen}
        aria-label={`Use ${label} as an example`}
        title="Use as an example"
        onClick={() => edit(done, { action: "example", line, isChosen: !isChosen })}
      >
        {isChosen ? "★" : "☆"}
      </button>
    );
  }
  return (
    <section aria-label="Verses" id="verses">
      <header>
        <h2>
          Verses {total !== undefined && <span class="muted">{formatCount(total)}</span>}
          <span class="muted">☆ makes one an example</span>
        </h2>
        {senses.length > 1 && (
          <Select
            label="In"
            value={sense ?? ""}
            options={[["", "any sense"], ...senses]}
            onChange={(id) => onFilter({ sense: id })}
          />
        )}
        {glosses.length > 0 && (
          <Select
            label="Linked to"
            value={gloss ? keyOf(gloss) : ""}
            options={[["", "anything"], ...glosses]}
            onChange={(key) => onFilter({ gloss: key })}
          />
        )}
        {forms.length > 1 && (
          <Select label="With" value={form} options={[["", "any form"], ...forms]} onChange={setChosen} />
        )}
      </header>
      {loaded.data ? (
        <ol>
          <Paged page={loaded.data} path="concordance" parameters={parameters}>
            {(example) => (
              <VersePair key={example.line} example={example}>
                {star(example)}
              </VersePair>
            )}
          </Paged>
        </ol>
      ) : (
        <Pending loaded={loaded} />
      )}
    </section>
  );
}
