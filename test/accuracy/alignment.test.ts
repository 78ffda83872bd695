import { fileWith } from "../support/scratch.js";
import { data, floors, run } from "./floors.js";

floors(
  "alignment error rate",
  {
    "bible-grc-eng": { attached: { atMost: 25.8 }, unattached: { atMost: 32.5 } },
    "bible-grc-fin": { attached: { atMost: 13.8 }, unattached: { atMost: 13.7 } },
    "bible-grc-hin": { attached: { atMost: 35.2 }, unattached: { atMost: 42.3 } },
    "xlwa-eng-est": { attached: { atMost: 23.8 }, unattached: { atMost: 25.1 } },
    "xlwa-eng-hun": { attached: { atMost: 29.5 }, unattached: { atMost: 30.3 } },
    "xlwa-eng-nld": { attached: { atMost: 10.5 }, unattached: { atMost: 10.6 } },
  },
  (set) => {
    const [source, target, gold] = ["src", "tgt", "gold"].map((part) => data("alignments", set, `${part}.txt.gz`));
    function errorRate(...flags: string[]) {
      const links = fileWith("links.txt", run("align", "-s", source, "-t", target, ...flags));
      return JSON.parse(run("score", "alignment", links, "--gold", gold, "--json")).aer.value;
    }
    return { attached: errorRate(), unattached: errorRate("--no-attach") };
  },
);
