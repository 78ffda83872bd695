/** The records that src/align fills in. A `!` after a field would cost a check for null at every use. */
import { CERTAIN } from "../../src/align/shape";
import { Floats, Ints, Slice } from "../shared/slice";

/** One side's lines, and what is known of each word from its spelling and frequency. */
@unmanaged
export class Text {
  tokens: Ints;
  starts: Ints;
  /** [words, LEVELS] */
  keys: Ints;
  /** [words] */
  kinds: Ints;
  /** [words] A frequent word's own row of jumps and fertilities; a rare word shares one by its kind and length. */
  classes: Ints;
  /** [words] */
  endings: Ints;
  /** [words] How far each word leans on the next word (1) rather than on the one before (0). */
  leanings: Floats;
  /** [words, 2] A set of hashed letter pairs. */
  spellings: Slice<u64>;

  @inline
  lengthOf(line: i32): i32 {
    return this.starts[line + 1] - this.starts[line];
  }

  @inline
  wordsOf(line: i32): Ints {
    return this.tokens.from(this.starts[line]);
  }
}

/** What has been learned about one language. */
@unmanaged
export class Language {
  tokenCount: i32;
  /** [keys] */
  occurrences: Floats;
  /** [keys] The expected number of links. */
  linked: Floats;
  /** [keys] The expected number of occurrences that chose no word of the other language. */
  unlinked: Floats;
  /** [KINDS] The same, as a share of the kind's tokens. */
  unlinkedRates: Floats;
  /** [classes, JUMPS] Where the other language's next word links, counted from a word of this class. */
  jumps: Floats;
  /** [classes, STEPS] How much likelier than other words a word of this class is to link so far from the last link. */
  steps: Floats;
  /** [classes, FERTILITIES] How many words of the other language choose a word of this class. */
  fertilities: Floats;
}

@unmanaged
export class Model {
  source: Language;
  target: Language;
  /** [source keys + 1] The buckets of `table` that each source key owns. */
  rows: Ints;
  /** [buckets, BUCKET_WORDS] Expected links between a source key and a target key. */
  table: Ints;
  /** [KINDS, KINDS] How much more often than by chance two kinds are linked. */
  kindRatios: Floats;
  /** [ENDINGS, ENDINGS] The same for two endings. */
  endingRatios: Floats;
  /** [2, LIKENESSES] The same for two spellings; then room to count the likenesses that come by chance. */
  likenessRatios: Floats;
}

/** A link's ends, and its probability in each direction as a share of `CERTAIN`. */
@unmanaged
export class Link {
  source: u16;
  target: u16;
  forward: u16;
  reverse: u16;

  /**
   * What the link adds to the lexical counts. The product makes the directions agree (Liang et al. 2006); the root
   * keeps alive a phrase, among whose words one direction must divide its choice.
   */
  @inline
  get weight(): f32 {
    const forward = <f32>this.forward / <f32>CERTAIN;
    const reverse = <f32>this.reverse / <f32>CERTAIN;
    return 0.5 * (forward * reverse + sqrt<f32>(forward * reverse));
  }

  @inline
  get posterior(): f32 {
    return (<f32>this.forward + <f32>this.reverse) / (2 * <f32>CERTAIN);
  }
}

/** A parallel text with its current links. */
@unmanaged
export class Corpus {
  source: Text;
  target: Text;
  lines: i32;
  /** [lines + 1] The room that each line has in `links`; none if the line is left out. */
  linkStarts: Ints;
  /** [lines] How much of that room is used. */
  linkCounts: Ints;
  links: Slice<u64>;
  /** See `Directions` in src/align/alignment.ts. */
  forwardChoices: Slice<i16>;
  reverseChoices: Slice<i16>;
  forwardScores: Floats;
  reverseScores: Floats;

  @inline
  isAligned(line: i32): bool {
    return this.linkStarts[line + 1] > this.linkStarts[line];
  }

  @inline
  link(line: i32, index: i32): Link {
    return changetype<Link>(this.links.from(this.linkStarts[line] + index));
  }
}

/** See `Pass` in src/align/model.ts. */
@unmanaged
export class Pass {
  stage: i32;
  scoreStage: i32;
  chains: i32;
  sweeps: i32;
  nullPrior: f32;
  nearAgreement: f32;
  seed: u32;
  isLast: i32;
}
