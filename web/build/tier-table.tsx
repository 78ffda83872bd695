import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROLES, type Role, type Tier } from "../../src/corpus/interlinear/passage.js";
import { Problem } from "../parts/feedback.js";
import { BOXES } from "../parts/options.js";
import { post, useAction } from "../shell/api.js";

interface Props {
  paths: string[];
  encoding: string;
  /** What the user has said, as `NAME=ROLE`. */
  choices: string[];
  onChange(choices: string[]): void;
}

const ROLE_NAMES: Record<Role, string> = {
  text: "Text",
  words: "Words",
  morphs: "Morphs",
  glosses: "Glosses of morphs",
  "word-glosses": "Glosses of words",
  classes: "Word classes",
  translation: "Free translation",
  label: "Label",
  speaker: "Speaker",
  start: "Start time",
  end: "End time",
  none: "Not read",
};

/** Shows what each tier or marker of the texts is taken for, and lets the user say otherwise. */
export function TierTable({ paths, encoding, choices, onChange }: Props): JSX.Element {
  const [listed, setListed] = useState<{ of: string; tiers: Tier[] }>();
  const list = useAction(async (tier: string[]) => {
    onChange(tier);
    setListed({ of: paths.join("\n"), tiers: await post<Tier[]>("tiers", { paths, encoding, tier }) });
  });
  const tiers = listed?.of === paths.join("\n") ? listed.tiers : undefined;
  const choose = (name: string, role: string): unknown =>
    list.run([...choices.filter((choice) => !choice.startsWith(`${name}=`)), `${name}=${role}`]);
  return (
    <div class="stack">
      <div class="buttons">
        <button type="button" disabled={list.isBusy || !paths.length} onClick={() => list.run(choices)}>
          {BOXES.tier}
        </button>
        {choices.length > 0 ? (
          <button type="button" class="quiet" disabled={list.isBusy} onClick={() => list.run([])}>
            Forget my choices
          </button>
        ) : (
          <span class="muted">See what is read as text, morphs, glosses and translation.</span>
        )}
      </div>
      <Problem message={list.error} />
      {tiers?.length === 0 && <p class="muted">Only ELAN, FLExText and Toolbox files have tiers or markers.</p>}
      {tiers && tiers.length > 0 && (
        <table class="tiers">
          <thead>
            <tr>
              <th>Tier or marker</th>
              <th>Begins with</th>
              <th>Read as</th>
            </tr>
          </thead>
          <tbody>
            {tiers.map(({ name, role, sample }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td dir="auto">{sample}</td>
                <td>
                  <select
                    aria-label={`Read ${name} as`}
                    value={role}
                    disabled={list.isBusy}
                    onChange={({ currentTarget }) => choose(name, currentTarget.value)}
                  >
                    {ROLES.map((one) => (
                      <option key={one} value={one}>
                        {ROLE_NAMES[one]}
                      </option>
                    ))}
                  </select>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
