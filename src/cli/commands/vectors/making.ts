/** Commands that make vectors from texts. */
import { type Command, Option } from "commander";
import type { EmbedOptions } from "../../../tasks/embed.js";
import type { ProjectOptions, TextWithVectors } from "../../../tasks/project.js";
import {
  encodingOption,
  example,
  overwriteOption,
  realNumber,
  seedOption,
  threadsOption,
  wholeNumber,
} from "../../options.js";
import { onTerminal } from "../../terminal.js";
import { spellingOption } from "../text-options.js";
import { limitOption, textWithVectors, vectorsOutOption } from "./options.js";

export function addEmbed(program: Command): void {
  program
    .command("embed")
    .description("train word vectors on a text, by skip-gram with negative sampling")
    .argument("<text>")
    .addOption(vectorsOutOption())
    .option("--dim <n>", "numbers in each vector (default: 300)", wholeNumber(1, 10_000))
    .option("--epochs <n>", "passes over the text (default: 5 to 30, the more the shorter it is)", wholeNumber(1))
    .option("--window <n>", "the farthest context word (default: 8)", wholeNumber(1, 1000))
    .option("--negative <n>", "noise words for each context word (default: 5)", wholeNumber(1, 1000))
    .option("--min-count <n>", "leave out rarer words (default: 1, or 5 above ten million words)", wholeNumber(1))
    .option(
      "--sample <x>",
      "thin out words above this share of the text; 0 keeps all (default: 0.0001)",
      realNumber(0, 1),
    )
    .option("--subwords", "share character n-grams between words, as fastText does (default)")
    .option("--no-subwords", "whole words only, as word2vec does")
    .addOption(spellingOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText("after", example("embed swahili.txt --out swh.vec"))
    .action(async (text: string, options: EmbedOptions) => {
      const { embed } = await import("../../../tasks/embed.js");
      await embed(text, onTerminal(options));
    });
}

export function addProject(program: Command): void {
  program
    .command("project")
    .description("make vectors for a text's words from translations of it that have vectors")
    .argument("<text>")
    .requiredOption(
      "--source <text=vec>",
      "a translation and its vectors; give it again for each",
      (value: string, earlier: TextWithVectors[] = []) => [...earlier, textWithVectors(value)],
    )
    .addOption(vectorsOutOption())
    .addOption(
      new Option("--method <name>", "how links are weighed (default: consensus)").choices([
        "consensus",
        "mean",
        "coherent-links",
        "coherent-types",
      ]),
    )
    .addOption(limitOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText("after", example("project swahili.txt --source english.txt=eng.vec --out swh.vec"))
    .action(async (text: string, options: ProjectOptions) => {
      const { project } = await import("../../../tasks/project.js");
      await project(text, onTerminal(options));
    });
}
