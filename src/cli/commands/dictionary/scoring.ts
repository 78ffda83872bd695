/** `score dictionary`. */
import type { Command } from "commander";
import type { Precision } from "../../../score/dictionary.js";
import type { ScoreDictionaryOptions } from "../../../tasks/score/score-dictionary.js";
import { encodingOption, example, overwriteOption, seedOption, wholeNumber } from "../../options.js";
import { notify, onTerminal, print } from "../../terminal.js";

async function runScore(source: string, options: ScoreDictionaryOptions & { json?: boolean }): Promise<void> {
  const { scoreDictionary } = await import("../../../tasks/score/score-dictionary.js");
  const scores = await scoreDictionary(source, onTerminal(options));
  if (options.json) return print(`${JSON.stringify(scores)}\n`);
  const [{ formatEstimate }, { table }] = await Promise.all([
    import("../../../score/bootstrap.js"),
    import("./layout.js"),
  ]);
  const { all, inText, notInText, surestThird, chance, depth } = scores;
  const groups: [string, Precision | undefined][] = [
    ["All", all],
    ["In the text", inText],
    ["Not in the text", notInText],
    ["Surest third", surestThird],
  ];
  const rows = groups.flatMap(([name, group]) => {
    if (!group?.words) return [];
    const { words, coverage, at1, at5, at10, atChanceTenth } = group;
    return [[name, `${words}`, coverage.value.toFixed(1), ...[at1, at5, at10, atChanceTenth].map(formatEstimate)]];
  });
  const random = [
    "Random",
    `${all.words}`,
    "100.0",
    ...[chance.at1, chance.at5, chance.at10, 10].map((share) => share.toFixed(1)),
  ];
  const lines = table([["", "Words", "Coverage", "P@1", "P@5", "P@10", "RD = 0.10"], ...rows, random]);
  const note = `Per cent, with 95% intervals. Random draws from ${chance.candidates} glosses, and reaches 10% at k = ${chance.kForTenth}.`;
  await print(`${[...lines, note].join("\n")}\n`);
  if (depth < Math.max(10, chance.kForTenth))
    notify(`No answer has over ${depth} glosses, so precision at a larger k is a lower bound.`);
}

export function addScoringCommand(score: Command): void {
  score
    .command("dictionary")
    .description("precision at 1, 5 and 10 and coverage, with intervals and a random baseline")
    .argument("<answers>", "a project, or the JSON lines of lookup or induce (- for standard input)")
    .requiredOption("--gold <file>", "a word list, or rows of a word, its count in the text and its glosses")
    .option("--exact", 'do not count "walked" for "walk", as is done for English')
    .option(
      "--candidates <n>",
      "how many glosses the random baseline draws from (default: all that occur)",
      wholeNumber(1, 1e7),
    )
    .option("--plot <file>", "draw precision against k as SVG")
    .option("--json", "print the scores as JSON")
    .addOption(overwriteOption())
    .addOption(encodingOption())
    .addOption(seedOption())
    .addHelpText("after", example("score dictionary swahili --gold words.tsv --plot precision.svg"))
    .action(runScore);
}
