/** A whole draft: what it is, its doubts, its lines a chapter at a time, and its download. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fillTemplate } from "../../src/corpus/template/template.js";
import type { PageDraft } from "../../src/server/draft-jobs.js";
import type { DraftedLine } from "../../src/tasks/dictionary/translate-text.js";
import { createTokenizer } from "../../src/text/tokenizer.js";
import { Select } from "../parts/controls.js";
import { Notices } from "../parts/feedback.js";
import { DoubtLegend } from "./doubts.js";
import { DraftRow, type Writing } from "./draft-row.js";
import { type Picks, withPicks } from "./picks.js";

const LINES_IN_A_PAGE = 100;
const ENDINGS = { usfm: "usfm", table: "tsv", lines: "txt" };

interface Props {
  draft: PageDraft;
  /** Those of its lines that are to be shown. */
  lines: DraftedLine[];
  isCurrent: boolean;
  /** Of the file to download, without its ending. */
  name: string;
  from: Writing;
  into: Writing;
  picks: Picks;
  onPick(key: string, wording: string | undefined): void;
}

/** By chapter, or else in runs. */
function inPages(lines: readonly DraftedLine[]): Map<string, DraftedLine[]> {
  const pages = new Map<string, DraftedLine[]>();
  for (const [place, line] of lines.entries()) {
    const first = lines[place - (place % LINES_IN_A_PAGE)];
    const name =
      lines.length > LINES_IN_A_PAGE ? (/^.* \d+(?=:\d)/.exec(line.label)?.[0] ?? `from ${first.label}`) : "";
    if (!pages.get(name)?.push(line)) pages.set(name, [line]);
  }
  return pages;
}

function download({ template, lines, rules }: PageDraft, picks: Picks, name: string): void {
  const [source, target] = rules.map(createTokenizer);
  const picked = lines.map((line) => withPicks(line, picks));
  const link = document.createElement("a");
  link.download = `${name}.${ENDINGS[template.format]}`;
  link.href = URL.createObjectURL(new Blob(fillTemplate(template, picked, { source, target })));
  link.click();
}

export function DraftView({ draft, lines, isCurrent, name, ...row }: Props): JSX.Element {
  const pages = inPages(lines);
  const names = [...pages.keys()];
  const [chosen, choose] = useState("");
  const page = pages.has(chosen) ? chosen : names[0];
  const shown = pages.get(page) ?? [];
  const next = names[names.indexOf(page) + 1];
  return (
    <section class="card stack drafted" aria-label="Draft" aria-busy={!isCurrent}>
      <div class="buttons spread">
        <div class="buttons">
          <h2>
            Draft <span class="badge">{draft.method}</span>
          </h2>
          {names.length > 1 && (
            <Select label="Show" value={page} options={names.map((one) => [one, one])} onChange={choose} />
          )}
          <DoubtLegend doubts={shown.flatMap(({ doubts }) => doubts)} />
        </div>
        <button type="button" class="primary" disabled={!isCurrent} onClick={() => download(draft, row.picks, name)}>
          Download {draft.template.format === "usfm" ? "USFM" : "text"}
        </button>
      </div>
      <p class="muted">A machine's draft can read well and still be wrong. Click a phrase of it for other wordings.</p>
      <Notices notices={draft.notices} />
      <ol>
        {shown.map((line, place) => (
          <DraftRow
            key={`${page} ${place} ${line.source}`}
            line={line}
            showsLabel={!line.role && line.label !== shown.slice(0, place).findLast(({ role }) => !role)?.label}
            {...row}
          />
        ))}
      </ol>
      {next && (
        <div class="buttons">
          <button
            type="button"
            onClick={({ currentTarget }) => {
              choose(next);
              currentTarget.closest("section")?.scrollIntoView();
            }}
          >
            Next: {next}
          </button>
        </div>
      )}
    </section>
  );
}
