/** Options of the commands that read a TEXT. */
import { Option } from "commander";

export function spellingOption(): Option {
  return new Option(
    "--spelling <words>",
    `words that show which symbols are letters, such as "ng'ombe ta' ki.a" (default: learned from the text)`,
  );
}
