/** Commands that draw on a sister language. */

import { type Command, Option } from "commander";
import type { ReadOptions } from "../../../core/read.js";
import type { TextOverlap } from "../../../tasks/vectors/overlap.js";
import type { TransferOptions } from "../../../tasks/vectors/transfer.js";
import { TRANSFER_METHODS } from "../../../vectors/methods.js";
import {
  encodingOption,
  example,
  overwriteOption,
  realNumber,
  seedOption,
  spellingOption,
  threadsOption,
  wholeNumber,
} from "../../options.js";
import { jsonLines, onTerminal, print } from "../../terminal.js";
import { limitOption, methodOption, vectorsOutOption } from "./options.js";

const COLUMNS = ["tokens", "vocabulary", "shared", "similar"] as const;
const COLUMN_WIDTH = 12;

function overlapLines(rows: readonly TextOverlap[]): string[] {
  const width = Math.max("text".length, ...rows.map(({ name }) => name.length));
  const line = (name: string, cells: readonly (string | number)[]): string =>
    `${name.padEnd(width)}${cells.map((cell) => String(cell).padStart(COLUMN_WIDTH)).join("")}\n`;
  return [
    line("text", COLUMNS),
    ...rows.map((row) =>
      line(
        row.name,
        COLUMNS.map((column) => row[column]),
      ),
    ),
    `shared: words of ${rows[0].name} that the row's text has too.\n`,
    `similar: words of ${rows[0].name}, of five letters or more, that it has within one edit.\n`,
  ];
}

export function addOverlap(program: Command): void {
  program
    .command("overlap")
    .description("count the words that other texts share with one, to choose a sister language")
    .argument("<text>")
    .argument("<others...>")
    .option("--json", "print a line of JSON for each text")
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addHelpText("after", example("overlap ndebele.txt zulu.txt shona.txt swahili.txt"))
    .action(async (text: string, others: string[], options: ReadOptions & { json?: boolean }) => {
      const { overlap } = await import("../../../tasks/vectors/overlap.js");
      const rows = await overlap([text, ...others], onTerminal(options));
      await print(options.json ? jsonLines(rows) : overlapLines(rows));
    });
}

export function addTransfer(program: Command): void {
  program
    .command("transfer")
    .description("make vectors for a language with no word list, from a sister language that has one")
    .argument("<text>")
    .requiredOption("--related <text>", "a text in the sister language, best the same passages")
    .requiredOption("--wordlist <file>", "words of the sister language and their glosses")
    .requiredOption("--vectors <vec>", "vectors of the glosses' language, in whose space the result is")
    .addOption(vectorsOutOption())
    .addOption(methodOption("how the two are joined", TRANSFER_METHODS))
    .addOption(
      new Option("--probability <p>", "for replace: the chance of replacing a token (default: 0.5)")
        .argParser(realNumber(0, 1))
        .implies({ method: "replace" }),
    )
    .addOption(
      new Option("--distance <n>", "for replace: the most edits to a replacement (default: 1)")
        .argParser(wholeNumber(0, 4))
        .implies({ method: "replace" }),
    )
    .addOption(spellingOption())
    .addOption(limitOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText(
      "after",
      example("transfer ndebele.txt --related zulu.txt --wordlist zul-eng.tsv --vectors eng.vec --out nde.vec"),
    )
    .action(async (text: string, options: TransferOptions) => {
      const { transfer } = await import("../../../tasks/vectors/transfer.js");
      await transfer(text, onTerminal(options));
    });
}
