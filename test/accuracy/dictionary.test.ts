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
    "luo-ebible": atLeast(49, 69, 73, 14),
    "nde-ebible": atLeast(57, 79.5, 80.3, 36),
    "swe-1917": atLeast(58.5, 75.5, 86.6, 17.5),
    "swh-onen": atLeast(65.5, 82.6, 88.4, 20.5),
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
