/** Commands that make vectors from texts. */
import type { Command } from "commander";
import type { ProjectOptions, TextWithVectors } from "../../../tasks/project.js";
import { encodingOption, example, overwriteOption, seedOption, threadsOption } from "../../options.js";
import { onTerminal } from "../../terminal.js";
import { limitOption, textWithVectors, vectorsOutOption } from "./options.js";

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
