import { recordsOf, withMarkers, wordAccuracy } from "../../bench/glossed-texts.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { data, floors, run } from "./floors.js";

/** Of the two large sets only the first 100 sentences are used, to keep the test short. */
const FLOORS = { "ddo 100": 61.3, "lez 100": 67.6, "ntu 100": 76.9, "usp 100": 62.8, "lez 701": 82.6, "ntu 791": 90.9 };

floors(
  "word accuracy of glosses on development sentences, by how many were learned from",
  Object.fromEntries(Object.entries(FLOORS).map(([set, atLeast]) => [set, { words: { atLeast } }])),
  (set) => {
    const [language, count] = set.split(" ");
    const [train, dev] = [
      recordsOf(data(), language, "train").slice(0, Number(count)),
      recordsOf(data(), language, "dev"),
    ];
    const project = folderWith();
    run("build", fileWith("glossed.txt", withMarkers(train, "tmgl")), "--out", project);
    const glossed = run("gloss", project, fileWith("new.txt", withMarkers(dev, "tl")), "--format", "toolbox");
    return { words: wordAccuracy(dev, glossed) };
  },
);
