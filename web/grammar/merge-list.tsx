import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AffixEffect } from "../../src/review/grammar/affix-edits.js";
import type { Merged, MergeSide, Proposal } from "../../src/server/merge-proposals.js";
import type { Page } from "../../src/server/paging.js";
import { singleClicks } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { counted, formatCount } from "../parts/format.js";
import { ClassLabel, Vernacular, WordLink } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { AffixName } from "./glossed-form.js";
import { usePosted } from "./posted.js";
import { useSave } from "./saving.js";

const WORDING: Record<Merged, { title: string; why: string }> = {
  affixes: { title: "Variants of one affix", why: "They mean the same and sound alike, and few stems take both." },
  entries: {
    title: "Entries that may be one word",
    why: "Elaka nearly joined these. The likeliest come first, and many of the later ones are two words.",
  },
};

const keyOf = ({ one, into }: Proposal): string => `${one.id} ${into.id}`;

function Side({ side, merged }: { side: MergeSide; merged: Merged }): JSX.Element {
  const { id, name, gloss, forms, examples, wordClass } = side;
  return (
    <td>
      {merged === "affixes" ? <AffixName>{name}</AffixName> : <WordLink word={id} shown={name} />}{" "}
      <ClassLabel of={{ headword: name, isName: false, wordClass }} />
      <bdi>{gloss}</bdi>
      <small>
        <Vernacular>{examples.join(", ")}</Vernacular>
        {forms > examples.length && ` and ${formatCount(forms - examples.length)} more`}
      </small>
    </td>
  );
}

/** Proposed merges, of which any number can be accepted or turned down in one step. */
export function MergeList({ merged }: { merged: Merged }): JSX.Element {
  const save = useSave();
  const [offset, setOffset] = useState<number[]>([]);
  const [ticked, setTicked] = useState<string[]>([]);
  const loaded = useQuery<Page<Proposal>>("grammar/merges", { merged, offset: offset.at(-1) });
  const { title, why } = WORDING[merged];
  const { items = [], total = 0, next } = loaded.data ?? {};
  const chosen = items.filter((item) => ticked.includes(keyOf(item)));
  // A word may have several of the affixes, and only the server can count it once.
  const edits = chosen.map(({ one, into }) => ({ affix: one.id, verdict: "merged", into: into.id }));
  const effect = usePosted<AffixEffect>(
    "grammar/affixes/preview",
    merged === "affixes" && edits.length ? { edits } : undefined,
  );
  if (!loaded.data) return <Pending loaded={loaded} label="Reading every word…" />;
  const moved = new Map(chosen.map(({ one }) => [one.id, one.forms]));
  const words = merged === "affixes" ? effect.data?.forms : [...moved.values()].reduce((sum, forms) => sum + forms, 0);
  const toggle = (key: string): void =>
    setTicked(ticked.includes(key) ? ticked.filter((other) => other !== key) : [...ticked, key]);
  async function decide(isOne: boolean): Promise<void> {
    const pairs = chosen.map(({ one, into }) => ({ one: one.id, into: into.id }));
    const label = `${counted(pairs.length, "pair")} of ${merged} ${isOne ? "merged" : "kept apart"}`;
    if (await save(label, "grammar/merges", { merged, pairs, isOne })) setTicked([]);
  }
  return (
    <section class="card stack" aria-label={title} aria-busy={!loaded.isCurrent}>
      <h2>
        {title} <span class="muted">{formatCount(total)}</span>
      </h2>
      <p class="muted">{total ? why : "Elaka has none to propose."}</p>
      {items.length > 0 && (
        <table class="sketch proposals">
          <thead>
            <tr>
              <td>
                <input
                  type="checkbox"
                  aria-label="Tick all that are shown"
                  checked={chosen.length === items.length}
                  onChange={() => setTicked(chosen.length === items.length ? [] : items.map(keyOf))}
                />
              </td>
              <th>This one</th>
              <th>would join</th>
              {merged === "affixes" && <th>Evidence</th>}
            </tr>
          </thead>
          <tbody>
            {items.map((item) => (
              <tr key={keyOf(item)}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={`${item.one.name} with ${item.into.name}`}
                    checked={chosen.includes(item)}
                    onChange={() => toggle(keyOf(item))}
                  />
                </td>
                <Side side={item.one} merged={merged} />
                <Side side={item.into} merged={merged} />
                {item.remark && <td class="muted">{item.remark}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {total > 0 && (
        <footer class="buttons bulk" onClickCapture={singleClicks}>
          <button type="button" class="primary" disabled={!chosen.length} onClick={() => decide(true)}>
            Merge
          </button>
          <button type="button" disabled={!chosen.length} onClick={() => decide(false)}>
            Keep apart
          </button>
          <span role="status">
            {chosen.length
              ? words !== undefined && `${counted(words, "word")} will change.`
              : "Tick the pairs to decide."}
          </span>
          <button type="button" class="quiet" disabled={!offset.length} onClick={() => setOffset(offset.slice(0, -1))}>
            ← Likelier
          </button>
          <button type="button" class="quiet" disabled={!next} onClick={() => next && setOffset([...offset, next])}>
            More →
          </button>
        </footer>
      )}
    </section>
  );
}
