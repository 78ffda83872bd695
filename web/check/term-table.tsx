import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MarkedVerse } from "../../src/check/finding.js";
import { counted } from "../../src/core/wording.js";
import type { TermRow } from "../../src/server/findings.js";
import type { Page } from "../../src/server/paging.js";
import { Select } from "../parts/controls.js";
import { Empty, Pending } from "../parts/feedback.js";
import { formatCount } from "../parts/format.js";
import { WordLink } from "../parts/text.js";
import { useProject, useQuery } from "../shell/project.js";
import { ComparedVerse } from "./marked-verse.js";
import { chosen, goTo, noteItem, type Place, shownIn, useReturn } from "./place.js";
import { ShowMore } from "./show-more.js";

const STEP = 50;

const ORDER_NAMES = [
  ["verses", "Commonest first"],
  ["lacking", "Most often lacking"],
  ["term", "By term"],
] as const;

function LackingVerses({ place, term, reference }: { place: Place; term: string; reference: string }): JSX.Element {
  const loaded = useQuery<MarkedVerse[]>("terms/lacking", { term, reference });
  useReturn(place, loaded.data !== undefined);
  if (!loaded.data) return <Pending loaded={loaded} />;
  return (
    <>
      {loaded.data.map((verse) => (
        <ol key={verse.label} data-item={verse.label} onClickCapture={() => noteItem(place, verse.label)}>
          <ComparedVerse verse={verse} />
        </ol>
      ))}
    </>
  );
}

function Row({ row, place, reference }: { row: TermRow; place: Place; reference: string }): JSX.Element {
  const { term, verses, renderings, lacking } = row;
  const isOpen = place.term === term && lacking > 0;
  return (
    <>
      <tr data-item={term} onClickCapture={() => noteItem(place, term)}>
        <th scope="row">
          <bdi>{term}</bdi>
        </th>
        <td>{formatCount(verses)}</td>
        <td>
          <span class="chips">
            {renderings.map((one) => (
              <span key={one.headword}>
                <WordLink word={one.headword} /> <small class="muted">{formatCount(one.verses)}</small>
              </span>
            ))}
          </span>
        </td>
        <td>
          {lacking > 0 && (
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => goTo({ ...place, term: isOpen ? "" : term, at: "" })}
            >
              {counted(lacking, "verse")}
            </button>
          )}
        </td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={4}>
            <LackingVerses place={place} term={term} reference={reference} />
          </td>
        </tr>
      )}
    </>
  );
}

export function TermTable({ place }: { place: Place }): JSX.Element {
  const names = useProject().settings.references.map(({ name }) => name);
  const reference = chosen(place, "reference", names) ?? names[0];
  const order =
    chosen(
      place,
      "order",
      ORDER_NAMES.map(([name]) => name),
    ) ?? "verses";
  // The address changes a moment after a key is pressed, which would be too late for the next key.
  const [search, setSearch] = useState(place.search ?? "");
  const loaded = useQuery<Page<TermRow>>("terms", { reference, search, order, shown: shownIn(place, STEP) });
  const terms = loaded.data;
  useReturn(place, terms !== undefined);
  const filter = (change: Place): void => goTo({ ...place, ...change, shown: undefined, at: undefined });
  return (
    <>
      <div class="buttons filters">
        <input
          type="search"
          dir="auto"
          aria-label="Find a term or a rendering"
          placeholder="Find a term or a rendering"
          value={search}
          onInput={({ currentTarget: { value } }) => {
            setSearch(value);
            filter({ search: value });
          }}
        />
        {names.length > 1 && (
          <Select
            label="Terms of"
            value={reference}
            options={names.map((name) => [name, name])}
            onChange={(name) => filter({ reference: name })}
          />
        )}
        <Select label="Order" value={order} options={ORDER_NAMES} onChange={(name) => filter({ order: name })} />
      </div>
      {!terms && <Pending loaded={loaded} label="Gathering the terms…" />}
      {terms?.total === 0 && (
        <Empty title={search ? "No key term matches" : "No term occurs often enough"}>
          <p>A key term is a name or a noun that is in five verses or more and has a usual rendering.</p>
        </Empty>
      )}
      {terms && terms.items.length > 0 && (
        <div class="card">
          <table class="terms">
            <thead>
              <tr>
                <th>Term</th>
                <th>Verses</th>
                <th>Renderings</th>
                <th>Lacking in</th>
              </tr>
            </thead>
            <tbody>
              {terms.items.map((row) => (
                <Row key={`${reference} ${row.term}`} row={row} place={place} reference={reference} />
              ))}
            </tbody>
          </table>
          <ShowMore page={terms} place={place} step={STEP} />
        </div>
      )}
    </>
  );
}
