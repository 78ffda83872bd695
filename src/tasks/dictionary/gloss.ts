/** Interlinear glosses for new text. */
import { checkStrings } from "../../core/bounds.js";
import { type GlossedLine, Glosser } from "../../review/interlinear.js";
import { withProject } from "../../store/view.js";

/** Each line's words, cut into stems and affixes and glossed from the project in `folder`. */
export function gloss(folder: string, lines: readonly string[]): GlossedLine[] {
  checkStrings("lines", lines);
  return withProject(folder, (project) => {
    const glosser = new Glosser(project);
    return lines.map((line) => glosser.gloss(line));
  });
}
