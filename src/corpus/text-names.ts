import { basename } from "node:path";
import type { Text } from "./text.js";

/** What a message calls each text: its name or, where two share one, as `news.swh` and `news.eng` do, more of its path. */
export function distinctNames(texts: readonly Pick<Text, "name" | "path">[]): string[] {
  const choices = texts.map(({ name, path }) => [name, basename(path)]);
  const isOwn = (choice: string, rank: number): boolean => choices.filter((all) => all[rank] === choice).length === 1;
  return texts.map(({ path }, index) => choices[index].find(isOwn) ?? path);
}
