/** What looks wrong with a file that is to be imported into a project. */
import { byFrequency } from "../../core/counting.js";
import type { GlossLanguageOptions } from "../../exchange/gloss-languages.js";
import { doubtsAboutCuts, doubtsAboutPairs } from "../../exchange/wrong-file.js";
import type { Decision } from "../../review/decisions.js";
import { keptRecord } from "../../review/record.js";
import type { GlossDecision } from "../../review/word-decisions.js";
import type { Project } from "../../store/view.js";
import { isSameLanguage, isUnnamed } from "../../text/language-tag.js";

/** A lexicon with this share of its headwords in the text is of its language, whatever tag it has. */
const SURELY_OWN_SHARE = 0.9;

/** Close relatives share too many words to be told apart by them, but a LIFT file names its language. */
function doubtsAboutTag(decisions: readonly Decision[], { settings, tokenizer, results }: Project): string[] {
  const entries = decisions.filter((decision) => decision.kind === "entry");
  const [tag] = byFrequency(entries.flatMap((entry) => keptRecord(entry).language ?? []));
  const own = settings.text.language;
  if (!tag || [tag, own].some((one) => isUnnamed(one.split("-")[0])) || isSameLanguage(tag, own)) return [];
  const { words } = results.textWords();
  const known = entries.filter(({ word }) => words.has(tokenizer.normalize(word)));
  if (known.length >= SURELY_OWN_SHARE * entries.length) return [];
  return [`Its headwords are marked as being in the language ${tag}, and the project's text as ${own}.`];
}

/** Each language of glosses is judged as a list of its own. */
export function doubtsAbout(decisions: readonly Decision[], project: Project, options: GlossLanguageOptions): string[] {
  const { results, settings } = project;
  const verdicts = decisions.filter((one): one is GlossDecision => one.kind === "gloss" && one.verdict !== "open");
  const asked = options.glossLanguage;
  const areForeignOnPurpose = asked && !settings.glossLanguages.some((tag) => isSameLanguage(tag, asked));
  const text = results.textWords();
  for (const language of byFrequency(verdicts.map((verdict) => verdict.language))) {
    const pairs = verdicts.filter((verdict) => verdict.language === language);
    const reference = language && !areForeignOnPurpose ? results.referenceWords(language) : undefined;
    const doubts = doubtsAboutPairs(pairs, { text, reference }, options.onNotice);
    if (doubts.length) return doubts;
  }
  const cuts = decisions.filter((one) => one.kind === "cut");
  return [...(cuts.length ? doubtsAboutCuts(cuts, text, options.onNotice) : []), ...doubtsAboutTag(decisions, project)];
}
