import type { JSX } from "preact";
import { FINDING_KINDS, FINDING_STATES, FINDING_TITLES } from "../../src/check/finding.js";
import { FINDING_ORDERS } from "../../src/check/selection.js";
import type { Findings } from "../../src/server/findings.js";
import { Select } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { Empty, Pending, Problem } from "../parts/feedback.js";
import { formatCount } from "../parts/format.js";
import { addressOf, request, useAction } from "../shell/api.js";
import { useQuery } from "../shell/project.js";
import { FindingCard, STATE_NAMES } from "./finding-card.js";
import { chosen, goTo, noteItem, type Place, shownIn, useReturn } from "./place.js";
import { ShowMore } from "./show-more.js";

const STEP = 20;

const ORDER_NAMES = [
  ["strength", "Strongest first"],
  ["verse", "By verse"],
  ["kind", "By kind"],
] as const;

const withCount = (name: string, count = 0): string => `${name} (${formatCount(count)})`;

export function FindingList({ place }: { place: Place }): JSX.Element {
  const selection = {
    book: place.book,
    kind: chosen(place, "kind", FINDING_KINDS),
    state: chosen(place, "state", [...FINDING_STATES, "any"]) ?? "open",
    order: chosen(place, "order", FINDING_ORDERS) ?? "strength",
    all: place.all === "yes",
  };
  const loaded = useQuery<Findings>("findings", { ...selection, shown: shownIn(place, STEP) });
  const findings = loaded.data;
  const sheet = useAction(async () => {
    await download(await request(addressOf("findings/sheet", selection)));
  });
  useReturn(place, findings !== undefined);
  if (!findings) return <Pending loaded={loaded} label="Checking the text…" />;

  const filter = (change: Place): void => goTo({ ...place, ...change, shown: undefined, at: undefined });
  const [kinds, states, books] = [new Map(findings.kinds), new Map(findings.states), new Map(findings.books)];
  if (selection.book && !books.has(selection.book)) books.set(selection.book, 0);
  return (
    <>
      <div class="buttons filters">
        <Select
          label="Book"
          value={selection.book ?? ""}
          options={[["", "All"], ...Array.from(books, ([book, count]) => [book, withCount(book, count)] as const)]}
          onChange={(book) => filter({ book })}
        />
        <Select
          label="State"
          value={selection.state}
          options={[
            ...FINDING_STATES.map((one) => [one, withCount(STATE_NAMES[one], states.get(one))] as const),
            ["any", "Any"],
          ]}
          onChange={(state) => filter({ state })}
        />
        <Select label="Order" value={selection.order} options={ORDER_NAMES} onChange={(order) => filter({ order })} />
        <label>
          <input type="checkbox" checked={selection.all} onChange={() => filter({ all: selection.all ? "" : "yes" })} />{" "}
          Weak findings too
        </label>
        <button type="button" disabled={sheet.isBusy || !findings.total} onClick={sheet.run}>
          Save as a sheet
        </button>
      </div>
      <Problem message={sheet.error} />
      <fieldset class="buttons" aria-label="Kind of finding">
        {FINDING_KINDS.filter((kind) => kinds.has(kind) || kind === selection.kind).map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === selection.kind}
            onClick={() => filter({ kind: kind === selection.kind ? undefined : kind })}
          >
            {FINDING_TITLES[kind]} <span class="muted">{formatCount(kinds.get(kind) ?? 0)}</span>
          </button>
        ))}
      </fieldset>
      {!findings.total && <Empty title={books.size ? "No findings match these filters" : "Nothing stands out"} />}
      <ol class="stack" aria-label="Findings" aria-busy={!loaded.isCurrent}>
        {findings.items.map((finding) => (
          <FindingCard key={finding.id} finding={finding} onUse={() => noteItem(place, finding.id)} />
        ))}
      </ol>
      <ShowMore page={findings} place={place} step={STEP} />
    </>
  );
}
