import { fileWith } from "../support/scratch.js";
import { data, floors, run } from "./floors.js";

floors(
  "alignment error rate",
  {
    "bible-grc-eng": { attached: { atMost: 25.1 }, unattached: { atMost: 31.4 } },
    "bible-grc-fin": { attached: { atMost: 13.1 }, unattached: { atMost: 13.2 } },
    "bible-grc-hin": { attached: { atMost: 34.4 }, unattached: { atMost: 41.1 } },
    "xlwa-eng-est": { attached: { atMost: 22.3 }, unattached: { atMost: 23.5 } },
    "xlwa-eng-hun": { attached: { atMost: 28.4 }, unattached: { atMost: 29.4 } },
    "xlwa-eng-nld": { attached: { atMost: 9.2 }, unattached: { atMost: 9.4 } },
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
