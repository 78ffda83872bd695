/** What the commands that train have in common. */
import { type Command, Option } from "commander";
import { ElakaError } from "../../../core/errors.js";
import type { Progress, RunOptions } from "../../../core/run.js";
import { DURATION_BOUNDS } from "../../../neural/settings.js";
import type { TrainingReport } from "../../../neural/training-folder.js";
import { numberWithin, seedOption, threadsOption } from "../../options.js";
import { onTerminal } from "../../terminal.js";

/** Adds the options of whatever runs a network. */
export function running(command: Command): Command {
  return command
    .addOption(new Option("--device <name>", "where to compute (default: cpu)").choices(["cpu", "gpu"]))
    .addOption(threadsOption())
    .addOption(seedOption());
}

export function training(command: Command, defaultMinutes: number): Command {
  const steps = new Option("--steps <n>", "train for this many steps instead, which is repeatable");
  return running(command)
    .option("--minutes <n>", `how long to take (default: ${defaultMinutes})`, numberWithin(DURATION_BOUNDS.minutes))
    .addOption(steps.argParser(numberWithin(DURATION_BOUNDS.steps)).conflicts("minutes"))
    .option("--overwrite", "replace a finished model, or an unfinished run on other texts");
}

/** Like `onTerminal`. Once training has begun, the first Ctrl-C lets it save its work before it stops. */
export function interruptible<Options extends object>(options: Options): Options & RunOptions {
  const terminal = onTerminal(options);
  const controller = new AbortController();
  const stop = (): void => controller.abort(new ElakaError("Stopped and saved. The same command goes on from here."));
  let listening = false;
  const onProgress = (progress: Progress): void => {
    if (progress.step === "Training" && !listening) {
      listening = true;
      process.once("SIGINT", stop).once("SIGTERM", stop);
    }
    terminal.onProgress?.(progress);
  };
  return { ...terminal, onProgress, signal: controller.signal };
}

export function describeTraining({ steps, seconds, tokens, heldOutLoss }: TrainingReport): string {
  const speed = `${Math.round(tokens / seconds)} tokens a second`;
  return `${steps} steps in ${(seconds / 60).toFixed(1)} minutes, at ${speed}. Held-out loss: ${heldOutLoss.toFixed(3)}.\n`;
}
