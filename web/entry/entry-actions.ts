/** What the user can do to an entry and its glosses, each as one step that can be undone. */
import type { NamedGloss } from "../../src/lexicon/lemmas.js";
import { citationOf } from "../../src/lexicon/model.js";
import type { Verdict } from "../../src/review/corrections.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import type { EntryEdit } from "../../src/server/entry-edits.js";
import type { Edited } from "../../src/server/review-routes.js";
import { quoted } from "../parts/format.js";
import { post } from "../shell/api.js";
import { useProject } from "../shell/project.js";
import { followingAddress } from "../shell/type-ahead.js";

/** Each action says whether it was saved. */
export interface GlossActions {
  accept(gloss: NamedGloss): Promise<boolean>;
  reject(gloss: NamedGloss): Promise<boolean>;
  reopen(gloss: NamedGloss): Promise<boolean>;
  replace(gloss: NamedGloss, text: string): Promise<boolean>;
}

/** `label` says in the past tense what was done. */
export type Edit = (label: string, edit: EntryEdit) => Promise<boolean>;

export function keyOf({ language, text }: NamedGloss): string {
  return `${language} ${text}`;
}

/** `word` is the address at which `details` were loaded. With a `form`, the verdicts are on that form alone. */
export function useGlossActions(word: string, { entry, steps }: EntryDetails, form?: string): GlossActions {
  const { save } = useProject();
  function send(label: string, ...verdicts: Verdict[]): Promise<boolean> {
    const subject = form ? `${quoted(form)} only` : quoted(citationOf(entry));
    return save(`${label} for ${subject}`, () => post("verdicts", { word, entry: entry.id, form, verdicts, steps }));
  }
  const on = ({ text, language }: NamedGloss, verdict: Verdict["verdict"]): Verdict => ({
    gloss: text,
    language,
    verdict,
  });
  return {
    accept: (gloss) => send(`accepted ${quoted(gloss.text)}`, on(gloss, "accepted")),
    reject: (gloss) => send(`rejected ${quoted(gloss.text)}`, on(gloss, "rejected")),
    reopen: (gloss) => send(`withdrew the verdict on ${quoted(gloss.text)}`, on(gloss, "open")),
    replace(old, text) {
      if (text === old.text) return this.accept(old);
      const sense = entry.senses.find(({ glosses }) => glosses.some((one) => keyOf(one) === keyOf(old)))?.id;
      const label = `changed ${quoted(old.text)} to ${quoted(text)}`;
      return send(label, on(old, "rejected"), { ...on({ ...old, text }, "accepted"), sense });
    },
  };
}

/** `onMoved` hears of the entry's address after an edit that may have changed it. */
export function useEdit(word: string, { entry }: EntryDetails, onMoved: (address: string) => void): Edit {
  const { save } = useProject();
  return (label, edit) =>
    save(label, async () => {
      const reply = await post<Edited>("edits", { word, entry: entry.id, edit });
      if (!["define", "example", "order", "merge senses", "split gloss"].includes(edit.action)) {
        followingAddress(() => onMoved(reply.address));
      }
      return reply;
    });
}
