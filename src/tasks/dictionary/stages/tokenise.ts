/** Learns each text's spelling rules, and cuts it into words. */
import { ElakaError } from "../../../core/errors.js";
import type { Text } from "../../../corpus/text.js";
import type { ProjectSettings } from "../../../lexicon/settings.js";
import { type Side, sideOf } from "../../../text/side.js";
import { describeRules, learnRules } from "../../../text/tokenizer.js";
import type { Paired } from "./pair.js";
import type { Materials, StageOptions } from "./read.js";

export interface Tokenised extends Pick<ProjectSettings, "alphabet" | "spelling"> {
  own: Side;
  references: Side[];
  bridges: Side[];
}

function sideFor({ path }: Text, lines: string[], language?: string, spelling?: string): Side {
  const side = sideOf(lines, learnRules(lines, spelling, language));
  if (side.text.words.some((word) => /\p{L}/u.test(word))) return side;
  throw new ElakaError("there are no words in the paired passages of this text.", { file: path });
}

export function tokenise(materials: Materials, paired: Paired, options: StageOptions): Tokenised {
  const { text, references, bridges = [], languages, earlier } = materials;
  // An alphabet and a spelling belong to their language.
  const kept = languages.isAnother ? undefined : earlier?.settings;
  const spelling = options.spelling ?? kept?.spelling;
  const own = sideFor(text, paired.own, languages.text, spelling || undefined);
  const unusual = describeRules(own.tokenizer.rules);
  if (unusual) options.onNotice?.(`Spelling of ${text.name}: ${unusual}. To change this, give --spelling.`);
  return {
    own,
    references: references.map((one, index) => sideFor(one, paired.references[index], languages.references[index])),
    bridges: bridges.map((one, index) => sideFor(one, paired.bridges[index])),
    alphabet: [...(options.alphabet ?? kept?.alphabet ?? [])],
    spelling,
  };
}
