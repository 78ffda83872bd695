import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { addressOf } from "../../src/server/address.js";
import type { Listing, ListingQuery } from "../../src/server/catalog.js";
import { EntryRow } from "../entry/entry-row.js";
import { EntryView } from "../entry/entry-view.js";
import { Shortcuts } from "../entry/shortcuts.js";
import { Segments, Select, submitting } from "../parts/controls.js";
import { Empty, Pending } from "../parts/feedback.js";
import { counted, languageName, quoted } from "../parts/format.js";
import { Paged } from "../parts/paged.js";
import { get, addressOf as requestAddress, useAction } from "../shell/api.js";
import { useKeys } from "../shell/keys.js";
import { useProject, useQuery } from "../shell/project.js";
import { linkTo } from "../shell/route.js";

type Choices = Omit<ListingQuery, "offset">;

const FILTERS = [
  ["all", "all entries"],
  ["accepted", "accepted"],
  ["open", "not accepted"],
  ["unknown", "unknown"],
  ["names", "names"],
  ["deleted", "deleted"],
] as const;
const ORDERS = [
  ["alphabet", "alphabet"],
  ["count", "frequency"],
] as const;

function open(address: string): void {
  location.hash = linkTo("dictionary", address);
}

export function DictionaryPage({ parts: [word, form] }: { parts: string[] }): JSX.Element {
  const { text, references, glossLanguages } = useProject().settings;
  const own = languageName(text.language) ?? text.name;
  const other = languageName(glossLanguages[0]) ?? references.at(0)?.name ?? "glosses";
  const [choices, setChoices] = useState<Choices>({ query: "", side: "headword", filter: "all", order: "alphabet" });
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, letter: undefined, ...changes });
  const loaded = useQuery<Listing>("entries", choices);
  const listing = loaded.data;
  const query = choices.query.trim();
  const search = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => search.current?.select() });

  // The list on show may still answer what was in the box before.
  const openFirst = useAction(async () => {
    if (!query) return;
    const [first] = (await get<Listing>(requestAddress("entries", choices))).items;
    open(first ? addressOf(first) : query);
    search.current?.blur();
  });
  return (
    <div class={word ? "split has-detail" : "split"}>
      <aside aria-label="Entries">
        <form class="stack list-controls" onSubmit={submitting(openFirst.run)}>
          <input
            ref={search}
            type="search"
            dir="auto"
            aria-label="Search"
            placeholder="Search for a word or a gloss"
            spellcheck={false}
            value={choices.query}
            onInput={({ currentTarget }) => choose({ query: currentTarget.value })}
          />
          <Segments
            label="Direction"
            value={choices.side}
            options={[
              ["headword", `${own} → ${other}`],
              ["gloss", `${other} → ${own}`],
            ]}
            onChange={(side) => choose({ side })}
          />
          <div class="buttons spread">
            <Select label="Show" value={choices.filter} options={FILTERS} onChange={(filter) => choose({ filter })} />
            {!query && (
              <Select label="By" value={choices.order} options={ORDERS} onChange={(order) => choose({ order })} />
            )}
          </div>
          <fieldset class="letters" aria-label="First letter" dir="auto" hidden={Boolean(query)}>
            {listing?.letters.map((letter) => (
              <button
                key={letter}
                type="button"
                aria-pressed={letter === choices.letter}
                onClick={() => choose({ letter: letter === choices.letter ? undefined : letter })}
              >
                {letter}
              </button>
            ))}
          </fieldset>
        </form>
        {listing ? (
          <ol class="rows" key={JSON.stringify(choices)}>
            <li class="muted tally">{counted(listing.total ?? 0, "entry", "entries")}</li>
            <Paged page={listing} path="entries" parameters={choices}>
              {(row) => (
                <EntryRow
                  key={row.id}
                  row={row}
                  href={linkTo("dictionary", addressOf(row))}
                  isOpen={addressOf(row) === word}
                  reversed={choices.side === "gloss"}
                />
              )}
            </Paged>
            {query &&
              choices.side === "headword" &&
              loaded.isCurrent &&
              !listing.spelled.length &&
              choices.filter !== "deleted" && (
                <li class="more">
                  <a href={linkTo("dictionary", query)}>Start an entry for {quoted(query)}</a>
                </li>
              )}
          </ol>
        ) : (
          <Pending loaded={loaded} />
        )}
      </aside>
      <div class="detail" key={`${word} ${form}`}>
        {word ? (
          <>
            <a class="back" href={linkTo("dictionary")}>
              ← All entries
            </a>
            <EntryView word={word} form={form} onMoved={open} />
          </>
        ) : (
          <Empty title="Choose a word">
            <p>
              Each entry shows its glosses and the verses behind them. They are a draft until you accept them:{" "}
              <a href={linkTo("review")}>Review</a> starts with the words that matter most.
            </p>
            <Shortcuts
              first={[
                [["/"], "search"],
                [["J", "K"], "choose a gloss"],
              ]}
            />
          </Empty>
        )}
      </div>
    </div>
  );
}
