/** Sets Elaka's figures beside those of the two papers, and writes them to docs/reproduction.md. */
import { writeFileSync } from "node:fs";
import { readVectors } from "../../src/vectors/files.js";
import { type Bench, markdownTable } from "../measure.js";
import { nakasholeTable } from "../reproduction/nakashole.js";
import { ostlingTables } from "../reproduction/ostling.js";
import { englishPath } from "../reproduction/testing.js";

export async function run(bench: Bench): Promise<void> {
  const english = await readVectors(englishPath(bench));
  const nakashole = await nakasholeTable(bench, english);
  const ostling = await ostlingTables(bench, english);
  const page = `# The papers, reproduced

**Nakashole's figures for ridge regression and for replacement were not reached on our data.** Those methods score a
small fraction of what the paper reports. Elaka's defaults score far higher, but they are other methods.

\`npm run bench -- DATA reproduction\` writes this page. Figures are per cent, from one run. Our data is not the papers',
so compare the order of the rows more than their size. A word with no answer counts as wrong, and regular English
inflection is ignored. With 300 test words a figure is good to about 5 points either way, and with 900 to about 3.
The defaults were chosen on Swahili, on Ndebele and Swedish from Zulu and Norwegian, and on the Swedish projections.

## Nakashole (2018), table 4

Each cell is P@1 / P@5 / P@10 / precision at the k where chance reaches 10% (the paper's "RD = 0.10").

${markdownTable(nakashole)}

How the data differs:

- Swahili stands in for Kwanyama, with a whole Bible and 4,044 pairs. Zulu and Ndebele stand in for Kwanyama and Ndonga,
  with New Testaments only.
- The paper's Italian has a vocabulary of 200,000 words. Ours is one Bible, and every fifth headword of its list is the test.
- English is 27,633 of spaCy's vectors, not Google News.
- The tests come from general dictionaries and have many words that the text uses once or twice.

## Östling (2018), projection to Swedish

Each cell is English to Swedish P@1 / P@5, then Swedish to English P@1 / P@5.

${markdownTable(ostling.unrelated)}

${markdownTable(ostling.related)}

How the data differs:

- We have pretrained vectors for English only. *Whole chain* is the slides' route at Elaka's defaults: \`embed\` each
  source's Bible, \`map\` it with its word list, then \`project\`. *Via English* gives each source vectors projected from an
  English New Testament, so English takes part in more than the test, as it does not in the slides.
- The slides' baseline maps vectors trained on a large Swedish corpus. Ours maps those of one Bible, which is why it is far lower.
- We have no Bulgarian, so the slides' last row is missing. \`ekk\` is their \`est\`.
- Swedish has one list. Every third headword is the test of all rows, and the baseline is trained on the rest.
  English to Swedish asks for each test word's commonest gloss and accepts only that very word form.

### The coherence filter

"Keep the 25% most coherent word types" can mean a quarter of each word's links (\`coherent-links\`) or a quarter of the
sources' vocabulary (\`coherent-types\`). \`mean\` has no filter, and \`consensus\` is the default.

${markdownTable(ostling.filters)}

### The three distance properties

Each test word is a *Hund* and its commonest gloss a *dog*. The nearest other gloss is the *cat*, with its *Katze*, and a
random word the *Apfel*. The first property is asked of Swedish, as the English vectors are given. Projection is from
nob+nld+dan.

${markdownTable(ostling.distances)}
`;
  writeFileSync(new URL("../../docs/reproduction.md", import.meta.url), page);
  console.log(page);
}
