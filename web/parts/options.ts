/** Messages are worded for the command line. On the page, an option is a box. */

export const BOXES = {
  encoding: "Encoding",
  spelling: "Spelling",
  tier: "Tiers and markers",
  "gloss-language": "Language of the glosses",
  "reference-language": "Language tag",
};

export const REPLACE_BOX = "Replace the earlier import of this name";

const ADVICE = new RegExp(`\\b(give|add) --(${Object.keys(BOXES).join("|")})( ?)`, "gi");

/** Turns "add --encoding utf-16" into "set “Encoding” to utf-16". */
export function forThePage(message: string): string {
  const ticked = message.replace(/\badd --(no-)?replace\b/g, (_, no) => `${no ? "untick" : "tick"} “${REPLACE_BOX}”`);
  return ticked
    .replace(/give --tier NAME=\w+/g, `press “${BOXES.tier}”`)
    .replace(ADVICE, (_, verb: string, option: keyof typeof BOXES, value: string) => {
      return `${verb === verb.toLowerCase() ? "set" : "Set"} “${BOXES[option]}”${value && " to "}`;
    });
}
