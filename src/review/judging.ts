/** How verdicts on glosses outrank the machine's ranking, in a lexeme's senses and in its forms. */
import { freeGuid, senseName } from "../lexicon/ids.js";
import type { Lemmas, NamedGloss } from "../lexicon/lemmas.js";
import { type Anchor, type Form, type Gloss, isKnown, type Lexeme, ranked, type Sense } from "../lexicon/model.js";
import { glossKey } from "./decision-kind.js";
import type { RejectedGloss } from "./entry.js";
import { isOnGloss } from "./word-decisions.js";
import type { Ruling } from "./word-placer.js";

/** A form that only the machine put in a reviewed entry is as sure of its gloss as it was before, or at least this. */
const LEAST_BELONGING = 0.5;

/** A reopened gloss of a person's own still counts as known. */
const UNCHECKED_CONFIDENCE = 0.5;

/** Whether it accepts a gloss, or keeps it unchecked. */
const isAffirmed = ({ verdict }: Ruling): boolean => verdict !== "rejected";

/** The last of `rulings` on each gloss, in their order. */
function latest(rulings: readonly Ruling[]): Ruling[] {
  return rulings.filter(
    ({ text: gloss, verdict, language }, index) =>
      !rulings.some(
        (later, at) => at > index && later.language === language && isOnGloss({ gloss, verdict }, later.text),
      ),
  );
}

/** The rulings on one lexeme, oldest first. */
export class Judgement {
  private readonly ofLexeme: Ruling[];
  /** The id of the sense that each ruling on the lexeme is about. */
  private readonly senseOf = new Map<Ruling, string | undefined>();

  constructor(
    private readonly lexeme: Lexeme,
    readonly rulings: readonly Ruling[],
    private readonly lemmas: Lemmas,
    private readonly languages: readonly string[],
  ) {
    this.ofLexeme = latest(rulings.filter(({ isOfForm }) => !isOfForm));
    const found = new Map(
      this.ofLexeme.map((ruling) => {
        const holder = lexeme.senses.find(({ glosses }) => glosses.some((gloss) => this.settles(ruling, gloss)));
        return [
          ruling,
          (lexeme.senses.find(({ id }) => id === ruling.sense) ?? (ruling.isAnchored ? undefined : holder))?.id,
        ];
      }),
    );
    for (const ruling of this.ofLexeme) {
      const sibling = this.ofLexeme.find((one) => ruling.sense && one.sense === ruling.sense && found.get(one));
      const known = found.get(sibling ?? ruling) ?? ruling.sense;
      this.senseOf.set(
        ruling,
        known ??
          (isAffirmed(ruling) ? freeGuid(senseName(ruling.decision.lexeme ?? lexeme.id, ruling.text)) : undefined),
      );
    }
  }

  /** The senses that have an accepted gloss come first. One whose glosses were all rejected is left out. */
  senses(): Sense[] {
    const { lexeme, ofLexeme, senseOf } = this;
    const accepted = ofLexeme.filter(isAffirmed);
    const idsOf = (rulings: Ruling[]): string[] => rulings.flatMap((one) => senseOf.get(one) ?? []);
    const checked = accepted.filter(({ verdict }) => verdict === "accepted");
    const ids = new Set([...idsOf(checked), ...lexeme.senses.map(({ id }) => id), ...idsOf(accepted)]);
    return [...ids].flatMap((id) => {
      const sense = lexeme.senses.find((one) => one.id === id) ?? { id, glosses: [], count: 0, examples: [] };
      const own = accepted.filter((one) => senseOf.get(one) === id).map((one) => this.accepted(one, lexeme.glosses, 1));
      const glosses = ranked([...own, ...this.unsettled(sense.glosses, ofLexeme)], this.languages);
      return glosses.length ? { ...sense, glosses } : [];
    });
  }

  /** Those of all senses, with the accepted ones in the order in which they were accepted. */
  glosses(): Gloss[] {
    const { lexeme, ofLexeme } = this;
    const accepted = ofLexeme.filter(isAffirmed).map((one) => this.accepted(one, lexeme.glosses, 1));
    return ranked([...accepted, ...this.unsettled(lexeme.glosses, ofLexeme)], this.languages);
  }

