/** `score alignment`, `score dictionary` and `score translation`. */
import type { Command } from "commander";
import { counted } from "../../core/wording.js";
import type { AlignmentScore } from "../../score/alignment.js";
import type { Estimate } from "../../score/bootstrap.js";
import type { DictionaryScores, Precision } from "../../score/dictionary.js";
import type { ComparedScores, EstimatedScores } from "../../score/translation.js";
import type { ScoreAlignmentOptions } from "../../tasks/score/score-alignment.js";
import type { ScoreDictionaryOptions } from "../../tasks/score/score-dictionary.js";
import type { ScoreTranslationOptions } from "../../tasks/score/score-translation.js";
import { encodingOption, example, overwriteOption, repeated, seedOption, wholeNumber } from "../options.js";
import { table } from "../table.js";
import { jsonLines, notify, onTerminal, print } from "../terminal.js";

interface Printing {
  json?: boolean;
}

const METRIC_NAMES = { chrF: "chrF", chrFPlusPlus: "chrF++", bleu: "BLEU" };

/** As in `24.7 (24.3 to 25.1)`. */
function formatEstimate({ value, low, high }: Estimate): string {
  return `${value.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
}

function describeAlignment({ lines, aer, precision, recall }: AlignmentScore): string {
  return [
    `AER        ${formatEstimate(aer)}`,
    `precision  ${formatEstimate(precision)}`,
    `recall     ${formatEstimate(recall)}`,
    `Per cent, with 95% intervals, over ${lines} lines.\n`,
  ].join("\n");
}

function describeDictionary({ all, inText, notInText, surestThird, chance }: DictionaryScores): string {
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
  return `${[...lines, note].join("\n")}\n`;
}

function describeTranslation({ baseline, lines, ...own }: ComparedScores & { lines: number }): string {
  const rows = (Object.keys(METRIC_NAMES) as (keyof typeof METRIC_NAMES)[]).map((metric) => {
    const cell = (scores: EstimatedScores): string =>
      formatEstimate({ value: scores[metric], ...scores.intervals[metric] });
    return [METRIC_NAMES[metric], cell(own), ...(baseline ? [cell(baseline), baseline.p[metric].toFixed(3)] : [])];
  });
  const heading = baseline ? [["", "Translation", "Baseline", "p"]] : [];
  return `${table([...heading, ...rows]).join("\n")}\nWith 95% intervals, over ${counted(lines, "line")}.\n`;
}

function addAlignment(score: Command): void {
  score
    .command("alignment")
    .description("alignment error rate, precision and recall against links made by people")
    .argument("<links>", "the links to score; - is standard input")
    .requiredOption("--gold <file>", "the right links of the first lines: 0-0 sure, 1?1 or 1p1 possible")
    .option(
      "--gold-from <n>",
      "the position of the first word in the gold links, 0 or 1 (default: 0)",
      wholeNumber(0, 1),
    )
    .option("--json", "print the scores as JSON")
    .addOption(seedOption())
    .addHelpText("after", example("score alignment links.txt --gold gold.txt"))
    .action(async (links: string, options: ScoreAlignmentOptions & Printing) => {
      const { scoreAlignment } = await import("../../tasks/score/score-alignment.js");
      const scores = await scoreAlignment(links, onTerminal(options));
      await print(options.json ? jsonLines([scores]) : describeAlignment(scores));
    });
}

function addDictionary(score: Command): void {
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
    .action(async (source: string, options: ScoreDictionaryOptions & Printing) => {
      const { scoreDictionary } = await import("../../tasks/score/score-dictionary.js");
      const scores = await scoreDictionary(source, onTerminal(options));
      if (options.json) return print(jsonLines([scores]));
      await print(describeDictionary(scores));
      if (scores.depth < Math.max(10, scores.chance.kForTenth)) {
        notify(`No answer has over ${scores.depth} glosses, so precision at a larger k is a lower bound.`);
      }
    });
}

function addTranslation(score: Command): void {
  score
    .command("translation")
    .description("chrF, chrF++ and BLEU as sacreBLEU computes them, with intervals and a paired test")
    .argument("[file]", "a translation on each line", "-")
    .requiredOption("--reference <file>", "a right translation of each line; may be repeated", repeated)
    .option("--baseline <file>", "another system's translations, to test the difference from")
    .option("--lowercase", "ignore letter case")
    .option("--json", "print the scores as JSON")
    .addOption(encodingOption())
    .addOption(seedOption())
    .addHelpText("after", example("score translation draft.txt --reference english.txt"))
    .action(async (file: string, options: ScoreTranslationOptions & Printing) => {
      const { scoreTranslation } = await import("../../tasks/score/score-translation.js");
      const scores = scoreTranslation(file, onTerminal(options));
      await print(options.json ? jsonLines([scores]) : describeTranslation(scores));
    });
}

export function addScoreCommands(program: Command): void {
  const score = program
    .command("score")
    .description("measure alignments, a dictionary or a translation against a reference")
    .addHelpText("after", example("score alignment links.txt --gold gold.txt"));
  addAlignment(score);
  addDictionary(score);
  addTranslation(score);
}
