/** What an import would do, with the buttons that settle it. */
import type { JSX } from "preact";
import { WORDINGS } from "../../src/review/changes.js";
import type { Change } from "../../src/review/decision-kind.js";
import type { Imported } from "../../src/server/import-routes.js";
import { Notices, Problem } from "../parts/feedback.js";
import { counted, formatCount } from "../parts/format.js";
import { REPLACE_BOX } from "../parts/options.js";
import { Vernacular } from "../parts/text.js";

const SHOWN_CHANGES = 200;

export function summaryOf({ words, inText, accepted, rejected, moved, edited, cuts, affixes }: Imported): string {
  const changes = [
    (accepted || !(cuts + affixes)) && `${counted(accepted, "gloss", "glosses")} accepted`,
    rejected && `${formatCount(rejected)} rejected`,
    moved && `${counted(moved, "form")} moved`,
    edited && `${counted(edited, "edit")} to entries`,
    cuts && `${counted(cuts, "word")} cut`,
    affixes && counted(affixes, "affix", "affixes"),
  ];
  return `${counted(words, "word")}, ${formatCount(inText)} of them in the text: ${changes.filter(Boolean).join(", ")}.`;
}

function ChangeTable({ title, changes }: { title: string; changes: Change[] }): JSX.Element | null {
  if (!changes.length) return null;
  return (
    <div>
      <h4>
        {title}: {formatCount(changes.length)}
      </h4>
      <div class="changes">
        <table aria-label={title}>
          <thead>
            <tr>
              <th>Word</th>
              <th>Gloss</th>
            </tr>
          </thead>
          <tbody>
            {changes.slice(0, SHOWN_CHANGES).map(({ word, kind, text }, index) => (
              <tr key={index}>
                <td>
                  <Vernacular>{word}</Vernacular>
                </td>
                <td>
                  <bdi>{text}</bdi> <span class="muted">{WORDINGS[kind].remark}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {changes.length > SHOWN_CHANGES && <p class="muted">and {formatCount(changes.length - SHOWN_CHANGES)} more</p>}
      </div>
    </div>
  );
}

interface Props {
  names: string;
  outcome: Imported;
  isBusy: boolean;
  onReplace(replace: boolean): void;
  onConfirm(): void;
  onCancel(): void;
}

export function ImportPreview({ names, outcome, isBusy, onReplace, onConfirm, onCancel }: Props): JSX.Element {
  const { doubts, earlier, added, withdrawn, notices, isIdle } = outcome;
  return (
    <section class="preview stack" aria-label="Preview">
      <h3>Before you import {names}</h3>
      <Problem message={doubts.length ? ["This may be the wrong file.", ...doubts].join("\n") : undefined} />
      <p>
        {isIdle ? "This file has nothing new for the project." : `This would import ${summaryOf(outcome)}`}{" "}
        {!isIdle && !added.length && !withdrawn.length && "No gloss in the project would change."}
      </p>
      <ChangeTable title="To be taken back" changes={withdrawn} />
      <ChangeTable title="New to the project" changes={added} />
      <Notices notices={notices} />
      {earlier && (
        <label>
          <input
            type="checkbox"
            checked={earlier.isReplaced}
            disabled={isBusy}
            onChange={({ currentTarget }) => onReplace(currentTarget.checked)}
          />{" "}
          {REPLACE_BOX}
        </label>
      )}
      <div class="buttons">
        <button
          type="button"
          class={doubts.length ? "reject" : "primary"}
          disabled={isBusy || isIdle}
          onClick={onConfirm}
        >
          {doubts.length ? "Import anyway" : "Import"}
        </button>
        <button type="button" class={doubts.length ? "primary" : ""} disabled={isBusy} onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
