import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AffixEdit, AffixEffect } from "../../src/review/grammar/affix-edits.js";
import type { AffixDetails, ListedAffix } from "../../src/server/grammar-view.js";
import { Field, Select, submitting } from "../parts/controls.js";
import { Pending, Problem } from "../parts/feedback.js";
import { counted, percent, quoted } from "../parts/format.js";
import { useKeys } from "../shell/keys.js";
import { useQuery } from "../shell/project.js";
import { useTypeAhead } from "../shell/type-ahead.js";
import { GlossedForm, GlossedForms } from "./glossed-form.js";
import { usePosted } from "./posted.js";
import { useSave } from "./saving.js";

type Verdict = Exclude<AffixEdit["verdict"], "open">;

const VERDICTS: Record<Verdict, { choice: string; button: string }> = {
  accepted: { choice: "It is an affix", button: "Confirm" },
  merged: { choice: "It is a variant", button: "Merge" },
  divided: { choice: "It is several affixes", button: "Divide" },
  rejected: { choice: "It is no affix", button: "Reject" },
};

export const HOST_NAMES = { verbs: "verbs", others: "nouns and other words" };

export function confirmation(affix: string, gloss: string): string {
  return `the affix ${quoted(affix)}${gloss && ` means ${gloss}`}`;
}

function Effect({ effect: { forms, tokens, examples } }: { effect: AffixEffect }): JSX.Element {
  if (!forms) return <p class="muted">No word will change.</p>;
  return (
    <>
      <p>
        <strong>{counted(forms, "word")} will change</strong>, at {counted(tokens, "place")} in the text.
      </p>
      <ul class="recut">
        {examples.map(({ before, after }) => (
          <li key={before.word}>
            <GlossedForm form={before} /> <span class="muted">→</span> <GlossedForm form={after} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface FormProps extends Omit<AffixDetails, "affix"> {
  affix: ListedAffix;
  onDone(): void;
  onCancel?: () => void;
}

function AffixForm({ affix, examples, others, onDone, onCancel }: FormProps): JSX.Element {
  const save = useSave();
  const form = useRef<HTMLFormElement>(null);
  const [{ verdict, wantsField }, choose] = useState({ verdict: "accepted" as Verdict, wantsField: !!onCancel });
  const [gloss, setGloss] = useState(affix.gloss);
  const [parts, setParts] = useState(affix.form);
  const [into, setInto] = useState("");
  const field = (): HTMLElement | null | undefined => form.current?.querySelector("input[type=text], select");
  useLayoutEffect(() => {
    if (wantsField) field()?.focus();
  }, [verdict, wantsField]);

  const edit: AffixEdit = { affix: affix.id, verdict, gloss, into, parts };
  const isComplete = { accepted: true, rejected: true, merged: into !== "", divided: parts !== affix.form }[verdict];
  const preview = usePosted<AffixEffect>("grammar/affixes/preview", isComplete ? { edits: [edit] } : undefined);
  const labels = {
    accepted: confirmation(affix.affix, gloss.trim()),
    merged: `${quoted(affix.affix)} is a variant of ${quoted(others.find(({ id }) => id === into)?.affix ?? "")}`,
    divided: `${quoted(affix.affix)} is ${quoted(parts)}`,
    rejected: `${quoted(affix.affix)} is no affix`,
  };
  async function submit(): Promise<void> {
    if (isComplete && (await save(labels[verdict], "grammar/affixes", { edits: [edit] }))) onDone();
  }
  const pick = (chosen: Verdict) => (): void => {
    choose({ verdict: chosen, wantsField: true });
    if (chosen === verdict) field()?.focus();
  };
  useKeys({ Enter: submit, e: pick("accepted"), m: pick("merged"), d: pick("divided"), r: pick("rejected") });

  const named = ({ affix: name, gloss: own, host }: AffixDetails["others"][number]): string =>
    [name, own, host !== affix.host && `(of ${HOST_NAMES[host]})`].filter(Boolean).join(" ");
  return (
    <form class="stack" ref={form} onSubmit={submitting(submit)}>
      <p class="muted">
        {counted(affix.forms, "word")} of {counted(affix.lexemes, "entry", "entries")}{" "}
        {affix.forms === 1 ? "has" : "have"} this {affix.type}.{" "}
        {affix.gloss && affix.status === "machine" && `${percent(affix.consistency)} of them are ${affix.gloss}.`}
      </p>
      <GlossedForms forms={examples} />
      <fieldset class="choices verdicts" aria-label="What it is">
        {(Object.keys(VERDICTS) as Verdict[]).map((one) => (
          <label key={one}>
            <input
              type="radio"
              name="verdict"
              checked={one === verdict}
              onChange={() => choose({ verdict: one, wantsField: false })}
            />
            {VERDICTS[one].choice}
          </label>
        ))}
      </fieldset>
      {verdict === "accepted" && (
        <Field label="Gloss" hint="In your own labels, such as PST or 3SG.OBJ." value={gloss} onInput={setGloss} />
      )}
      {verdict === "divided" && (
        <Field
          label="Affixes"
          hint="Put a hyphen wherever one ends and another begins."
          value={parts}
          onInput={setParts}
        />
      )}
      {verdict === "merged" && (
        <Select
          label="A variant of"
          value={into}
          options={[["", "Choose an affix"], ...others.map((other) => [other.id, named(other)] as const)]}
          onChange={setInto}
        />
      )}
      <div class="buttons">
        <button type="submit" class="primary" disabled={!isComplete}>
          {VERDICTS[verdict].button}
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
      <div class="stack" role="status" aria-label="What will change" aria-busy={isComplete && !preview.isCurrent}>
        {isComplete && preview.data && <Effect effect={preview.data} />}
        {isComplete && <Problem message={preview.error} />}
      </div>
    </form>
  );
}

interface Props {
  id: string;
  /** Called once a verdict is saved. */
  onDone(): void;
  onCancel?: () => void;
  heading?: (affix: ListedAffix) => JSX.Element;
}

/** One affix with its evidence, the verdicts that it can get, and the words that each would change. */
export function AffixPanel({ id, heading, ...actions }: Props): JSX.Element {
  const loaded = useQuery<AffixDetails>("grammar/affix", { id });
  useTypeAhead(loaded.isCurrent);
  if (!loaded.data) return <Pending loaded={loaded} />;
  const { affix, ...evidence } = loaded.data;
  if (!affix) return <p class="note">This affix has been rejected, divided or merged. Grammar can bring it back.</p>;
  return (
    <>
      {heading?.(affix)}
      <AffixForm affix={affix} {...evidence} {...actions} />
    </>
  );
}
