/** Gathers what is known before aligning: people's decisions, word lists, and a sister language's dictionary. */
import { DoubtError } from "../../../core/doubt.js";
import type { RunOptions } from "../../../core/run.js";
import type { WordPair } from "../../../corpus/word-list.js";
import type { Hint } from "../../../glossing/hints.js";
import type { ItemSentence } from "../../../glossing/interlinear/sentence.js";
import type { Teaching } from "../../../grammar/teaching.js";
import type { ProjectSettings } from "../../../lexicon/settings.js";
import { Decisions } from "../../../review/decisions.js";
import { formerTagsOf } from "../../../review/former-tags.js";
import { formerWordsOf, type Heirs, heirsOf } from "../../../review/former-words.js";
import { correctedSentences } from "../../../review/glosser-lessons.js";
import { namingOf } from "../../../review/naming.js";
import { decisionHints, teachingOf } from "../../../review/teaching.js";
import type { Side } from "../../../text/side.js";
import { anotherLanguage, fewShared, mixedLanguages, mostLost, wrongList } from "./doubts.js";
import type { Paired } from "./pair.js";
import type { Materials, StageOptions } from "./read.js";
import { hintsFromSister } from "./sister.js";
import type { Tokenised } from "./tokenise.js";

export interface Knowledge {
  /** How this build names the languages and words that decisions name. */
  names: Pick<ProjectSettings, "glossLanguages" | "formerTags" | "formerWords">;
  /** For each gloss language. */
  hints: Hint[][];
  teaching: Teaching;
  /** The sentences in which people have corrected tokens. */
  corrected: ItemSentence[];
}

/** What comes by way of a sister language counts this much where the text has a translation of its own. */
const SISTER_BESIDE_REFERENCE = 0.25;

/** What word lists and decisions say in each language. Pairs that name no language are in the first. */
function userHints(
  own: Side,
  pairs: readonly WordPair[],
  decided: ReturnType<typeof decisionHints>,
  languages: readonly string[],
): Hint[][] {
  const listed = pairs.map(
    ({ word, gloss }): Hint => ({ word: own.tokenizer.normalize(word), gloss, belief: 1, origin: "word list" }),
  );
  return languages.map((tag, index) => [
    ...(index ? [] : listed),
    ...decided.filter(({ language }) => language === tag),
  ]);
}

function reportDroppedLanguages(decisions: Decisions, dropped: readonly string[], { onNotice }: RunOptions): void {
  const used = new Set(decisions.all().map((decision) => decision.kind === "gloss" && decision.language));
  for (const tag of dropped.filter((language) => used.has(language))) {
    onNotice?.(
      `No reference has the tag ${tag} now. Your glosses in that language are kept, and come after the others.`,
    );
  }
}

function reportWordLists(pairs: readonly WordPair[], { text, tokenizer }: Side, { onNotice }: RunOptions): void {
  const known = new Set(text.words);
  const words = new Set(pairs.map(({ word }) => tokenizer.normalize(word)));
  const found = [...words].filter((word) => known.has(word)).length;
  onNotice?.(`Of the ${words.size} listed words, ${found} are in the text.`);
}

/** Stops a build that looks like a mistake, before its long steps. */
function checkSense(
  materials: Materials,
  { own, references: [first] }: Tokenised,
  { pairings }: Paired,
  heirs: Heirs,
  options: RunOptions,
): void {
  const { text, texts, references, languages, lists = [], earlier } = materials;
  const listed = new Set(lists.flatMap(({ pairs }) => pairs.map(({ word }) => own.tokenizer.normalize(word))));
  // A sister lends its references for whatever verses it has, so only those that the user chose can be mistakes.
  const chosen = pairings.slice(0, references.length).flatMap((all) => all.filter(({ match }) => match.isChosen));
  const doubts = chosen.flatMap((one) => fewShared(one.text, one.match.translation, one.report));
  doubts.push(...mixedLanguages(texts));
  if (earlier && languages.isAnother) doubts.push(...anotherLanguage(text, own, earlier));
  if (earlier) doubts.push(...mostLost(earlier, (form) => heirs.has(form) || listed.has(form)));
  for (const list of lists) doubts.push(...wrongList(list, own, references.length ? first : undefined, options));
  if (doubts.length) throw new DoubtError(doubts, "build");
}

export function recall(materials: Materials, paired: Paired, tokenised: Tokenised, options: StageOptions): Knowledge {
  const { languages, lists = [], decisions: history = [], sister, earlier } = materials;
  const { own, references } = tokenised;
  const heirs: Heirs = earlier ? heirsOf(earlier, own) : new Map();
  if (!options.force) checkSense(materials, tokenised, paired, heirs, options);

  const names = {
    glossLanguages: languages.glosses,
    formerTags: formerTagsOf(earlier?.settings, languages, references, history),
    formerWords: earlier && !languages.isAnother ? formerWordsOf(earlier, own, heirs, history, options) : undefined,
  };
  const decisions = new Decisions(history, namingOf(own.tokenizer, names));
  const pairs = lists.flatMap((list) => list.pairs);
  const hints = userHints(own, pairs, decisionHints(decisions, earlier?.legacy.lexemes), languages.glosses);
  const dropped = earlier?.settings.glossLanguages.filter((tag) => !languages.glosses.includes(tag)) ?? [];
  reportDroppedLanguages(decisions, dropped, options);
  if (pairs.length) reportWordLists(pairs, own, options);
  if (sister) {
    const carried = hintsFromSister(own, sister, paired.sister, languages.glosses[0], options);
    const trust = references.length ? SISTER_BESIDE_REFERENCE : 1;
    hints[0] = hints[0].concat(carried.map((hint) => ({ ...hint, belief: trust * hint.belief })));
  }
  return {
    names,
    hints,
    teaching: teachingOf(decisions, earlier?.legacy.lexemes),
    corrected: correctedSentences(decisions),
  };
}
