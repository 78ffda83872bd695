/** The thread that annotates an English text while the aligner runs. */
import { parentPort, workerData } from "node:worker_threads";
import { annotateEnglish } from "./english.js";

parentPort?.postMessage(annotateEnglish(workerData.lines, workerData.rules));
