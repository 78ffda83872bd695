import { orderShares, tagFigures, walsOrders } from "../../bench/tag-tests.js";
import { folderWith } from "../support/scratch.js";
import { data, floors, run, testament } from "./floors.js";

function built(bible: string) {
  const project = folderWith();
  run("build", testament(bible), "--reference", testament("eng-bsb"), "--out", project);
  return project;
}

const atLeast = (wordClass: number, features: number, negation?: number) => ({
  "Word class": { atLeast: wordClass },
  Features: { atLeast: features },
  ...(negation && { "Polarity=Neg": { atLeast: negation } }),
});

floors(
  "word classes and features",
  {
    "fin-1938": atLeast(83.5, 90.3),
    "grc-byz": atLeast(87.1, 92.4),
    "spa-rv1909": atLeast(82.7, 91.7),
    "swh-onen": atLeast(94.2, 94.9, 95.3),
    "tur-obt": atLeast(74.6, 91, 94.8),
  },
  (bible) => tagFigures(data(), bible, built(bible)),
);

// Between them, these three have both orders of every pair but that of subject and verb.
floors(
  "word order",
  Object.fromEntries(["ind-ags", "kor-rv", "sna-ebible"].map((bible) => [bible, { "Least share": { atLeast: 55 } }])),
  (bible) => {
    const shares = orderShares(built(bible), walsOrders(data()).get(bible));
    return { "Least share": Math.min(...Object.values(shares)) };
  },
);
