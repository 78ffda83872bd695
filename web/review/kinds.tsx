/** Each kind of question that Review asks, with its view and its keys. */
import type { JSX } from "preact";
import type { QuestionKind } from "../../src/review/questions/question.js";
import { EntryView } from "../entry/entry-view.js";
import type { Shortcut } from "../entry/shortcuts.js";
import { AffixPanel, HOST_NAMES } from "../grammar/affix-panel.js";
import { Vernacular } from "../parts/text.js";
import { CutQuestion, HeadwordQuestion, MergeQuestion, type QuestionProps } from "./word-questions.js";

interface Kind {
  /** What the user chooses to be asked about, and what then comes first. */
  topic: string;
  order: string;
  keys: Shortcut[];
  View(props: QuestionProps): JSX.Element;
}

const TYPED_KEYS: Shortcut[] = [
  [["Enter"], "confirm and go on"],
  [["E"], "correct it"],
];

function AffixQuestion({ subject, onDone }: QuestionProps): JSX.Element {
  return (
    <div class="stack question">
      <AffixPanel
        id={subject}
        onDone={onDone}
        heading={({ affix, host, classes }) => (
          <h1>
            Is <Vernacular>{affix}</Vernacular> an affix{classes.length > 0 && ` of ${HOST_NAMES[host]}`}?
          </h1>
        )}
      />
    </div>
  );
}

export const KINDS: Record<QuestionKind, Kind> = {
  gloss: {
    topic: "Glosses",
    order: "common words that Elaka is least sure of",
    keys: [
      [["Enter"], "accept and go on"],
      [["↑", "↓"], "choose a gloss"],
    ],
    View: ({ subject, onDone }) => <EntryView word={subject} onSettled={onDone} />,
  },
  affix: {
    topic: "Affixes",
    order: "doubtful affixes that many words have",
    keys: [
      [["Enter"], "save and go on"],
      [["E"], "edit its gloss"],
      [["M"], "merge it with another"],
      [["D"], "divide it"],
      [["R"], "reject it"],
    ],
    View: AffixQuestion,
  },
  cut: { topic: "Cuts", order: "words that are built like many others", keys: TYPED_KEYS, View: CutQuestion },
  headword: {
    topic: "Citation forms",
    order: "entries that inflect like many others",
    keys: TYPED_KEYS,
    View: HeadwordQuestion,
  },
  merge: {
    topic: "Entries that may be one",
    order: "likely pairs with many forms",
    keys: [
      [["Y"], "yes, merge them"],
      [["N"], "no, keep them apart"],
    ],
    View: MergeQuestion,
  },
};
