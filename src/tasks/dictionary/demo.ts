/** The main job on a built-in text. */

import { join, resolve } from "node:path";
import { ElakaError } from "../../core/errors.js";
import { type RunOptions, seedOf } from "../../core/run.js";
import { writeAtomically } from "../../core/write.js";
import { plainLines } from "../../corpus/formats/reading.js";
import { linesOf, type Text } from "../../corpus/text.js";
import { type Declaration, pairDeclarations, readDeclaration } from "../../corpus/udhr.js";
import { chooseLanguages } from "../../lexicon/language-tags.js";
import { withDecisionLog } from "../../store/decision-log.js";
import { earlierBuild } from "../../store/earlier.js";
import { checkProjectFolder } from "../../store/folder.js";
import { writeResults } from "../../store/write-results.js";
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
  return { ...summarize(build), code: declaration.code, name: declaration.name, referenceName: translation.name };
}
