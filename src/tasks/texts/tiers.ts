/** How the tiers and markers of interlinear texts would be read, for the user to correct before a build. */
import { textsAt } from "../../corpus/collection.js";
import type { Tier } from "../../corpus/interlinear/passage.js";
import { NoTextError } from "../../corpus/interlinear/tiers.js";
import { readText } from "../../corpus/read-text.js";
import type { TextOptions } from "../../corpus/text.js";

/** Each name once, as the first text that has it is read. Texts of other formats have none. */
export async function listTiers(paths: readonly string[], options: TextOptions = {}): Promise<Tier[]> {
  const tiers = new Map<string, Tier>();
  for (const path of paths.flatMap((one) => textsAt(one))) {
    const { layout } = await readText(path, { ...options, onNotice: undefined }).catch((error) => {
      if (error instanceof NoTextError) return error;
      throw error;
    });
    for (const tier of layout?.tiers ?? []) if (!tiers.has(tier.name)) tiers.set(tier.name, tier);
  }
  return [...tiers.values()];
}
