/** Error rates and whole-process times of `align` beside eflomal, SIL's aligners and SimAlign, on sets that people have linked. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type GoldSet, goldSets } from "../gold.js";
import { type Bench, elaka, hasPeer, printTable, timed } from "../measure.js";

const BRIDGES = ["eng-kjv", "deu-1912", "fra-lsg", "spa-rv1909", "swe-1917"];
const THOT = fileURLToPath(new URL("../peers/thot_align.py", import.meta.url));
const SIMALIGN = fileURLToPath(new URL("../peers/sim_align.py", import.meta.url));

/** Aligns a set, and returns the time that it took and the files of links to choose the best from. */
type System = (set: GoldSet, links: string) => { seconds: number; links: string[] } | undefined;

function ours(flagsFor: (set: GoldSet) => string[] | undefined): System {
  return (set, links) => {
    const flags = flagsFor(set);
    return flags && { ...elaka(["align", ...set.sides, ...flags, "-o", links, "--overwrite"]), links: [links] };
  };
}

function eflomal(flags: string[], heuristics: string[]): System {
  return (set, links) => {
    const [forward, reverse] = [`${links}.forward`, `${links}.reverse`];
    const { seconds } = timed("eflomal-align", [...set.sides, ...flags, "-f", forward, "-r", reverse, "--overwrite"]);
    for (const name of heuristics)
      elaka(["symmetrize", "-i", forward, "-j", reverse, "-c", name, "-o", links + name, "--overwrite"]);
    return { seconds, links: heuristics.map((name) => links + name) };
  };
}

function thot(model: string): System {
  return ({ sides }, links) => ({ ...timed("python3", [THOT, model, sides[1], sides[3], links]), links: [links] });
}

/** SimAlign learns nothing from the text, so it gets only the linked lines. Its model does not know Ancient Greek. */
const simAlign: System = ({ sides, linkedLines, versesOf }, links) => {
  if (versesOf) return undefined;
  const { seconds } = timed("python3", [SIMALIGN, sides[1], sides[3], String(linkedLines), links]);
  return { seconds, links: [`${links}.inter`, `${links}.itermax`] };
};

export function run(bench: Bench): void {
  const systems: Record<string, System> = {
    Elaka: ours(() => []),
    "Elaka, --no-attach": ours(() => ["--no-attach"]),
    "Elaka, five bridges": ours(
      ({ versesOf }) => versesOf && BRIDGES.flatMap((bible) => ["--bridge", versesOf(bible)]),
    ),
    ...(hasPeer("eflomal") && {
      eflomal: eflomal([], ["grow-diag-final-and"]),
      "eflomal, tuned": eflomal(["--source-prefix", "4", "--target-prefix", "4"], ["grow-diag-final-and", "intersect"]),
    }),
    ...(hasPeer("thot") && {
      "SIL fast_align": thot("fast_align"),
      "SIL HMM": thot("hmm"),
      "SIL eflomal": thot("eflomal"),
    }),
    ...(hasPeer("simalign") && { "SimAlign, linked lines only": simAlign }),
  };
  const rows = (): Record<string, string | number>[] => Object.keys(systems).map((system) => ({ system }));
  const [errors, times] = [rows(), rows()];
  for (const set of goldSets(bench)) {
    Object.values(systems).forEach((system, row) => {
      const result = system(set, join(bench.scratch, "links"));
      if (!result) return;
      errors[row][set.name] = Math.min(...result.links.map(set.errorRate));
      times[row][set.name] = result.seconds;
    });
  }
  printTable("Alignment error rate, per cent", errors);
  printTable("Seconds", times);
}
