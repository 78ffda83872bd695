import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Other programs' schemas and sample files, in the folder of public data that `ELAKA_DATA` names. */
export const FORMATS = join(process.env.ELAKA_DATA ?? "", "formats");
export const SKIP_SAMPLES = !process.env.ELAKA_DATA && !process.env.CI;
export const SKIP_SCHEMAS = SKIP_SAMPLES || (!!spawnSync("xmllint", ["--version"]).error && !process.env.CI);
