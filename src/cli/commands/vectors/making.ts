/** Commands that make vectors from texts. */

import type { Command } from "commander";
import type { EmbedOptions } from "../../../tasks/vectors/embed.js";
import type { ProjectOptions } from "../../../tasks/vectors/project.js";
import { SKIP_GRAM_BOUNDS as BOUNDS } from "../../../vectors/embed/settings.js";
import { PROJECTION_METHODS } from "../../../vectors/methods.js";
import {
  encodingOption,
  example,
  numberWithin,
  overwriteOption,
  seedOption,
  spellingOption,
  threadsOption,
} from "../../options.js";
import { onTerminal } from "../../terminal.js";
import { limitOption, methodOption, textsWithVectors, vectorsOutOption } from "./options.js";

export function addEmbed(program: Command): void {
  program
    .command("embed")
    .description("train word vectors on a text, by skip-gram with negative sampling")
    .argument("<text>")
    .addOption(vectorsOutOption())
    .option("--dim <n>", "numbers in each vector (default: 300)", numberWithin(BOUNDS.dim))
    .option(
      "--epochs <n>",
      "passes over the text (default: 5 to 30, the more the shorter it is)",
      numberWithin(BOUNDS.epochs),
    )
    .option("--window <n>", "the farthest context word (default: 8)", numberWithin(BOUNDS.window))
    .option("--negative <n>", "noise words for each context word (default: 5)", numberWithin(BOUNDS.negative))
    .option(
      "--min-count <n>",
      "leave out rarer words (default: 1, or 5 above ten million words)",
      numberWithin(BOUNDS.minCount),
    )
    .option(
      "--sample <x>",
      "thin out words above this share of the text; 0 keeps all (default: 0.0001)",
      numberWithin(BOUNDS.sample),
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
      const { embed } = await import("../../../tasks/vectors/embed.js");
      await embed(text, onTerminal(options));
    });
}

export function addProject(program: Command): void {
  program
    .command("project")
    .description("make vectors for a text's words from translations of it that have vectors")
    .argument("<text>")
    .requiredOption("--source <text=vec>", "a translation and its vectors; may be repeated", textsWithVectors)
    .addOption(vectorsOutOption())
    .addOption(methodOption("how links are weighed", PROJECTION_METHODS))
    .addOption(spellingOption())
    .addOption(limitOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText("after", example("project swahili.txt --source english.txt=eng.vec --out swh.vec"))
    .action(async (text: string, options: ProjectOptions) => {
      const { project } = await import("../../../tasks/vectors/project.js");
      await project(text, onTerminal(options));
    });
}
