/** What the user can do to a gloss, each as one step that can be undone. */
import { useRef } from "preact/hooks";
import type { NamedGloss } from "../../src/lexicon/lemmas.js";
import { citationOf, type Gloss } from "../../src/lexicon/model.js";
import type { Verdict } from "../../src/review/corrections.js";
import type { Entry } from "../../src/review/entry.js";
import { addressOf } from "../../src/server/address.js";
import { quoted } from "../parts/format.js";
import { post } from "../shell/api.js";
import { useProject } from "../shell/project.js";

/** Each action says whether it was saved. */
export interface GlossActions {
  isSaving(): boolean;
  accept(gloss: NamedGloss): Promise<boolean>;
  reject(gloss: Gloss): Promise<boolean>;
  reopen(gloss: NamedGloss): Promise<boolean>;
  replace(gloss: Gloss, text: string): Promise<boolean>;
}

export function useGlossActions(entry: Entry): GlossActions {
  const { save } = useProject();
  // A word that has no entry yet goes as it was typed.
  const word = entry.homograph ? addressOf(entry) : citationOf(entry);
  const unanswered = useRef(0);
  async function send(label: string, ...verdicts: Verdict[]): Promise<boolean> {
    unanswered.current++;
    const isSaved = await save(`${label} for ${quoted(citationOf(entry))}`, () => post("verdicts", { word, verdicts }));
    unanswered.current--;
    return isSaved;
  }
  return {
    isSaving: () => unanswered.current > 0,
    accept: ({ text, language }) => send(`accepted ${quoted(text)}`, { gloss: text, language, verdict: "accepted" }),
    reject: ({ text, language }) => send(`rejected ${quoted(text)}`, { gloss: text, language, verdict: "rejected" }),
    reopen: ({ text, language }) =>
      send(`withdrew the verdict on ${quoted(text)}`, { gloss: text, language, verdict: "open" }),
    replace(old, text) {
      const label = `changed ${quoted(old.text)} to ${quoted(text)}`;
      const sense = entry.senses.find(({ glosses }) => glosses.some((one) => keyOf(one) === keyOf(old)))?.id;
      return send(
        label,
        { gloss: old.text, language: old.language, verdict: "rejected" },
        { gloss: text, language: old.language, verdict: "accepted", sense },
      );
    },
  };
}

export function keyOf({ language, text }: NamedGloss): string {
  return `${language} ${text}`;
}
