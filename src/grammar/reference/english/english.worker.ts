/** The thread that annotates English texts while the aligner runs. */
import { parentPort, workerData } from "node:worker_threads";
import type { TokenizerRules } from "../../../text/tokenizer.js";
import { annotateEnglish } from "./english.js";

const texts: { lines: string[]; rules: TokenizerRules }[] = workerData;
parentPort?.postMessage(texts.map(({ lines, rules }) => annotateEnglish(lines, rules)));
