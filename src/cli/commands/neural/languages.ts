import type { Command } from "commander";
import { SAMPLING_BOUNDS } from "../../../neural/settings.js";
import type { LanguageScores } from "../../../tasks/neural/train-languages.js";
import { encodingOption, example, numberWithin, overwriteOption, wholeNumber } from "../../options.js";
import { onTerminal, print } from "../../terminal.js";
import { describeTraining, interruptible, running, training } from "./training.js";

const MODEL = "the folder that `languages train` made";

function describeScores({ withVectors, withoutVectors }: LanguageScores): string {
  return `Held-out bits per character: ${withVectors.toFixed(3)} with language vectors, ${withoutVectors.toFixed(3)} without.\n`;
}

function addTrainingCommands(languages: Command): void {
  training(languages.command("train"), 5)
    .description("train a character model with a vector for each text's language")
    .argument("[texts...]", "one text for each language (default: the built-in declarations)")
    .requiredOption("--out <dir>", "the model's folder")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      example("languages train --out world", "languages train bibles/*.txt --minutes 10 --out bantu"),
    )
    .action(async (texts, options) => {
      const { trainLanguages } = await import("../../../tasks/neural/train-languages.js");
      const report = await trainLanguages(texts, interruptible(options));
      await print([describeTraining(report), describeScores(report)]);
    });

  running(languages.command("add"))
    .description("fit vectors for new languages, with the model frozen")
    .argument("<dir>", MODEL)
    .argument("<texts...>", "one text for each new language")
    .option("--overwrite", "replace a language of the same name")
    .addOption(encodingOption())
    .addHelpText("after", example("languages add world kwanyama.txt"))
    .action(async (folder, texts, options) => {
      const { addLanguages } = await import("../../../tasks/neural/train-languages.js");
      await print(describeScores(await addLanguages(folder, texts, onTerminal(options))));
    });
}

function addComparingCommands(languages: Command): void {
  const tasks = () => import("../../../tasks/neural/compare-languages.js");
  languages
    .command("vectors")
    .description("print each language's vector as .vec text")
    .argument("<dir>", MODEL)
    .option("--raw", "the vectors as the model reads them, rather than those for comparing")
    .addHelpText("after", example("languages vectors world > languages.vec"))
    .action(async (folder, options) => {
      const { formatVec } = await import("../../../vectors/write-vec.js");
      await print(formatVec((await tasks()).languageVectors(folder, options), { threads: 1 }));
    });

  languages
    .command("near")
    .description("list a language's closest relatives, which are the ones to try with transfer")
    .argument("<dir>", MODEL)
    .argument("<name>", "a text's name")
    .option("--top <k>", "how many to list (default: 10)", wholeNumber(1))
    .addHelpText("after", example("languages near world ndo"))
    .action(async (folder, name, options) => {
      const relatives = (await tasks()).nearLanguages(folder, name, options);
      await print(relatives.map((relative) => `${relative.name}\t${relative.similarity.toFixed(3)}\n`));
    });

  languages
    .command("tree")
    .description("cluster the languages and print the tree in Newick format")
    .argument("<dir>", MODEL)
    .option("--svg <file>", "also draw the tree")
    .option("--map <file>", "also draw a map in two dimensions, as SVG")
    .addOption(overwriteOption())
    .addHelpText("after", example("languages tree world --svg tree.svg --map map.svg > tree.nwk"))
    .action(async (folder, options) => print((await tasks()).languageTree(folder, options)));

  running(languages.command("sample"))
    .description("generate text in a language, or in a blend of two")
    .argument("<dir>", MODEL)
    .argument("<name>", "a text's name")
    .option("--blend <name>", "a second language to mix in")
    .option("--share <x>", "the second language's share (default: 0.5)", numberWithin(SAMPLING_BOUNDS.share))
    .option("--length <n>", "characters to generate (default: 300)", numberWithin(SAMPLING_BOUNDS.length))
    .option("--temperature <x>", "lower is more predictable (default: 0.8)", numberWithin(SAMPLING_BOUNDS.temperature))
    .addHelpText("after", example("languages sample world ndo", "languages sample world eng --blend nld"))
    .action(async (folder, name, options) => print(`${await (await tasks()).sampleLanguage(folder, name, options)}\n`));
}

export function addLanguageCommands(program: Command): void {
  const languages = program
    .command("languages")
    .description("learn a vector for each language, and find which are related")
    .addHelpText("after", example("languages train --out world", "languages near world ndo"));
  addTrainingCommands(languages);
  addComparingCommands(languages);
}
