import type { Command } from "commander";
import { DECODING_BOUNDS, TRANSLATOR_BOUNDS } from "../../../neural/settings.js";
import { encodingOption, example, numberWithin } from "../../options.js";
import { jsonLines, linesIn, notify, onTerminal, print } from "../../terminal.js";
import { describeDraft } from "../dictionary/doubts.js";
import { textsWithVectors } from "../vectors/options.js";
import { describeTraining, interruptible, running, training } from "./training.js";

export function addTranslatorCommands(program: Command): void {
  const mt = program
    .command("mt")
    .description("neural translation over multilingual word vectors")
    .addHelpText("after", example("mt translate model verses.txt --vectors swahili.vec"));

  training(mt.command("train"), 30)
    .description("train a translator from several languages into one")
    .requiredOption(
      "--source <text=vec>",
      "a text in a language to read, and its vectors in the target's space; may be repeated",
      textsWithVectors,
    )
    .requiredOption(
      "--target <text=vec>",
      "their translation and its vectors: one for all, or one for each --source in order",
      textsWithVectors,
    )
    .requiredOption("--out <dir>", "the model's folder")
    .option("--width <n>", "size of the Transformer's states (default: 192)", numberWithin(TRANSLATOR_BOUNDS.width))
    .option(
      "--layers <n>",
      "layers of the encoder, and of the decoder (default: 2)",
      numberWithin(TRANSLATOR_BOUNDS.layers),
    )
    .option(
      "--batch <n>",
      "target tokens in a batch (default: 1024, and 4096 on a GPU)",
      numberWithin(TRANSLATOR_BOUNDS.batch),
    )
    .option("--languages <dir>", "condition on the vectors of this model from `languages train`")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      example("mt train --source fin.txt=fin.vec --source tur.txt=tur.vec --target eng.txt=eng.vec --out model"),
    )
    .action(async (options) => {
      const { trainTranslator } = await import("../../../tasks/neural/train-translator.js");
      await print(describeTraining(await trainTranslator(interruptible(options))));
    });

  running(mt.command("translate"))
    .description("translate lines from any language that has vectors in the model's space")
    .argument("<dir>", "the model's folder")
    .argument("[file]", "the lines to translate", "-")
    .requiredOption("--vectors <vec>", "the source language's word vectors")
    .option("--language <name>", "the source language, for a model that was trained with --languages")
    .option("--beam <n>", "hypotheses kept at each step (default: 5)", numberWithin(DECODING_BOUNDS.beam))
    .option("--json", "print a line of JSON for each line, with its confidence, links and doubts")
    .addOption(encodingOption())
    .addHelpText("after", example("mt translate model verses.txt --vectors swahili.vec"))
    .action(async (model, file, options) => {
      const { neuralTranslate } = await import("../../../tasks/neural/translate.js");
      const drafts = await neuralTranslate(model, await linesIn(file, options), onTerminal(options));
      await print(options.json ? jsonLines(drafts) : drafts.map(({ text }) => `${text}\n`));
      notify(
        describeDraft(
          "neural",
          drafts.map((draft, line) => ({ ...draft, label: `${line + 1}` })),
        ),
      );
    });

  training(mt.command("tune"), 3)
    .description("go on training a translator on a project's verses, and keep it in the project")
    .argument("<dir>", "a project")
    .requiredOption("--model <dir>", "the folder that `mt train` made")
    .addHelpText("after", example("mt tune swahili --model model"))
    .action(async (folder, options) => {
      const { tuneTranslator } = await import("../../../tasks/neural/tune-translator.js");
      const { describeTrial } = await import("../../../tasks/neural/trial.js");
      const report = await tuneTranslator(folder, interruptible(options));
      await print(`${describeTraining(report)}${describeTrial(report.trial)}\n`);
    });
}
