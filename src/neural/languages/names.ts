import { ElakaError } from "../../core/errors.js";

const SUGGESTIONS = 8;

/** The place of `name` among the languages of the model in `folder`, in any letter case. */
export function placeOfLanguage(name: string, names: readonly string[], folder: string): number {
  const typed = name.normalize("NFC").toLowerCase();
  const keys = names.map((each) => each.normalize("NFC").toLowerCase());
  const found = names.includes(name) ? names.indexOf(name) : keys.indexOf(typed);
  if (found >= 0) return found;
  const like = names.filter((_, index) => keys[index].startsWith(typed.slice(0, 2)));
  const some = (like.length ? like : names).slice(0, SUGGESTIONS).join(", ");
  throw new ElakaError(`this model has no language named "${name}". Among its names are ${some}.`, { file: folder });
}
