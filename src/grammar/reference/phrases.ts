/**
 * What a whole phrase expresses, gathered on its head. Another language may say "he did not want it" or "in my house"
 * in one word, so a verb takes the features of its subject, auxiliaries and object, and a noun those of its
 * possessor, article and adposition. Only tags, features and relations are read, so a tree in any language serves.
 */

import type { TreeWord } from "../../corpus/sentence.js";
import { type Features, NONE } from "../../lexicon/categories.js";

const isNominal = ({ tag }: TreeWord): boolean => tag === "NOUN" || tag === "PROPN";
const isAuxiliary = ({ relation }: TreeWord): boolean => relation.startsWith("aux") || relation === "cop";
const isSubject = ({ relation }: TreeWord): boolean => relation.startsWith("nsubj");
const isNegative = ({ features }: TreeWord): boolean => features.Polarity === "Neg" || features.PronType === "Neg";
const isNegativeDeterminer = (word: TreeWord): boolean => word.relation === "det" && isNegative(word);
const isPossessor = ({ relation, features }: TreeWord): boolean => features.Poss === "Yes" || relation.endsWith("poss");

/** The values that other languages' treebanks have, under the nearest that a build learns. */
const TENSES: Features = { Imp: "Past", Pqp: "Past" };
const MOODS: Features = { Opt: "Sub", Jus: "Sub", Nec: "Sub" };
const FORMS: Features = { Ger: "Part", Conv: "Part", Vnoun: "Inf", Sup: "Inf" };
const CASES: Features = {
  ...{ Ine: "Loc", Ade: "Loc", Sup: "Loc", Ill: "Dat", All: "Dat", Ben: "Dat" },
  ...{ Ela: "Abl", Del: "Abl", Com: "Ins", Par: "Acc" },
};

function set(features: Features, name: string, value: string | undefined, nearest?: Features): void {
  if (value !== undefined) features[name] = nearest?.[value] ?? value;
}

class Tree {
  private readonly dependents: number[][];
  private readonly clauses: (Features | undefined)[] = [];

  constructor(private readonly words: readonly TreeWord[]) {
    this.dependents = words.map(() => []);
    for (const [index, { head }] of words.entries()) this.dependents[head]?.push(index);
  }

  private find(head: number, test: (word: TreeWord, index: number) => boolean): number {
    return this.dependents[head].find((index) => test(this.words[index], index)) ?? -1;
  }

  private has(head: number, test: (word: TreeWord, index: number) => boolean): boolean {
    return this.find(head, test) >= 0;
  }

  /** The person and number with which a verb agrees. A relative pronoun has those of the noun that it stands for. */
  private agreement(subject: number): Features {
    const { features, head } = this.words[subject];
    const antecedent = this.words[head].relation === "acl:relcl" ? this.words[head].head : -1;
    const source = features.PronType === "Rel" && antecedent >= 0 ? this.words[antecedent].features : features;
    const agreement: Features = { Person: source.Person ?? "3" };
    set(agreement, "Number", this.has(subject, ({ relation }) => relation === "conj") ? "Plur" : source.Number);
    return agreement;
  }

  /** Person, number, tense, mood and form. The second of two joined verbs shares what it lacks with the first. */
  private inflection(verb: number, group: readonly TreeWord[]): Features {
    const { relation, head } = this.words[verb];
    const subject = this.find(verb, isSubject);
    const first = relation === "conj" && subject < 0 && head >= 0 && head < verb ? this.clause(head) : undefined;
    const finite = group.find(({ features }) => features.VerbForm === "Fin" || features.Mood)?.features;
    const source = finite ?? first ?? group[0].features;
    const features: Features = {};
    set(features, "VerbForm", finite ? "Fin" : source.VerbForm, FORMS);
    if (features.VerbForm !== "Fin" && subject < 0) return features;
    const agreement = subject < 0 ? first : this.agreement(subject);
    set(features, "Person", source.Person ?? agreement?.Person);
    set(features, "Number", source.Number ?? agreement?.Number);
    set(features, "Tense", source.Tense, TENSES);
    set(features, "Mood", source.Mood, MOODS);
    return features;
  }

