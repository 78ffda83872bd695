import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Where in a project its tuned translator is kept. A rebuild leaves it alone. */
export const MODEL_FOLDER = "model";

/** The folder of the project's translator, if it has one. */
export function projectModel(project: string): string | undefined {
  const folder = join(project, MODEL_FOLDER);
  return existsSync(folder) && readdirSync(folder).some((name) => name.endsWith(".safetensors")) ? folder : undefined;
}
