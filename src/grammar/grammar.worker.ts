/** The thread that learns morphs and citation forms while glosses are ranked. */
import { parentPort, workerData } from "node:worker_threads";
import { type GrammarInput, type Grouping, learnGrammar } from "./grammar.js";

const { input, grouping }: { input: GrammarInput; grouping: Grouping } = workerData;
parentPort?.postMessage(learnGrammar(input, grouping));
