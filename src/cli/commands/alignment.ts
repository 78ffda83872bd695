/** `align`, `priors` and `symmetrize`, with the flags of eflomal and atools, and `project-annotations`. */
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { TRAINING_BOUNDS as BOUNDS } from "../../align/settings.js";
import { HEURISTICS } from "../../align/symmetrize.js";
import type { Progress } from "../../core/run.js";
import type { TrainingAids } from "../../tasks/alignment/corpora.js";
import {
  encodingOption,
  example,
  numberWithin,
  overwriteOption,
  repeated,
  seedOption,
  threadsOption,
  wholeNumber,
} from "../options.js";
import { notify, onTerminal, print, unlessStandardOutput } from "../terminal.js";

function withParallelFiles(command: Command): Command {
  return command
    .option("-s, --source <file>", "sentences, one a line, with spaces between tokens")
    .option("-t, --target <file>", "their translations, line for line")
    .option("-i, --input <file>", 'both sides in one file, with " ||| " between them (default: standard input)');
}

/** Lines that are piped in need no flag. */
function withStandardInput<Options extends { source?: string; target?: string; input?: string }>(
  options: Options,
): Options {
  return options.source || options.target || options.input || process.stdin.isTTY
    ? options
    : { ...options, input: "-" };
}

function withAids(command: Command): Command {
  return command
    .option("--extra <source=target>", 'more text to learn from, or one file with " ||| "; may be repeated', repeated)
    .option("--wordlist <file>", "source words and their translations, as a prior; may be repeated", repeated);
}

function extraCorpora(values: string[] | undefined): TrainingAids["extra"] {
  return values?.map((value) => {
    const at = existsSync(value) ? -1 : value.indexOf("=");
    return at < 0 ? { input: value } : { source: value.slice(0, at), target: value.slice(at + 1) };
  });
}

function withEflomalFlags(command: Command): Command {
  return command
    .optionsGroup("eflomal's options, of which none needs tuning:")
    .option("-f, --forward-links <file>", "write the links in which each target word has at most one")
    .option("-r, --reverse-links <file>", "write the links in which each source word has at most one")
    .option("-F, --forward-scores <file>", "write each line's negative log probability of a target token")
    .option("-R, --reverse-scores <file>", "write the same for a source token")
    .option("-p, --priors <file>", "add the counts of a priors file")
    .option("-m, --model <n>", "1 for IBM 1, 2 adds jumps, 3 adds fertility (default: 3)", numberWithin(BOUNDS.model))
    .option(
      "-M, --score-model <n>",
      "the model that scores the lines (default, and for 0: as --model)",
      numberWithin(BOUNDS.scoreModel),
    )
    .option(
      "--null-prior <p>",
      "the prior probability of translating no word (default: 0.2)",
      numberWithin(BOUNDS.nullPrior),
    )
    .option("--n-samplers <n>", "independent Gibbs chains (default: 1)", numberWithin(BOUNDS.nSamplers))
    .option("-l, --length <x>", "multiply the numbers of iterations (default: 1)", numberWithin(BOUNDS.length))
    .option("-1, --ibm1-iters <n>", "iterations of IBM 1", numberWithin(BOUNDS.ibm1Iters))
    .option("-2, --hmm-iters <n>", "iterations with jumps", numberWithin(BOUNDS.hmmIters))
    .option("-3, --fert-iters <n>", "iterations with fertility", numberWithin(BOUNDS.fertIters))
    .option("--source-prefix <n>", "keep only the first letters of source words", numberWithin(BOUNDS.sourcePrefix))
    .option("--source-suffix <n>", "keep only their last letters", numberWithin(BOUNDS.sourceSuffix))
    .option("--target-prefix <n>", "keep only the first letters of target words", numberWithin(BOUNDS.targetPrefix))
    .option("--target-suffix <n>", "keep only their last letters", numberWithin(BOUNDS.targetSuffix))
    .option("-v, --verbose", "report progress even when standard error is not a terminal")
    .option("--debug", "show where an unexpected failure happened");
}

/** fast_align's usual call has -d, and an -o and an -r that mean something else here. */
function refusingFastAlignFlags(command: Command): Command {
  return command.addOption(new Option("-d").hideHelp()).on("option:d", () => {
    command.error(
      'error: -d is fast_align\'s. Leave out -d, -o and -v, and add "-f -" for forward links or "-r -" for reverse ones.',
    );
  });
}

