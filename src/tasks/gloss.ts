/** Interlinear glosses for new text. */
import { type GlossedLine, Glosser } from "../lexicon/interlinear.js";
import { openProject } from "../store/view.js";

/** Each line's words, cut into stems and affixes and glossed from the project in `folder`. */
export function gloss(folder: string, lines: Iterable<string>): GlossedLine[] {
  const project = openProject(folder);
  try {
    const glosser = new Glosser(project);
    return Array.from(lines, (line) => glosser.gloss(line));
  } finally {
    project.close();
  }
}
