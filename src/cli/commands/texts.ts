/** `extract` and `fetch`. */
import type { Command } from "commander";
import { encodingOption, example, overwriteOption, realNumber, repeated, tierOption, wholeNumber } from "../options.js";
import { onTerminal, print } from "../terminal.js";

export function addTextCommands(program: Command): void {
  program
    .command("extract")
    .description("print a text with one verse a line: its reference, a tab and its words")
    .argument("<text>", "a file, folder or zip, or the id of a fetched text")
    .option("--book <code>", "keep only this book, such as MAT; may be repeated", repeated)
    .addOption(tierOption())
    .addOption(encodingOption())
    .addHelpText("after", example('extract "My Paratext 9 Projects/KWN" > kwanyama.tsv', "extract memory.tmx#fr"))
    .action(async (text, options) => {
      const { extractText } = await import("../../tasks/texts/extract.js");
      await print((await extractText(text, onTerminal(options))).map((line) => `${line}\n`));
    });

  program
    .command("fetch")
    .description("download a text from eBible.org or fastText vectors into the cache, or search for one")
    .argument(
      "[id]",
      "a text's id, such as engbsb, or vectors such as wiki.en.align or cc.sw.300; none lists the cache",
    )
    .option("--search <words>", "list the texts of a language, by its name or code")
    .option("--list", "list every text of the catalogue")
    .option("--rows <n>", "how many of the commonest words' vectors to keep (default: 50000)", wholeNumber(1, 200_000))
    .option("--base-url <url>", "download from this mirror (default: ELAKA_EBIBLE_URL or ELAKA_FASTTEXT_URL, if set)")
    .option("--timeout <seconds>", "how long the server may be silent (default: 30)", realNumber(0.01, 3600))
    .addOption(overwriteOption())
    .addHelpText("after", example("fetch --search swahili", "fetch engbsb", "fetch wiki.en.align --rows 50000"))
    .action(async (id, options) => {
      const { describeEdition, fetchResource, listFetched, searchTexts } = await import("../../tasks/texts/fetch.js");
      if (options.search !== undefined || options.list) {
        const editions = await searchTexts(options.search ?? id ?? "", onTerminal(options));
        await print(editions.map((edition) => `${describeEdition(edition)}\n`));
      } else if (id === undefined) {
        await print(listFetched(onTerminal(options)).map((fetched) => `${fetched.id}\t${fetched.path}\n`));
      } else {
        await print(`${(await fetchResource(id, onTerminal(options))).path}\n`);
      }
    });
}
