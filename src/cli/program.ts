import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addAlignmentCommands } from "./commands/alignment.js";
import { addBatchCommands } from "./commands/batch.js";
import { addBuildingCommands } from "./commands/dictionary/building.js";
import { addCheck } from "./commands/dictionary/check.js";
import { addGloss } from "./commands/dictionary/gloss.js";
import { addReadingCommands } from "./commands/dictionary/reading.js";
import { addTranslatingCommands } from "./commands/dictionary/translating.js";
import { addExport, addImport } from "./commands/exchange.js";
import { addHistoryCommands } from "./commands/history.js";
import { addLanguageCommands } from "./commands/neural/languages.js";
import { addTranslatorCommands } from "./commands/neural/mt.js";
import { addScoreCommands } from "./commands/score.js";
import { addServe } from "./commands/serve.js";
import { addTextCommands } from "./commands/texts.js";
import { addEmbed, addProject } from "./commands/vectors/making.js";
import { textsWithVectors } from "./commands/vectors/options.js";
import { addOverlap, addTransfer } from "./commands/vectors/sisters.js";
import { addInduce, addMap } from "./commands/vectors/spaces.js";
import { example, repeated } from "./options.js";
import { writeOutput } from "./standard-output.js";

/** The commands under their headings in the help. */
const GROUPS: Record<string, ((program: Command) => void)[]> = {
  "Make and use a dictionary:": [addBuildingCommands, addReadingCommands, addGloss, addTranslatingCommands],
  "Review and exchange it:": [addServe, addCheck, addImport, addExport, addHistoryCommands],
  "Get and read texts:": [addTextCommands],
  "Align words:": [addAlignmentCommands, addBatchCommands],
  "Word vectors:": [addEmbed, addMap, addInduce, addOverlap, addTransfer, addProject],
  "Neural models:": [addTranslatorCommands, addLanguageCommands],
  "Measure:": [addScoreCommands],
};

/** The parsers of the options that gather their values. */
const COLLECTORS: unknown[] = [repeated, textsWithVectors];

/** Some commands take `--wordlist` or `--target` several times, so the others must not quietly keep the last. */
function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || COLLECTORS.includes(option.parseArg)) continue;
    const given = new Set<string>();
    command.on(`option:${option.name()}`, (value: string) => {
      if (given.add(value).size > 1) command.error(`error: option '${option.flags}' can be given only once here`);
    });
  }
  command.commands.forEach(refuseRepeats);
}

/** Every command. Each imports its task only when it runs, which keeps start-up short. */
export function createProgram(): Command {
  const program = new Command("elaka")
    .description("Dictionaries, alignments, vectors and draft translations from one New Testament.")
    .configureOutput({ writeOut: (text) => void writeOutput(text) })
    .version(manifest.version)
    .addHelpText("after", example("demo"));
  for (const [heading, adders] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const add of adders) add(program);
  }
  refuseRepeats(program.commandsGroup("Help:").helpCommand(true));
  // With their arguments, the names would leave no room for the descriptions. Set last, so that no command inherits it.
  return program.configureHelp({ subcommandTerm: (command) => command.name() });
}
