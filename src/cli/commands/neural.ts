import type { Command } from "commander";
import { encodingOption, example } from "../options.js";
import { onTerminal, print } from "../terminal.js";
import { addLanguageCommands } from "./neural/languages.js";
import { addTranslatorCommands } from "./neural/mt.js";

export function addNeuralCommands(program: Command, score: Command): void {
  addTranslatorCommands(program);
  addLanguageCommands(program);
  score
    .command("translation")
    .description("chrF and BLEU, as sacreBLEU computes them")
    .argument("[file]", "a translation on each line", "-")
    .requiredOption("--reference <file>", "the right translation of each line")
    .option("--lowercase", "ignore letter case")
    .option("--json", "print JSON")
    .addOption(encodingOption())
    .addHelpText("after", example("score translation draft.txt --reference english.txt"))
    .action(async (file, options) => {
      const { scoreTranslation } = await import("../../tasks/score/score-translation.js");
      const scores = scoreTranslation(file, onTerminal(options));
      const plain = `chrF ${scores.chrF.toFixed(1)}  BLEU ${scores.bleu.toFixed(1)}  on ${scores.lines} lines`;
      await print(`${options.json ? JSON.stringify(scores) : plain}\n`);
    });
}