function addAlign(program: Command): void {
  const command = withAids(withParallelFiles(program.command("align")))
    .description("link the words of parallel lines, or of two texts in any format")
    .option("-o, --out <file>", "write the final links (default: standard output, if no other file is named)")
    .option("--json", "write them as JSON lines, with tokens, offsets, posteriors and scores")
    .option("--tokenize", "split raw text into tokens; --json shows them")
    .option("--no-attach", 'leave words with no counterpart, such as "of", unlinked')
    .option("--bridge <file>", "a further translation of the same lines, which votes; may be repeated", repeated)
    .option("--save-model <file>", "keep the model")
    .option("--load-model <file>", "align with a kept model, without training")
    .option("--grid <file>", "draw one pair as an SVG grid")
    .option("--line <n>", "the pair to draw (default: 1)", wholeNumber(1))
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption());
  refusingFastAlignFlags(withEflomalFlags(command))
    .addHelpText(
      "after",
      example("align -s greek.txt -t english.txt -o links.txt", "align -i pairs.txt -f forward.txt -r reverse.txt"),
    )
    .action(async ({ verbose, debug, ...given }) => {
      const { alignFiles, formatOutput, OUTPUTS } = await import("../../tasks/alignment/align.js");
      const options = onTerminal(withStandardInput({ ...given, extra: extraCorpora(given.extra) }));
      if (debug) process.env.ELAKA_DEBUG = "1";
      if (verbose) {
        options.onProgress = ({ step, fraction }: Progress) => notify(`${step}: ${Math.round(100 * fraction)}%`);
      }
      if (options.json || !(options.saveModel || OUTPUTS.some((output) => options[output]))) options.out ??= "-";
      const aligned = await alignFiles(options);
      for (const output of OUTPUTS) if (options[output] === "-") await print(formatOutput(aligned, output, options));
    });
}

function addProjectAnnotations(program: Command): void {
  withAids(program.command("project-annotations"))
    .description("carry tags, features and spans from CoNLL-U or BIO to a translation")
    .argument("<annotated>", "a CoNLL-U or BIO file")
    .argument("<translation>", "a line for each of its sentences, or a CoNLL-U or BIO file whose tokens are kept")
    .option("--links <file>", "use these links, annotated side first (default: align the two)")
    .option("--tokenize", "split the translation's raw text into tokens")
    .addOption(
      new Option("--format <name>", "what to write (default: as the annotated file)").choices(["conllu", "bio"]),
    )
    .option("-o, --out <file>", "write here (default: standard output)")
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText("after", example("project-annotations english.conllu swahili.txt --tokenize -o swahili.conllu"))
    .action(async (annotated: string, translation: string, given) => {
      const { formatAnnotations, projectAnnotations } = await import("../../tasks/alignment/project-annotations.js");
      const options = onTerminal({ ...given, out: unlessStandardOutput(given.out), extra: extraCorpora(given.extra) });
      const projected = await projectAnnotations(annotated, translation, options);
      if (!options.out) await print(formatAnnotations(projected));
    });
}

function addPriors(program: Command): void {
  withParallelFiles(program.command("priors"))
    .description("count an aligned text into priors for align or eflomal")
    .requiredOption("-f, --forward-alignments <file>", "the forward links, or the final ones")
    .requiredOption("-r, --reverse-alignments <file>", "the reverse links, or the final ones again")
    .option("-p, --priors <file>", "write here, replacing any file of that name (default: standard output)")
    .option("--reverse-priors", "count pairs of words from the reverse links, and swap the directions' other counts")
    .option("-v, --verbose", "report how many pairs of words were counted")
    .addOption(encodingOption())
    .addOption(overwriteOption().hideHelp())
    .addHelpText("after", example("priors -i pairs.txt -f forward.txt -r reverse.txt -p pairs.priors"))
    .action(async (options) => {
      const { formatPriors, makePriors } = await import("../../tasks/alignment/priors.js");
      const file = unlessStandardOutput(options.priors);
      const priors = await makePriors(onTerminal({ ...withStandardInput(options), priors: file }));
      if (options.verbose) notify(`Counted ${priors.words?.length} pairs of words.`);
      if (!file) await print(formatPriors(priors));
    });
}

function addSymmetrize(program: Command): void {
  program
    .command("symmetrize")
    .description("join forward and reverse links, as atools does")
    .requiredOption("-i, --input_1 <file>", "the forward links")
    .option("-j, --input_2 <file>", "the reverse links, source first")
    .addOption(new Option("-c, --command <name>", "the heuristic (default: grow-diag-final-and)").choices(HEURISTICS))
    .option("-o, --out <file>", "write here (default: standard output)")
    .addOption(overwriteOption())
    .addHelpText("after", example("symmetrize -i forward.txt -j reverse.txt -c grow-diag-final-and"))
    .action(async ({ input_1: forward, input_2: reverse, command: heuristic, ...options }) => {
      const { symmetrizeFiles } = await import("../../tasks/alignment/symmetrize.js");
      const out = unlessStandardOutput(options.out);
      const lines = await symmetrizeFiles(onTerminal({ ...options, out, forward, reverse, heuristic }));
      if (!out) await print(lines.map((line) => `${line}\n`));
    });
}

export function addAlignmentCommands(program: Command): void {
  addAlign(program);
  addProjectAnnotations(program);
  addPriors(program);
  addSymmetrize(program);
}
