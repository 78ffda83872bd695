import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addAlignmentCommands } from "./commands/alignment.js";
import { addBatchCommands } from "./commands/batch.js";
import { addDictionaryCommands } from "./commands/dictionary.js";
import { addExchangeCommands } from "./commands/exchange.js";
import { addNeuralCommands } from "./commands/neural.js";
import { addTextCommands } from "./commands/texts.js";
import { addVectorCommands } from "./commands/vectors.js";
import { addWorkbenchCommands } from "./commands/workbench.js";
import { example } from "./options.js";

/** Some commands take `--wordlist` or `--reference` several times, so the others must not quietly keep the last. */
function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || option.parseArg) continue;
    let given = 0;
    command.on(`option:${option.name()}`, () => {
      if (++given > 1) command.error(`error: option '${option.flags}' can be given only once here`);
    });
  }
  command.commands.forEach(refuseRepeats);
}

/** Every command. Each imports its task only when it runs, which keeps start-up short. */
export function createProgram(): Command {
  const program = new Command("elaka")
    .description("Dictionaries, alignments, vectors and draft translations from one New Testament.")
    .version(manifest.version)
    .addHelpText("after", example("demo"));
  const score = new Command("score")
    .description("measure alignments, a dictionary or a translation against a reference")
    .addHelpText("after", example("score alignment links.txt --gold gold.txt"));
  addDictionaryCommands(program, score);
  addWorkbenchCommands(program);
  addExchangeCommands(program);
  addTextCommands(program);
  addAlignmentCommands(program, score);
  addBatchCommands(program);
  addVectorCommands(program);
  addNeuralCommands(program, score);
  refuseRepeats(program.addCommand(score));
  return program;
}
