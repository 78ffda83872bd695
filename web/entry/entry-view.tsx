import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { citationOf, formIn } from "../../src/lexicon/model.js";
import { addressOf } from "../../src/server/address.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import { Segments } from "../parts/controls.js";
import { Pending, Problem } from "../parts/feedback.js";
import { counted, quoted } from "../parts/format.js";
import { ClassLabel, WordLink } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { useTypeAhead } from "../shell/type-ahead.js";
import { Concordance, type VerseFilter } from "./concordance.js";
import { useEdit, useGlossActions } from "./entry-actions.js";
import { EntryHeader } from "./entry-header.js";
import { FormList } from "./form-list.js";
import { GlossList } from "./gloss-list.js";

interface Props {
  /** The entry's address. */
  word: string;
  /** The form that the user came by. Its glosses are shown first, and a change to them reaches no other form. */
  form?: string;
  /** Called when the user accepts a gloss with Enter, and so is done with the entry. */
  onSettled?: () => void;
  /** Called with the entry's address after an edit that may have changed it. Default: the view follows by itself. */
  onMoved?: (address: string) => void;
}

interface ShownProps extends Pick<Props, "word" | "onSettled"> {
  details: EntryDetails;
  isCurrent: boolean;
  /** Whether the address alone, and not a press on a word, named the form. */
  isAddressed: boolean;
  onMoved(address: string): void;
  onTyping(isTyping: boolean): void;
}

function ShownEntry({ word, details, isCurrent, isAddressed, onSettled, onMoved, onTyping }: ShownProps): JSX.Element {
  const { entry, state, homographs, related } = details;
  const [filter, setFilter] = useState<VerseFilter>({});
  const [scope, setScope] = useState<"form" | "entry">("form");
  const isOneOfSeveral = entry.forms.length > 1 && !(isAddressed && details.form?.word === entry.headword);
  const hasOwnVerdicts = !!details.form && details.form.accepted.length + details.form.rejected.length > 0;
  const pressed = isOneOfSeveral || (hasOwnVerdicts && !isAddressed) ? details.form : undefined;
  const form = scope === "form" ? pressed : undefined;
  const actions = useGlossActions(word, details, form?.word);
  const edit = useEdit(word, details, onMoved);
  function showEvidence(chosen: VerseFilter): void {
    setFilter(chosen);
    document.getElementById("verses")?.scrollIntoView({ behavior: "smooth" });
  }
  return (
    <article class="entry" aria-busy={!isCurrent}>
      <EntryHeader details={details} edit={edit} />
      {homographs.length > 0 && (
        <ul class="chips" aria-label="Homographs">
          <li class="muted">Spelled alike:</li>
          {homographs.map((other) => (
            <li key={other.id}>
              <WordLink word={other.id} shown={citationOf(other)} /> <ClassLabel of={other} />{" "}
              <bdi class="muted">{other.gloss}</bdi>
            </li>
          ))}
        </ul>
      )}
      {state !== "deleted" && (
        <>
          {pressed && (
            <Segments
              label="What a change applies to"
              value={scope}
              options={[
                ["form", `Only ${quoted(pressed.word)}, ${counted(formIn(entry, pressed.word)?.count ?? 0, "time")}`],
                ["entry", `The whole entry, ${counted(entry.forms.length, "form")}`],
              ]}
              onChange={setScope}
            />
          )}
          <GlossList
            key={form?.word}
            {...{ details, form, actions, edit, onSettled, onTyping }}
            onEvidence={showEvidence}
          />
          {state === "stands" && <FormList entry={entry} pressed={pressed?.word} edit={edit} />}
          {related.length > 0 && (
            <section aria-label="Related words">
              <h2>Related words</h2>
              <ul class="chips">
                {related.map((other) => (
                  <li key={other.id}>
                    <WordLink word={addressOf(other)} shown={citationOf(other)} />{" "}
                    <bdi class="muted">{other.gloss}</bdi>
                  </li>
                ))}
              </ul>
            </section>
          )}
          {entry.count > 0 && (
            <Concordance
              key={`verses ${form?.word}`}
              details={details}
              only={form?.word}
              filter={filter}
              onFilter={setFilter}
              edit={edit}
            />
          )}
        </>
      )}
    </article>
  );
}

/** Everything about one word, with the means to correct it. */
export function EntryView({ word: opened, form, onSettled, onMoved }: Props): JSX.Element {
  const [moved, setMoved] = useState<[from: string, to: string]>();
  const word = moved?.[0] === opened ? moved[1] : opened;
  const loaded = useQuery<EntryDetails>("entry", { word, form: form ?? (onSettled ? undefined : word) });
  useTypeAhead(loaded.isCurrent);
  const [isTyping, setIsTyping] = useState(false);
  const shown = useRef<EntryDetails>();
  // Another tab may move the word meanwhile. What is being typed then stays with the entry that it was meant for.
  const isOvertaken = isTyping && loaded.data?.entry.id !== shown.current?.entry.id;
  if (!isOvertaken) shown.current = loaded.data;
  const details = shown.current;
  if (!details) return <Pending loaded={loaded} />;
  const now = loaded.data?.entry;
  return (
    <>
      {isOvertaken && now && (
        <Problem
          message={`Another tab or program has just moved ${quoted(citationOf(details.entry))} to the entry ${quoted(citationOf(now))}. Press Cancel to see it there.`}
        />
      )}
      <ShownEntry
        key={details.entry.id}
        {...{ word, details, onSettled }}
        isCurrent={loaded.isCurrent}
        isAddressed={form === undefined}
        onMoved={onMoved ?? ((address) => setMoved([opened, address]))}
        onTyping={setIsTyping}
      />
    </>
  );
}
