/** The main job on a built-in text. */

import { join, resolve } from "node:path";
import { ElakaError } from "../../core/errors.js";
import { type RunOptions, seedOf } from "../../core/run.js";
import { writeAtomically } from "../../core/write.js";
import { plainLines } from "../../corpus/formats/reading.js";
import { linesOf, type Text } from "../../corpus/text.js";
import { type Declaration, pairDeclarations, readDeclaration } from "../../corpus/udhr.js";
import { chooseLanguages } from "../../lexicon/language-tags.js";
import { unattestedForm } from "../../lexicon/model.js";
import { type GlossedLine, glossedWord } from "../../review/interlinear.js";
import { glossedMorph } from "../../store/cells.js";
import { withDecisionLog } from "../../store/decision-log.js";
import { earlierBuild } from "../../store/earlier.js";
import { checkProjectFolder } from "../../store/folder.js";
import { type Build, writeResults } from "../../store/write-results.js";
import { createTokenizer } from "../../text/tokenizer.js";
import { type BuildSummary, buildFrom, summarize } from "./build.js";
import { joinTranslations } from "./stages/join.js";

export interface DemoOptions extends RunOptions {
  /** A folder to keep the project in, with its two texts. Default: nothing is written. */
  out?: string;
}

export interface Demo extends BuildSummary {
  code: string;
  /** The English names of the two languages. */
  name: string;
  referenceName: string;
  /** A short sentence of the text with its glosses, and its translation. */
  sample: GlossedLine & { translation: string };
}

const CREDIT = "Universal Declaration of Human Rights, United Nations";

function textOf({ code, language }: Declaration, lines: string[], folder: string): Text {
  const name = `udhr-${code}`;
  return {
    name,
    path: resolve(join(folder, `${name}.txt`)),
    language,
    credit: CREDIT,
    ...plainLines(lines),
  };
}

/** A sample of about this many words fits one line of a terminal. */
const SAMPLE_WORDS = 9;
/** Beside its gloss's confidence, a word gains this for an affix with a gloss and loses it for one without. */
const AFFIX_MERIT = 0.15;

/** The passage that shows most: short, with sure glosses and with affixes whose meaning is known. */
function sampleOf({ settings, lexicon }: Build, pairs: readonly string[][]): Demo["sample"] {
  const tokenizer = createTokenizer(settings.text.rules);
  const forms = lexicon.lexemes.flatMap((lexeme) => lexeme.forms.map((form) => ({ lexeme, form })));
  const byWord = new Map(forms.sort((a, b) => a.form.count - b.form.count).map((one) => [one.form.word, one]));
  const samples = pairs.map(([line, translation]) => {
    const text = line.normalize("NFC");
    const tokens = tokenizer.tokens(text).filter(({ isWord }) => isWord);
    const words = tokens.map((token, first) => {
      const { lexeme, form = unattestedForm(token.word) } = byWord.get(token.word) ?? {};
      return glossedWord(text, {
        ...{ ...token, first, length: 1, match: "exact" },
        form: { ...form, morphs: form.morphs.map((morph) => glossedMorph(morph, lexicon.affixes)) },
        entry: lexeme && { ...lexeme, rejected: [], imported: [] },
        wordClass: lexeme?.wordClass,
        gloss: form.glosses.at(0),
      });
    });
    const merits = words.map(({ gloss, morphs }) => {
      const unexplained = morphs.filter((morph) => morph.type !== "stem" && !morph.gloss).length;
      return (gloss?.confidence ?? 0) + AFFIX_MERIT * (morphs.length - 1 - 2 * unexplained);
    });
    const merit =
      merits.reduce((sum, one) => sum + one, 0) / (words.length + Math.abs(words.length - SAMPLE_WORDS) / 2);
    return { sample: { text, words, translation }, merit };
  });
  return samples.reduce((best, one) => (one.merit > best.merit ? one : best)).sample;
}

/** Builds a dictionary from the Universal Declaration of Human Rights in a language, given by its code or name. */
export async function demo(language = "swh", options: DemoOptions = {}): Promise<Demo> {
  const { out } = options;
  const declaration = readDeclaration(language);
  const translation = readDeclaration(declaration.code === "eng" ? "fra" : "eng");
  const pairs = pairDeclarations(declaration, translation);
  if (!pairs.length) throw new ElakaError(`The built-in ${declaration.name} declaration has no articles. Try another.`);
  const [text, reference] = [declaration, translation].map((one, side) =>
    textOf(
      one,
      pairs.map((pair) => pair[side]),
      out ?? "",
    ),
  );

  if (out) checkProjectFolder(out);
  const earlier = out ? earlierBuild(out) : undefined;
  if (earlier && earlier.settings.text.name !== text.name) {
    throw new ElakaError(`this is the project of ${earlier.settings.text.name}. Choose a new folder for the demo.`, {
      file: `${out}`,
    });
  }
  const inputs = { texts: [text.path], reference: [reference.path], bridge: [], wordlist: [], seed: seedOf(options) };
  const decisions = out ? withDecisionLog(out, (log) => log.history()) : [];
  const references = joinTranslations([{ translation: reference, texts: [text] }]);
  const languages = chooseLanguages(text, [reference], {}, earlier);
  const build = await buildFrom(
    { texts: [text], text, references, languages, decisions, inputs, earlier },
    { ...options, onNotice: undefined, force: true },
  );
  if (out) {
    writeResults(out, build);
    for (const one of [text, reference]) writeAtomically(one.path, `${linesOf(one).join("\n")}\n`);
  }
  const { code, name } = declaration;
  return { ...summarize(build), code, name, referenceName: translation.name, sample: sampleOf(build, pairs) };
}
