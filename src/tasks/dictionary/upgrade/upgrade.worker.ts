/** The process that `store/upgrade.ts` starts. A fault that the user can mend goes to standard output. */
import { ElakaError, explained } from "../../../core/errors.js";
import { upgradeProject } from "./upgrade.js";

const [folder, out] = process.argv.slice(2);
try {
  await upgradeProject(folder, out);
} catch (thrown) {
  const error = explained(thrown);
  (error instanceof ElakaError ? process.stdout : process.stderr).write(
    error instanceof Error ? error.message : `${error}`,
  );
  process.exitCode = 1;
}
