/** Joins the noun phrases and verb groups of an English line into clauses, in one pass from left to right. */
import type { Features } from "../../../lexicon/categories.js";
import { SPEECH_VERBS, UNCHANGING_VERBS } from "./closed-classes.js";
import { attach, findNounPhrases, type NounPhrase } from "./noun-phrases.js";
import { isNominal, isVerbal, PAST, PAST_PARTICIPLE } from "./tags.js";
import { isAdverbial, readVerbGroup, type VerbGroup } from "./verb-groups.js";
import type { EnglishWord } from "./words.js";

/** "You" shows no number, so it takes that of whoever was last addressed: "said to them", "Brothers,", "yourself". */
export interface Addressee {
  number?: string;
}

const SENTENCE_BREAK = /^[.;:?!“”"‘]$/;
const PRESENT: Features = { Mood: "Ind", Tense: "Pres", VerbForm: "Fin" };

class ClauseParser {
  private readonly phrases: (NounPhrase | undefined)[];
  /** The heads of noun phrases that wait for a verb, the nearest last. */
  private subjects: number[] = [];
  /** Conjunctions, adverbs and fronted phrases that belong to the next verb. */
  private openers: number[] = [];
  /** The verb groups of this sentence. */
  private groups: VerbGroup[] = [];
  private lastPhrase: NounPhrase | undefined;
  /** A relative pronoun that waits for its verb, and the noun that it stands for, or -1. */
  private relative: { pronoun: number; antecedent: number } | undefined;
  /** Where an object of the last verb would begin. */
  private objectPlace = -1;

  constructor(
    private readonly words: EnglishWord[],
    private readonly addressee: Addressee,
  ) {
    this.phrases = findNounPhrases(words);
  }

  private get verb(): number {
    return this.groups.at(-1)?.head ?? -1;
  }

  private before(index: number): EnglishWord | undefined {
    let previous = index - 1;
    while (isAdverbial(this.words[previous])) previous--;
    return this.words[previous];
  }

  private finiteVerbFollows({ end, head }: NounPhrase): boolean {
    let next = end;
    while (this.words[next]?.form === "of" && this.phrases[next + 1]) next = this.phrases[next + 1]?.end ?? next;
    while (isAdverbial(this.words[next])) next++;
    if (!isVerbal(this.words[next]) || this.words[head].features.Case === "Acc") return false;
    const { VerbForm: form } = this.words[next].features;
    return form === "Fin" || (form === "Inf" && this.words[head].features.Number !== "Sing");
  }

  private address(head: number): void {
    const { features } = this.words[head];
    if (features.Person !== "1" && features.Person !== "2") this.addressee.number = features.Number;
  }

  private numberYou({ start, end }: NounPhrase): void {
    for (let index = start; index < end; index++) {
      const word = this.words[index];
      if (word.features.Person !== "2") continue;
      // Translations that write "You" with a capital inside a sentence do so for God alone.
      const isDivine = word.hasCapital && index > 0 && this.words[index - 1].tag !== "PUNCT";
      if (word.features.Number || isDivine) this.addressee.number = word.features.Number ?? "Sing";
      if (this.addressee.number) word.features = { ...word.features, Number: this.addressee.number };
    }
  }

  private isVocative({ start, end, head }: NounPhrase): boolean {
    const { words } = this;
    const isSetOff = (!start || /^[,“‘".!?]$|^o$/.test(words[start - 1].form)) && /^[,!?.]$/.test(words[end]?.form);
    if (!isSetOff || words[head].tag === "PRON" || words[start].tag === "DET" || !isNominal(words[head])) return false;
    const isInList =
      words[start - 1]?.form === "," && this.lastPhrase?.end === start - 1 && isNominal(words[start - 2]);
    const next = words[end + 1];
    const isDescribed =
      next && (["DET", "CCONJ", "NOUN", "PROPN"].includes(next.tag) || next.features.VerbForm === "Part");
    return !isInList && !isDescribed && (words[head].hasCapital || words[head].features.Number === "Plur");
  }

  private addPrepositional(phrase: NounPhrase): void {
    const { words, lastPhrase, verb } = this;
    const [preposition, head] = [words[phrase.start - 1], words[phrase.head]];
    attach(preposition, phrase.head, "case");
    const followsNoun = lastPhrase?.end === phrase.start - 1;
    if (followsNoun && (preposition.form === "of" || this.subjects.at(-1) === lastPhrase.head)) {
      attach(head, lastPhrase.head, "nmod");
    } else if (verb < 0 || this.openers.length) {
      head.relation = "obl";
      this.openers.push(phrase.head);
    } else {
      const isRecipient = preposition.modern === "to";
      attach(head, verb, isRecipient ? "obl:arg" : "obl");
      if (isRecipient && SPEECH_VERBS.has(words[verb].lemma)) this.address(phrase.head);
    }
  }

  /** "Be" becomes a copula, and what depended on it depends on the predicate. */
  private addPredicate(predicate: number, group: VerbGroup): void {
    const copula = this.words[group.head];
    attach(this.words[predicate], copula.head, copula.relation);
    for (const word of this.words) if (word.head === group.head) word.head = predicate;
    attach(copula, predicate, "cop");
    group.head = predicate;
  }

  private addObject(phrase: NounPhrase, group: VerbGroup): void {
    const { words } = this;
    const [verb, head] = [words[group.head], words[phrase.head]];
    const previous = this.before(group.first);
    const isQuoted = SPEECH_VERBS.has(verb.lemma) && /^[”"’]$/.test(previous?.form ?? "");
    const isInverted = previous?.form === "there" || head.features.Case === "Nom";
    if (!group.subject && (isQuoted || isInverted)) {
      attach(head, group.head, "nsubj");
      group.subject = phrase;
      if (isInverted) this.objectPlace = phrase.end;
    } else if (verb.lemma === "be") this.addPredicate(phrase.head, group);
    else if (head.tag === "ADJ" && phrase.start === phrase.head) attach(head, group.head, "xcomp");
    else {
      const earlier = this.lastPhrase && words[this.lastPhrase.head];
      if (earlier?.head === group.head && earlier.relation === "obj") earlier.relation = "iobj";
      else this.objectPlace = phrase.end;
      attach(head, group.head, "obj");
      if (SPEECH_VERBS.has(verb.lemma) && (head.features.Person || head.tag === "PROPN")) this.address(phrase.head);
    }
  }

  /** Whether "and" joins the phrase to the one before it, and does not open a clause. */
  private isConjunct(phrase: NounPhrase): boolean {
    const { words, lastPhrase } = this;
    if (!lastPhrase || words[phrase.start - 1]?.tag !== "CCONJ" || words[phrase.start - 1].form === "but") return false;
    if (lastPhrase.end !== phrase.start - (words[phrase.start - 2]?.form === "," ? 2 : 1)) return false;
    const opensClause = this.finiteVerbFollows(phrase) || words[phrase.head].features.Case === "Nom";
    return !opensClause || this.subjects.at(-1) === lastPhrase.head;
  }

  private addNounPhrase(phrase: NounPhrase): void {
    const { words, lastPhrase } = this;
    const [previous, head] = [words[phrase.start - 1], words[phrase.head]];
    const group = this.groups.at(-1);
    this.numberYou(phrase);
    const opensClause = head.features.Case === "Nom" || (previous?.form !== "of" && this.finiteVerbFollows(phrase));
    if (words[phrase.start].features.PronType === "Rel") {
      const gap = words.slice(lastPhrase?.end, phrase.start);
      const isNext = lastPhrase && gap.length < 3 && gap.every(({ form, tag }) => form === "," || tag === "ADP");
      this.relative = { pronoun: phrase.head, antecedent: isNext ? lastPhrase.head : -1 };
      if (previous?.tag === "ADP") attach(previous, phrase.head, "case");
    } else if (
      previous?.tag === "ADP" &&
      !(opensClause && /^(?:for|as|after|before|until|since)$/.test(previous.form))
    ) {
      this.addPrepositional(phrase);
    } else if (lastPhrase && this.isConjunct(phrase)) {
      this.openers = this.openers.filter((opener) => opener !== phrase.start - 1);
      attach(previous, phrase.head, "cc");
      attach(head, lastPhrase.head, "conj");
    } else if (
      group &&
      phrase.start === this.objectPlace &&
      (this.subjects.length > 0 || !this.finiteVerbFollows(phrase)) &&
      !(head.features.Case === "Nom" && group.subject)
    ) {
      this.addObject(phrase, group);
    } else {
      if (previous?.tag === "ADP") previous.tag = "SCONJ";
      if (this.isVocative(phrase)) {
        head.relation = "vocative";
        this.address(phrase.head);
      }
      if (head.features.Case !== "Acc" && (head.tag !== "ADJ" || head.features.Number)) this.subjects.push(phrase.head);
    }
    this.lastPhrase = phrase;
  }

  /** Joins a verb to the last earlier one of a like form, whose subject it shares: "took the bread and broke it". */
  private conjoin(group: VerbGroup): boolean {
    const { words } = this;
    const verb = words[group.first];
    const { VerbForm: form, Tense: tense } = verb.features;
    const isAlike = (other: VerbGroup): boolean => {
      const [first, head] = [words[other.first].features, words[other.head].features];
      if (UNCHANGING_VERBS.has(verb.modern)) return true;
      if (form === "Inf") return head.VerbForm !== "Part" && (first.Tense !== "Past" || other.first !== other.head);
      return form === "Part" ? head.VerbForm === "Part" && head.Tense === tense : first.VerbForm === "Fin";
    };
    const earlier = this.groups.findLast(isAlike);
    if (!earlier) return false;
    const { features } = words[earlier.head];
    if (
      verb.features === PAST &&
      features.Voice === "Pass" &&
      earlier === this.groups.at(-1) &&
      !this.phrases[group.head + 1]
    ) {
      verb.features = features;
    }
    const isDenied = words.some(({ head, form }) => head === earlier.head && form === "not");
    if (isDenied && this.before(group.first)?.form === "or") verb.features = { ...verb.features, Polarity: "Neg" };
    attach(words[group.head], earlier.head, "conj");
    return true;
  }

  /** Whether a verb in its base form can be the present tense of this subject. */
  private takesBaseForm(subject: number, group: VerbGroup): boolean {
    const { features, relation } = this.words[subject];
    if (this.words[group.first].form === "be" || relation === "vocative") return false;
    if (features.Person === "1" || features.Person === "2" || features.Number !== "Sing") return true;
    return this.words.some(({ head, relation }) => head === subject && relation === "conj");
  }

  /** Gives a finite verb its subject, or makes it an imperative. */
  private addFinite(group: VerbGroup, isJoined: boolean): void {
    const { words, relative } = this;
    const verb = words[group.first];
    const isBase = verb.features.VerbForm === "Inf";
    const waiting = this.subjects.at(-1) ?? -1;
    const isRelativeSubject = relative && waiting < relative.pronoun;
    let subject = group.subject?.head ?? (isRelativeSubject ? relative.pronoun : waiting);
    const agreeing = isRelativeSubject && relative.antecedent >= 0 ? relative.antecedent : subject;
    const agrees = subject >= 0 && (!isBase || this.takesBaseForm(agreeing, group));
    const isUnchanging = UNCHANGING_VERBS.has(verb.modern);
    if (isBase && !group.subject && !isRelativeSubject && (isJoined || !(agrees || isUnchanging))) subject = -1;
    if (subject >= 0) {
      if (subject === waiting) this.subjects.pop();
      attach(words[subject], group.head, words[group.head].features.Voice ? "nsubj:pass" : "nsubj");
      group.subject ??= { start: subject, end: subject + 1, head: subject };
      if (isBase) verb.features = isUnchanging && !agrees ? PAST : PRESENT;
    } else if (isJoined && this.conjoin(group)) return;
    else if (isBase && this.objectPlace === group.first) attach(words[group.head], this.verb, "xcomp");
    else if (isBase) {
      const { number } = this.addressee;
      verb.features = { Mood: "Imp", ...(number && { Number: number }), Person: "2", VerbForm: "Fin" };
    }
    if (!relative) return;
    if (subject !== relative.pronoun) attach(words[relative.pronoun], group.head, "obl");
    if (relative.antecedent >= 0) attach(words[group.head], relative.antecedent, "acl:relcl");
    this.relative = undefined;
  }

  private addVerbGroup(first: number): VerbGroup {
    const { words } = this;
    const previous = this.before(first);
    const followsSubject = previous !== undefined && (isNominal(previous) || previous.tag === "PRON");
    const mayInvert =
      !followsSubject ||
      previous.features.PronType === "Int" ||
      (words[first + 1]?.features.Case === "Nom" && previous.features.Case !== "Nom");
    const group = readVerbGroup(words, this.phrases, first, mayInvert && previous?.form !== "to");
    if (group.subject) this.numberYou(group.subject);
    const verb = words[first];
    const clauseStart = this.relative?.pronoun ?? 0;
    const isJoined = previous?.tag === "CCONJ" || previous?.form === ",";
    // "a man named Saul": the clause has its verb already, so a past form after a noun is a participle.
    const isReduced = verb.features === PAST && followsSubject && !this.subjects.length && !this.relative;
    if (isReduced) verb.features = PAST_PARTICIPLE;
    if (previous?.form === "to") attach(words[group.head], this.verb, "xcomp");
    else if (verb.features.VerbForm === "Part") {
      if (verb.features.Tense === "Past") verb.features = { ...verb.features, Voice: "Pass" };
      if (!(previous?.tag === "CCONJ" && this.conjoin(group))) attach(words[group.head], this.verb, "advcl");
    } else if (group.subject || previous?.tag !== "CCONJ" || !this.conjoin(group)) this.addFinite(group, isJoined);
    const headsClause = verb.features.VerbForm === "Fin" || words[group.head].relation === "conj";
    const isOwn = (opener: number): boolean =>
      opener >= clauseStart &&
      (headsClause || words.slice(opener + 1, first).every(isAdverbial) || words[opener].form === "not");
    for (const opener of this.openers.filter(isOwn)) words[opener].head = group.head;
    this.openers = this.openers.filter((opener) => words[opener].head < 0);
    this.groups.push(group);
    this.objectPlace = group.head + 1;
    return group;
  }

  private addOther(index: number): void {
    const { words } = this;
    const word = words[index];
    if (word.tag === "PUNCT" && SENTENCE_BREAK.test(word.form)) {
      [this.subjects, this.openers, this.groups, this.relative] = [[], [], [], undefined];
    } else if (word.form === "not" && words[index + 1]?.form === "only") {
      if (index === this.objectPlace) this.objectPlace++;
    } else if (isAdverbial(word) && index === this.objectPlace && words[index + 1]?.tag !== "PART") {
      attach(word, this.verb, "advmod");
      this.objectPlace++;
    } else if (word.form === "not" && !isVerbal(words[index + 1]) && words[index + 1]?.tag !== "PART") {
      // "Not by bread": it denies one phrase, and no verb.
      const { lastPhrase } = this;
      const followsPronoun = lastPhrase?.end === index && words[lastPhrase.head].head === this.verb;
      if (followsPronoun && words[lastPhrase.head].features.Person) attach(word, this.verb, "advmod");
    } else if (isAdverbial(word) || ["CCONJ", "SCONJ", "PART"].includes(word.tag) || word.form === "without") {
      if (word.head >= 0 || (word.form === "without" && !isVerbal(words[index + 1]))) return;
      word.relation = word.tag === "CCONJ" ? "cc" : isAdverbial(word) ? "advmod" : "mark";
      this.openers.push(index);
    }
  }

  parse(): void {
    for (let index = 0; index < this.words.length; ) {
      const phrase = this.phrases[index];
      if (phrase) {
        this.addNounPhrase(phrase);
        index = phrase.end;
      } else if (isVerbal(this.words[index])) {
        this.addVerbGroup(index);
        index = this.objectPlace;
      } else this.addOther(index++);
    }
  }
}

/** Sets the heads and relations of tagged words. `addressee` is carried from line to line. */
export function parseClauses(words: EnglishWord[], addressee: Addressee): void {
  new ClauseParser(words, addressee).parse();
}
