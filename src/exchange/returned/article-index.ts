/** Finds the article that a record or a row was exported from. */
import { groupedBy } from "../../core/counting.js";
import type { Dictionary } from "../../review/dictionary.js";
import type { Entry } from "../../review/entry.js";
import { type Article, compileArticles, type ExportedDictionary } from "../articles.js";

function idsOf({ id, formerIds, imported }: Entry): string[] {
  return [id, ...imported.map((record) => record.id), ...formerIds];
}

export class ArticleIndex {
  readonly dictionary: ExportedDictionary;
  private readonly byId = new Map<string, Article>();
  private readonly byRecord = new Map<string, Article>();
  private readonly byHeadword: Map<string, Article[]>;
  private readonly deleted: Entry[];

  constructor(
    private readonly project: Dictionary,
    format: string,
  ) {
    this.dictionary = compileArticles(project, { minConfidence: 0 }, format);
    const articles = [...this.dictionary.articles, ...this.dictionary.rejectedAffixes];
    for (const article of articles) {
      for (const id of [article.entry.id, ...article.entry.formerIds]) this.byId.set(id.toLowerCase(), article);
      for (const record of article.entry.imported) {
        if (record.format === format) this.byRecord.set(record.id.toLowerCase(), article);
      }
    }
    for (const article of articles) this.byId.set(article.guid.toLowerCase(), article);
    this.byHeadword = groupedBy(articles, ({ entry }) => entry.headword);
    this.deleted = project.deleted();
  }

  /** The article that was exported under this GUID, or that has taken in the one that was. */
  withGuid(guid: string): Article | undefined {
    const record = this.project.decisions.latest("entry", `lift\t${guid}`);
    const holder =
      record &&
      this.project
        .entriesOf(this.project.decisions.naming.word(record.word))
        .find(({ imported }) => imported.includes(record));
    return this.byId.get(guid.toLowerCase()) ?? (holder && this.byId.get(holder.id.toLowerCase()));
  }

  /** The article that has the record of this id, in the index's format. */
  withRecord(id: string): Article | undefined {
    return this.byRecord.get(id.toLowerCase());
  }

  /** The articles that have this headword, or else those that had it. */
  citedAs(spelling: string): Article[] {
    const word = this.project.decisions.naming.word(spelling);
    const former = (): Entry[] => this.project.entriesOf(word).filter((one) => one.formerHeadwords.includes(word));
    return this.byHeadword.get(word) ?? former().flatMap(({ id }) => this.withGuid(id) ?? []);
  }

  /** Whether a person has deleted the entry with this id, or made its affix a variant of another. */
  isRemoved(id: string): boolean {
    const isOwn = (other: string): boolean => other.toLowerCase() === id.toLowerCase();
    return this.deleted.some((entry) => idsOf(entry).some(isOwn)) || this.dictionary.removed.some(isOwn);
  }
}
