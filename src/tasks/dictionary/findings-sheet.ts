/** The findings of a project as a workbook. */
import { ElakaError } from "../../core/errors.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import { formatFindings } from "../../exchange/write/findings-sheet.js";
import { checkOutsideParatext } from "../../store/folder.js";
import { type CheckOptions, checkProject } from "./check.js";

export interface FindingsSheetOptions extends CheckOptions, WriteOptions {
  /** The file to write, whose name ends in `.xlsx`. */
  out: string;
}

/** Writes what `checkProject` gives, a row for each finding, and returns how many there are. */
export async function exportFindings(folder: string, options: FindingsSheetOptions): Promise<number> {
  const { out } = options;
  if (!/\.xlsx$/i.test(out))
    throw new ElakaError("the sheet is a workbook. Give it a name that ends in .xlsx.", { file: out });
  checkOutsideParatext(out);
  checkOutput(out, [], options);
  const findings = checkProject(folder, options);
  writeAtomically(out, await formatFindings(findings));
  return findings.length;
}