  anchors(): Anchor[] {
    return this.ofLexeme
      .filter(isAffirmed)
      .map((ruling) => [ruling.word, glossKey(ruling.decision.gloss), ruling.language, this.senseOf.get(ruling) ?? ""]);
  }

  rejected(): RejectedGloss[] {
    return this.ofLexeme
      .filter((ruling) => !isAffirmed(ruling))
      .map((ruling) => ({ text: ruling.text, language: ruling.language, sense: this.senseOf.get(ruling) }));
  }

  /**
   * A form's own verdicts come before its lexeme's. Nobody has vouched for the machine's grouping, so unless a person
   * `isPlaced` it there, a form is less than certain of an accepted gloss. If it plainly has another meaning, as
   * "beloved" has beside "love", it takes only the rejections.
   */
  form(form: Form, isPlaced: boolean): Form {
    const own = latest(this.rulings.filter(({ isOfForm, word }) => isOfForm && word === form.word));
    if (!own.length && !this.ofLexeme.length) return form;
    const meaning = this.meaningOf(form);
    const isSure = isPlaced || this.ofLexeme.some(({ word }) => word === form.word);
    const isAlike =
      isSure ||
      meaning === undefined ||
      meaning === this.lexeme.senses.at(0)?.id ||
      this.ofLexeme.some((one) => this.senseOf.get(one) === meaning);
    const shared = this.ofLexeme
      .filter((ruling) => !own.some((one) => this.settles(one, ruling)) && (isAlike || !isAffirmed(ruling)))
      .sort((a, b) => Number(this.senseOf.get(b) === meaning) - Number(this.senseOf.get(a) === meaning));
    const confidence = isSure ? 1 : Math.max(LEAST_BELONGING, ...form.glosses.map((gloss) => gloss.confidence));
    const accepted = [
      ...own.filter(isAffirmed).map((one) => this.accepted(one, form.glosses, 1)),
      ...shared.filter(isAffirmed).map((one) => this.accepted(one, form.glosses, confidence)),
    ];
    return {
      ...form,
      glosses: ranked([...accepted, ...this.unsettled(form.glosses, [...own, ...shared])], this.languages),
    };
  }

  /** The id of the sense of a form's best gloss, or "" if that is in no sense. Nothing if the gloss is only a guess. */
  private meaningOf({ glosses }: Form): string | undefined {
    if (!isKnown(glosses)) return undefined;
    const key = this.lemmas.keyOf(glosses[0]);
    const ruling = this.ofLexeme.find((one) => this.settles(one, glosses[0]));
    const sense = this.lexeme.senses.find((one) => one.glosses.some((gloss) => this.lemmas.keyOf(gloss) === key));
    return sense?.id ?? (ruling && this.senseOf.get(ruling)) ?? "";
  }

  /** A ruling settles every inflection of its gloss. One that accepts `to come (sg.)` also settles "come". */
  private settles(ruling: Ruling, gloss: NamedGloss): boolean {
    const key = this.lemmas.keyOf(gloss);
    return isAffirmed(ruling) ? this.lemmas.keysOf(ruling).includes(key) : this.lemmas.keyOf(ruling) === key;
  }

  private unsettled(glosses: readonly Gloss[], rulings: readonly Ruling[]): Gloss[] {
    return glosses.filter((gloss) => !rulings.some((ruling) => this.settles(ruling, gloss)));
  }

  private accepted(ruling: Ruling, machine: readonly Gloss[], confidence: number): Gloss {
    const links = Math.max(0, ...machine.filter((gloss) => this.settles(ruling, gloss)).map((gloss) => gloss.links));
    const { text, language, verdict } = ruling;
    if (verdict === "accepted") return { text, language, confidence, status: "accepted", links };
    return { text, language, confidence: UNCHECKED_CONFIDENCE, status: "machine", links, isTyped: true };
  }
}
