/** `demo` and `build`. */

import type { Command } from "commander";
import type { BuildOptions } from "../../../tasks/dictionary/build.js";
import type { DemoOptions } from "../../../tasks/dictionary/demo.js";
import {
  encodingOption,
  example,
  glossLanguageOption,
  repeated,
  seedOption,
  spellingOption,
  threadsOption,
  tierOption,
} from "../../options.js";
import { GAP, table } from "../../table.js";
import { onTerminal, print } from "../../terminal.js";

const DEMO_ENTRIES = 12;
const DEMO_COLUMNS = 96;

function quoted(path: string): string {
  return /^[\w./:\\-]+$/.test(path) ? path : `"${path}"`;
}

async function runDemo(code: string | undefined, options: DemoOptions): Promise<void> {
  const [{ demo }, layout] = await Promise.all([import("../../../tasks/dictionary/demo.js"), import("./layout.js")]);
  const made = await demo(code, onTerminal(options));
  const elaka = process.env.npm_lifecycle_event ? "npx elaka" : "elaka";
  const folder = quoted(options.out ?? `demo-${made.code}`);
  const steps = [
    ...(options.out ? [] : [[`${elaka} demo ${made.code} --out ${folder}`, "keep this dictionary"]]),
    [`${elaka} lookup ${folder} --reverse freedom`, "look a word up, with its evidence"],
    [`${elaka} grammar ${folder}`, "see its affixes and word orders"],
    [`${elaka} serve ${folder}`, "review it in the browser"],
    [`${elaka} build TEXT --reference TRANSLATION --out FOLDER`, "make one from a New Testament"],
  ];
  const lines = [
    `A ${made.name}-${made.referenceName} dictionary from the Universal Declaration of Human Rights alone.`,
    layout.summaryLine(made),
    "\nThe surest entries:",
    ...layout.surestLines(made.entries, DEMO_ENTRIES),
    "\nA sentence, with its morphs and their glosses. A question mark is a doubt:",
    layout
      .interlinearBlocks(made.sample, DEMO_COLUMNS)
      .join("\n\n")
      .replace(/^(?=.)/gm, GAP),
    `${GAP}‘${made.sample.translation}’`,
    "\nNext:",
    ...table(steps),
  ];
  await print(`${lines.join("\n")}\n`);
}

async function runBuild(texts: string[], options: BuildOptions): Promise<void> {
  const [{ buildProject }, layout] = await Promise.all([
    import("../../../tasks/dictionary/build.js"),
    import("./layout.js"),
  ]);
  const summary = await buildProject(texts, onTerminal(options));
  const folder = quoted(options.out);
  await print(`${layout.summaryLine(summary)}\nNext: elaka lookup ${folder} WORD, or elaka serve ${folder}\n`);
}

export function addBuildingCommands(program: Command): void {
  program
    .command("demo")
    .description("make a small dictionary from the built-in Universal Declaration of Human Rights")
    .argument("[code]", "a language's ISO 639-3 code or English name (default: swh)")
    .option("--out <dir>", "keep the project in this folder")
    .addOption(threadsOption())
    .addOption(seedOption())
    .addHelpText("after", example("demo", "demo ndo --out ndonga"))
    .action(runDemo);

  program
    .command("build")
    .description("make a dictionary from texts and their translations")
    .argument("<text...>", "the texts, all in one language: files, folders or zips")
    .option(
      "--reference <text>",
      "a translation that you can read, for the text that it fits; may be repeated",
      repeated,
    )
    .option("--bridge <text>", "a translation in any language that only helps to align; may be repeated", repeated)
    .option("--wordlist <file>", "known words and their glosses; may be repeated", repeated)
    .addOption(glossLanguageOption())
    .option("--related <dir>", "the project of a sister language")
    .option("--vectors <vec>", "word vectors of the reference's language, for finding related words")
    .option("--exclude-book <code>", "keep this book out, such as ACT for a test; may be repeated", repeated)
    .requiredOption("--out <dir>", "the project's folder; a project that is there is updated")
    .option("--language <tag>", "the text's language tag, such as sw")
    .option("--reference-language <tag>", "a reference's language tag; give one for each, in order", repeated)
    .option(
      "--alphabet <letters>",
      'the letters in their order, such as "a b ch d" or "Aa Bb"',
      (letters) => letters.match(/[^\s,;]+/g) ?? [],
    )
    .addOption(spellingOption())
    .addOption(tierOption())
    .option("--force", "build although it looks like a mistake")
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addHelpText(
      "after",
      example(
        "build swahili.zip --reference english.zip --out swahili",
        "build story.eaf glossed.flextext --out stories",
      ),
    )
    .action(runBuild);
}
