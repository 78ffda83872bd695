import type { JSX } from "preact";
import type { ListedEntry } from "../../src/server/rows.js";
import { formatCount, percent } from "../parts/format.js";
import { ClassLabel, certaintyOf, Headword } from "../parts/text.js";

interface Props {
  row: ListedEntry;
  href: string;
  isOpen?: boolean;
  /** Puts the gloss before the headword. */
  reversed?: boolean;
}

/** An entry in a list. */
export function EntryRow({ row, href, isOpen = false, reversed = false }: Props): JSX.Element {
  const certainty = certaintyOf(row.confidence, row.isAccepted);
  const headword = <Headword of={row} />;
  const gloss = <bdi>{certainty === "unsure" ? `${row.gloss}?` : row.gloss}</bdi>;
  return (
    <li>
      <a class={`entry-row ${certainty}`} href={href} aria-current={isOpen}>
        <span class="dot" title={row.isAccepted ? "Accepted" : `${percent(row.confidence)} sure`} />
        <strong>{reversed ? gloss : headword}</strong>
        <span class="second">
          <ClassLabel of={row} />
          {reversed ? headword : gloss}
        </span>
        <span class="muted" title="Times in the text">
          {formatCount(row.count)}
        </span>
      </a>
    </li>
  );
}
