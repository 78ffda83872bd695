/** Verses and terms of a project that a consultant should look at. */

import { checkText } from "../../check/check.js";
import type { Finding } from "../../check/finding.js";
import { ElakaError } from "../../core/errors.js";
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
    // Of homographs, the commonest comes last and stands for the spelling.
    const forms = project.entries().flatMap((entry) => entry.forms.map(({ word, count }) => ({ word, count, entry })));
    const entries = new Map(forms.sort((a, b) => a.count - b.count).map(({ word, entry }) => [word, entry]));
    const text = { ...project.results.parallel(reference), entries };
    return checkText(text, (line) => project.results.verse(line)?.label ?? "");
  });
}
