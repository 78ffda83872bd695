import { folderWith } from "../support/scratch.js";
import { data, floors, run, testament } from "./floors.js";

const atLeast = (first: number, firstFive: number, surestThird: number, unseen: number) => ({
  first: { atLeast: first },
  firstFive: { atLeast: firstFive },
  surestThird: { atLeast: surestThird },
  unseen: { atLeast: unseen },
});

floors(
  "precision of a dictionary from one New Testament",
  {
    "luo-ebible": atLeast(47.4, 68.6, 69.2, 11.4),
    "nde-ebible": atLeast(54.5, 77.3, 77.7, 28.4),
    "swe-1917": atLeast(57.8, 73.2, 84.5, 16.6),
    "swh-onen": atLeast(62.9, 80.6, 86.2, 18.6),
  },
  (bible) => {
    const project = folderWith();
    run("build", testament(bible), "--reference", testament("eng-bsb"), "--out", project);
    const gold = data("wordtests", `${bible}.tsv`);
    const { inText, surestThird, notInText } = JSON.parse(
      run("score", "dictionary", project, "--gold", gold, "--json"),
    );
    return {
      first: inText.at1.value,
      firstFive: inText.at5.value,
      surestThird: surestThird.at1.value,
      unseen: notInText.at1.value,
    };
  },
);
