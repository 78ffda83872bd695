import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupedBy } from "../../src/core/counting.js";
import { slotName } from "../../src/grammar/sketch.js";
import { UNKNOWN_AFFIX } from "../../src/lexicon/leipzig.js";
import { withHyphens } from "../../src/lexicon/model.js";
import type { AffixList, ListedAffix, RemovedAffix } from "../../src/server/grammar-view.js";
import { Dialog, Select, singleClicks } from "../parts/controls.js";
import { Empty, Pending } from "../parts/feedback.js";
import { counted, formatCount, quoted } from "../parts/format.js";
import { useQuery } from "../shell/project.js";
import { linkTo } from "../shell/route.js";
import { AffixPanel, confirmation, HOST_NAMES } from "./affix-panel.js";
import { AffixName, GlossedForms } from "./glossed-form.js";
import { useSave } from "./saving.js";

const FILTERS = {
  all: { name: "All", test: (): boolean => true },
  open: { name: "Not confirmed", test: ({ status }: ListedAffix): boolean => status === "machine" },
  unknown: { name: "Without a gloss", test: ({ gloss }: ListedAffix): boolean => !gloss },
  accepted: { name: "Confirmed", test: ({ status }: ListedAffix): boolean => status === "accepted" },
};
const FILTER_NAMES = Object.entries(FILTERS).map(([key, { name }]) => [key as keyof typeof FILTERS, name] as const);

const spellingsOf = ({ affix, type, variants = [] }: ListedAffix): string[] => [
  affix,
  ...variants.map((form) => withHyphens({ form, type })),
];

function Reopen({ id, affix, children }: { id: string; affix: string; children: string }): JSX.Element {
  const save = useSave();
  const edits = [{ affix: id, verdict: "open" }];
  return (
    <button type="button" onClick={() => save(`reopened the affix ${quoted(affix)}`, "grammar/affixes", { edits })}>
      {children}
    </button>
  );
}

function AffixRow({ affix: row, onEdit }: { affix: ListedAffix; onEdit(): void }): JSX.Element {
  const save = useSave();
  const { id, affix, gloss, status, isJudged, forms, examples } = row;
  const confirm = (): Promise<boolean> =>
    save(confirmation(affix, gloss), "grammar/affixes", { edits: [{ affix: id, verdict: "accepted" }] });
  return (
    <tr aria-label={`${affix} ${gloss}`.trim()}>
      <th scope="row">
        {spellingsOf(row).map((spelling) => (
          <AffixName key={spelling}>{spelling}</AffixName>
        ))}
      </th>
      <td class="label">
        <bdi>{gloss || UNKNOWN_AFFIX}</bdi>{" "}
        {status === "accepted" && (
          <span class="confirmed" title="Confirmed">
            ✓
          </span>
        )}
      </td>
      <td class="number">{formatCount(forms)}</td>
      <td class="examples">
        <GlossedForms forms={examples.slice(0, 2)} />
      </td>
      <td class="actions" onClickCapture={singleClicks}>
        {status === "machine" && !isJudged && (
          <button type="button" class="accept" onClick={confirm}>
            Confirm
          </button>
        )}
        {isJudged && (
          <Reopen id={id} affix={affix}>
            Reopen
          </Reopen>
        )}
        <button type="button" onClick={onEdit}>
          Change…
        </button>
      </td>
    </tr>
  );
}

interface TemplateProps {
  title: string;
  affixes: ListedAffix[];
  isWanted(affix: ListedAffix): boolean;
  onEdit(affix: ListedAffix): void;
}

/** Slot by slot from the beginning of a word. Slots are numbered outward from the stem. */
function Template({ title, affixes, isWanted, onEdit }: TemplateProps): JSX.Element | null {
  const sorted = affixes.toSorted((a, b) => a.slot - b.slot || b.forms - a.forms);
  const slots = [...groupedBy(sorted.filter(isWanted), slotName)];
  const names = (side: number): string[] => [...new Set(sorted.filter(({ slot }) => side * slot > 0).map(slotName))];
  if (!slots.length) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{[...names(-1), "STEM", ...names(1)].join(" + ")}</p>
      <table class="sketch">
        <thead>
          <tr>
            <th>Affix</th>
            <th>Gloss</th>
            <th class="number">Words</th>
            <th class="examples">Examples</th>
            <td />
          </tr>
        </thead>
        {slots.map(([name, members]) => (
          <tbody key={name}>
            <tr class="slot">
              <th colSpan={5} scope="rowgroup">
                {name}
              </th>
            </tr>
            {members.map((affix) => (
              <AffixRow key={affix.id} affix={affix} onEdit={() => onEdit(affix)} />
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}

function fateOf({ verdict, heirs }: RemovedAffix): string {
  if (verdict === "rejected") return "is no affix";
  return `is ${verdict === "merged" ? "a variant of " : ""}${heirs.map(quoted).join(" + ")}`;
}

function Removed({ affixes }: { affixes: RemovedAffix[] }): JSX.Element {
  return (
    <details class="card" hidden={!affixes.length}>
      <summary>{counted(affixes.length, "affix", "affixes")} that you merged, divided or rejected</summary>
      <ul class="removed" onClickCapture={singleClicks}>
        {affixes.map((affix) => (
          <li key={affix.id} class="buttons spread" aria-label={affix.affix}>
            <span>
              <AffixName>{affix.affix}</AffixName> {fateOf(affix)}
            </span>
            <Reopen id={affix.id} affix={affix.affix}>
              Bring back
            </Reopen>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function AffixTables(): JSX.Element {
  const loaded = useQuery<AffixList>("grammar/affixes");
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  const [query, setQuery] = useState("");
  const [edited, setEdited] = useState<ListedAffix>();
  if (!loaded.data) return <Pending loaded={loaded} label="Reading every word…" />;
  const { affixes, removed, isTagged } = loaded.data;
  const sought = query.trim().normalize("NFC").toLowerCase();
  const isWanted = (affix: ListedAffix): boolean =>
    FILTERS[filter].test(affix) &&
    [...spellingsOf(affix), affix.gloss].some((text) => text.toLowerCase().includes(sought));
  const close = (): void => setEdited(undefined);
  return (
    <>
      {!isTagged && (
        <p class="note">
          Elaka glosses affixes through an English translation, or one in CoNLL-U, and this project has none.{" "}
          <a href={linkTo("build")}>Build again</a> with one as a further translation, or gloss the affixes yourself.
        </p>
      )}
      <div class="buttons">
        <input
          type="search"
          dir="auto"
          aria-label="Find an affix or a gloss"
          placeholder="Find an affix or a gloss"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <Select label="Show" value={filter} options={FILTER_NAMES} onChange={setFilter} />
        <span class="muted">
          {formatCount(affixes.filter(FILTERS.accepted.test).length)} of {formatCount(affixes.length)} confirmed
        </span>
      </div>
      <Removed affixes={removed} />
      {(["verbs", "others"] as const).map((host) => (
        <Template
          key={host}
          title={isTagged ? `Affixes of ${HOST_NAMES[host]}` : "Affixes"}
          affixes={affixes.filter((affix) => affix.host === host)}
          isWanted={isWanted}
          onEdit={setEdited}
        />
      ))}
      {!affixes.some(isWanted) && <Empty title={affixes.length ? "No affix matches" : "No affix was found"} />}
      {edited && (
        <Dialog title={`The ${edited.type} ${quoted(edited.affix)}`} onClose={close}>
          <AffixPanel id={edited.id} onDone={close} onCancel={close} />
        </Dialog>
      )}
    </>
  );
}