  private clause(verb: number): Features {
    const known = this.clauses[verb];
    if (known) return known;
    const word = this.words[verb];
    const dependents = this.dependents[verb].map((index) => this.words[index]);
    const group = [...dependents.filter(isAuxiliary), word];
    const marks = dependents.filter(({ relation }) => relation === "mark" || relation === "cc");
    const features = this.inflection(verb, group);
    const isNegated = this.has(
      verb,
      (dependent, index) =>
        dependent.tag !== "VERB" &&
        dependent.relation !== "conj" &&
        (isNegative(dependent) ||
          ((isNominal(dependent) || dependent.tag === "PRON") && this.has(index, isNegativeDeterminer))),
    );
    features.Polarity = isNegated || isNegative(word) ? "Neg" : "Pos";
    const isPassive = group.some((member) => member.features.Voice === "Pass" || member.relation === "aux:pass");
    features.Voice = isPassive ? "Pass" : "Act";
    const isCompound =
      group.length > 1 && !isPassive && word.features.VerbForm === "Part" && word.features.Tense === "Past";
    features.Aspect = group.find((member) => member.features.Aspect)?.features.Aspect ?? (isCompound ? "Perf" : NONE);
    const isRelative = word.relation === "acl:relcl" || dependents.some((other) => other.features.PronType === "Rel");
    features.PronType = isRelative ? "Rel" : NONE;
    features.Clause = marks.findLast((mark) => mark.features.Clause)?.features.Clause ?? NONE;
    if (features.Mood === "Ind") set(features, "Mood", marks.find((mark) => mark.features.Mood)?.features.Mood);
    this.addObject(features, dependents);
    this.clauses[verb] = features;
    return features;
  }

  /** Only a pronoun counts, since an affix stands for a noun object in few languages. */
  private addObject(features: Features, dependents: readonly TreeWord[]): void {
    const pronouns = dependents.filter(({ tag, features }) => tag === "PRON" && features.Person && !features.Poss);
    const object = (
      pronouns.find(({ relation }) => relation === "iobj" || relation === "obj") ??
      pronouns.find(({ relation }) => relation === "obl:arg")
    )?.features;
    const personal = object?.Reflex ? undefined : object;
    features.Reflex = object?.Reflex ?? NONE;
    features["Person[obj]"] = personal?.Person ?? NONE;
    set(features, "Number[obj]", personal ? personal.Number : NONE);
  }

  private caseOf(noun: number): string | undefined {
    const word = this.words[noun];
    const adposition = this.words[this.find(noun, ({ relation }) => relation === "case")];
    if (adposition) return adposition.features.Case ?? word.features.Case;
    if (word.features.Case) return word.features.Case;
    if (isPossessor(word)) return "Gen";
    if (word.relation === "conj" && word.head >= 0 && word.head < noun) return this.caseOf(word.head);
    return isSubject(word) ? "Nom" : ({ obj: "Acc", iobj: "Dat", vocative: "Voc" } as Features)[word.relation];
  }

  private nounPhrase(noun: number): Features {
    const word = this.words[noun];
    const features: Features = {};
    set(features, "Number", word.features.Number);
    set(features, "Case", this.caseOf(noun), CASES);
    if (word.tag === "PRON") {
      set(features, "Person", word.features.Person);
      if (isNegative(word) || this.has(noun, isNegativeDeterminer)) features.Polarity = "Neg";
      return features;
    }
    const possessor = this.words[this.find(noun, (other) => isPossessor(other) && !isNominal(other))]?.features;
    // A determiner such as French "mes" agrees with its noun, and has its possessor's person and number in a layer.
    for (const name of ["Person", "Number"]) {
      const layered = `${name}[psor]`;
      set(features, layered, possessor ? (possessor[layered] ?? possessor[name]) : (word.features[layered] ?? NONE));
    }
    const article = this.words[this.find(noun, (other) => other.features.Definite !== undefined)] ?? word;
    if (word.tag === "NOUN" && !possessor) features.Definite = article.features.Definite === "Def" ? "Def" : "Ind";
    return features;
  }

  phrase(index: number): Features {
    const word = this.words[index];
    const { tag, head } = word;
    const servesVerb = isAuxiliary(word) || (tag === "PART" && isNegative(word) && this.words[head]?.tag === "VERB");
    if (servesVerb && head >= 0) return this.clause(head);
    if (tag === "VERB" || tag === "AUX") return this.clause(index);
    if (isNominal(word) || tag === "PRON") return this.nounPhrase(index);
    if (tag === "ADJ" && this.has(index, isAuxiliary)) return this.clause(index);
    if (word.relation === "amod" && head >= 0 && isNominal(this.words[head])) {
      const { Number: number, Case } = this.nounPhrase(head);
      return { ...(number && { Number: number }), ...(Case && { Case }) };
    }
    return isNegative(word) ? { Polarity: "Neg" } : {};
  }
}

/** For each word, the features of its phrase. A category is missing where the tree does not settle it. */
export function phraseFeatures(words: readonly TreeWord[]): Features[] {
  const tree = new Tree(words);
  return words.map((_, index) => tree.phrase(index));
}
