/** Verses and terms of a project that a consultant should look at. */
import { ElakaError } from "../../core/errors.js";
import { checkText } from "../../lexicon/check/check.js";
import type { Finding } from "../../lexicon/check/finding.js";
import { withProject } from "../../store/view.js";

export interface CheckOptions {
  /** The name of the reference to compare with. Default: the first. */
  reference?: string;
}

/** The findings in the project in `folder`: by kind, and the strongest of each kind first. */
export function checkProject(folder: string, options: CheckOptions = {}): Finding[] {
  return withProject(folder, (project) => {
    const names = project.settings.references.map(({ name }) => name);
    const reference = names.indexOf(options.reference ?? names[0]);
    if (reference < 0) {
      const cause = names.length
        ? `this project has no reference "${options.reference}". Choose from ${names.join(", ")}.`
        : "this project has no reference to check the text against. Build it again with --reference.";
      throw new ElakaError(cause, { file: folder });
    }
    const entries = new Map(project.entries().flatMap((entry) => entry.forms.map(({ word }) => [word, entry])));
    const text = { ...project.results.parallel(reference), entries };
    return checkText(text, (line) => project.results.verse(line)?.label ?? "");
  });
}
