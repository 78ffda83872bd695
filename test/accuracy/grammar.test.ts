import { cutFigures, headwordFigures, lexemeFigures, orderShares, walsOrders } from "../../bench/grammar-tests.js";
import { folderWith } from "../support/scratch.js";
import { data, floors, run, testament } from "./floors.js";

function built(bible: string, project = folderWith()) {
  run("build", testament(bible), "--reference", testament("eng-bsb"), "--out", project);
  return project;
}

const atLeast = (figures: Record<string, number>) =>
  Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, { atLeast: figure }]));

const LEXEMES = {
  "fin-1938": atLeast({
    Grouping: 87.8,
    "Word class": 83.3,
    Features: 89.4,
    "Noun headwords": 69.5,
    "Verb headwords": 68,
  }),
  "grc-byz": atLeast({ Grouping: 85.4, "Word class": 87.1, Features: 92.4 }),
  "spa-rv1909": atLeast({ Grouping: 93.4, "Word class": 82.7, Features: 91.7 }),
  "swh-onen": atLeast({
    Grouping: 95.7,
    "Word class": 94.2,
    Features: 94.9,
    "Polarity=Neg": 95.3,
    "Noun headwords": 84,
    "Verb headwords": 82,
  }),
  "tur-obt": atLeast({ Grouping: 86.7, "Word class": 74.6, Features: 90.5, "Polarity=Neg": 94.3 }),
};

floors("lexemes, word classes, features and taught headwords", LEXEMES, (bible) => {
  const project = built(bible);
  const figures = lexemeFigures(data(), bible, project);
  const isTaught = "Noun headwords" in LEXEMES[bible];
  return { ...figures, ...(isTaught && headwordFigures(data(), bible, project, () => built(bible, project))) };
});

floors(
  "cuts into morphs",
  { "ces-bkr": atLeast({ Untaught: 63.5, Taught: 77.4 }), "swh-onen": atLeast({ Untaught: 95.5, Taught: 97 }) },
  (bible) => {
    const project = built(bible);
    return cutFigures(data(), bible, project, () => built(bible, project));
  },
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
