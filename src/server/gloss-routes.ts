/** Requests that gloss passages, correct their words and write them as interlinear files. */
import { Hono } from "hono";
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import { INTERLINEAR_FILES, INTERLINEAR_FORMATS, type InterlinearText } from "../exchange/interlinear/text.js";
import { tagsOf } from "../exchange/tags.js";
import { citationOf } from "../lexicon/model.js";
import { tidy } from "../review/decision-kind.js";
import { formsOf, type TypedAnalysis } from "../review/typed-analysis.js";
import type { ProjectGlosser } from "../store/project-glosser.js";
import { formatInterlinear, interlinearWords } from "../tasks/dictionary/interlinear-text.js";
import {
  alternativesAt,
  CORRECTION_SCOPES,
  tokenAt,
  WordCorrection,
  type WordPlace,
} from "../tasks/dictionary/word-corrections.js";
import { addressOf } from "./address.js";
import { bodyOf, phrase, wholeNumber } from "./input.js";
import { openPassages, type PassageSource, passageSource, pastedText, shownPassages } from "./passages.js";
import type { Saved } from "./review-routes.js";
import type { ServedFolder, ServedProject } from "./workspace.js";

const chosenWord = z.object({ source: passageSource, passage: wholeNumber, start: wholeNumber, end: wholeNumber });

/** A word of the passage with this index in `source`. */
export type ChosenWord = z.infer<typeof chosenWord>;

export interface WordChoices {
  alternatives: TypedAnalysis[];
  /** Where the dictionary has the word, or would have it, and the form that it is of that entry. */
  address: [entry: string, form: string];
  /** How often the project's texts have its spelling. */
  count: number;
  lexeme?: { headword: string; count: number };
}

const typedAnalysis = z.object({ cut: phrase.transform(tidy), glosses: z.array(phrase.transform(tidy)) });

function wordAt(project: ServedProject, { source, passage, start, end }: ChosenWord): [ProjectGlosser, WordPlace] {
  const isPasted = "id" in source;
  const { glosser, passages } = openPassages(
    project,
    isPasted ? source : { ...source, first: source.first + passage, count: 1 },
  );
  const chosen = passages.at(isPasted ? passage : 0);
  const tokens = chosen ? glosser.tokensOf(chosen.sentence) : [];
  if (
    !chosen ||
    !tokens.some((token) => token.start <= start && start < token.end) ||
    end <= start ||
    end > chosen.sentence.text.length
  ) {
    throw new ElakaError("The text has no word there now. Choose it again.");
  }
  return [
    glosser,
    { sentence: chosen.sentence, label: chosen.label, text: isPasted ? source.id : undefined, start, end },
  ];
}

function choicesAt(glosser: ProjectGlosser, place: WordPlace): WordChoices {
  const token = tokenAt(glosser, place);
  const word = token?.word ?? glosser.dictionary.tokenizer.normalize(place.sentence.text.slice(place.start, place.end));
  const entry = token?.match === "guess" ? undefined : token?.entry;
  const uses = glosser.analyser.knownAnalysesOf(word).filter(({ match }) => match === "exact");
  return {
    alternatives: alternativesAt(glosser, place),
    address: entry && token ? [addressOf(entry), token.form.word] : [word, word],
    count: uses.reduce((sum, { use }) => sum + (use?.count ?? 0), 0),
    lexeme: entry && { headword: citationOf(entry), count: entry.count },
  };
}

function interlinearOf(project: ServedProject, source: PassageSource, title: string): InterlinearText {
  const { glosser, passages } = openPassages(project, source);
  const tags = tagsOf(project.results.settings, project.dictionary.changes().entries);
  const words = interlinearWords(
    glosser,
    passages.map(({ sentence }) => sentence),
  );
  return {
    title,
    language: tags.vernacular,
    glossLanguage: tags.gloss(glosser.language),
    passages: passages.map(({ label, speaker, times, sentence, translation: free }, index) => ({
      ...{
        label: "id" in source ? `${title} ${label}` : label,
        speaker,
        times,
        text: sentence.text,
        words: words[index],
      },
      translations: free ? [{ name: "ft", language: tags.gloss(free.language), text: free.text }] : [],
    })),
  };
}

export function glossRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .post("/gloss", async (context) => {
      const pasted = await bodyOf(context, pastedText.shape);
      const { glosser, passages } = openPassages(workspace.current(), pasted);
      return context.json(shownPassages(glosser, passages));
    })
    .post("/word-choices", async (context) => {
      const chosen = await bodyOf(context, chosenWord.shape);
      return context.json(choicesAt(...wordAt(workspace.current(), chosen)));
    })
    .post("/word-corrections", async (context) => {
      const fields = { ...chosenWord.shape, scope: z.enum(CORRECTION_SCOPES), analysis: typedAnalysis.optional() };
      const { scope, analysis, ...chosen } = await bodyOf(context, fields);
      if (analysis && (!analysis.cut || formsOf(analysis.cut).length !== analysis.glosses.length)) {
        throw new ElakaError("Give the word's morphs, and one gloss for each of them.");
      }
      const project = workspace.current();
      const correction = new WordCorrection(...wordAt(project, chosen));
      const step = project.log.record(analysis ? correction.to(analysis, scope) : correction.withdrawn());
      return context.json<Saved>({ step });
    })
    .post("/interlinear", async (context) => {
      const fields = { source: passageSource, title: phrase.min(1), format: z.enum(INTERLINEAR_FORMATS) };
      const { source, title, format } = await bodyOf(context, fields);
      const written = await formatInterlinear(interlinearOf(workspace.current(), source, title), format);
      const name = `${title.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, "-")}.${INTERLINEAR_FILES[format].extension}`;
      return context.body(written, 200, {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
      });
    });
}
