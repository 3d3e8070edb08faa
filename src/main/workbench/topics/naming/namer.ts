import pMap from 'p-map';
import { leafOf } from '../../../../shared/keyword-path.ts';
import { type TopicKeyword, wordsOf } from '../../../../shared/topics.ts';
import type { Work } from '../../../../shared/work.ts';
import { judgesPeople } from '../../../annotation/names/never-by-name.ts';
import { phraseFor } from '../../../annotation/names/phrases.ts';
import type { FoundGroup, FoundTopic } from '../../../discovery/discover.ts';
import { type Terms, rankNames } from '../../../discovery/naming/rank-names.ts';
import { isOtherFormOf, shareOutNames } from '../../../discovery/naming/share-out-names.ts';
import { areTrueOf } from '../../../discovery/naming/true-words.ts';
import { type Rows, rowCount } from '../../../maths/rows.ts';
import { judgingWords } from '../../words/general-words.ts';
import { trySentenceModel } from '../../words/get-word-model.ts';
import { hasWordModel } from '../../words/word-model-state.ts';
import type { Workbench } from '../../workbench.ts';
import { sensitivityTest } from '../sensitive-words.ts';
import { type Group, groupMeaning, sampleTexts, samplePictures } from './group-meaning.ts';
import { namingTerms } from './naming-terms.ts';

const RANKED = 24;
/** With no model to look at the pictures, only a word that nearly every text has is taken to be true of them. */
const TRUE_WITHOUT_MODEL = 0.75;

export interface Named {
  /** The best first. */
  names: string[];
  keywords: TopicKeyword[];
}

/** Names groups of one corpus's photos, and ticks those of their words that are true of the pictures. */
export class Namer {
  readonly #workbench: Workbench;
  readonly #corpusId: number | null;
  readonly #work: Work;
  readonly #isSensitive: (text: string) => boolean;
  readonly #judging = new Set(judgingWords());
  readonly #terms = new Map<boolean, Promise<Terms>>();
  #hasSentenceModel: Promise<boolean> | undefined;

  constructor(workbench: Workbench, corpusId: number | null, work: Work) {
    this.#workbench = workbench;
    this.#corpusId = corpusId;
    this.#work = work;
    this.#isSensitive = sensitivityTest(workbench.library);
  }

  #mayBeKeyword = (text: string): boolean =>
    !this.#isSensitive(text) && !judgesPeople(leafOf(text), this.#judging);

  async #ticked(keywords: TopicKeyword[], pictures: Rows | undefined): Promise<TopicKeyword[]> {
    const { meanings, typed } = this.#workbench;
    const asked = keywords.filter(({ keyword, ticked }) => ticked && this.#mayBeKeyword(keyword));
    let areTrue = asked.map(({ share }) => share >= TRUE_WITHOUT_MODEL);
    if (pictures && rowCount(pictures) > 0) {
      const phrases = asked.map(({ keyword }) => phraseFor(keyword));
      await meanings.phrases.complete(phrases, typed, { ...this.#work, report: () => {} });
      areTrue = await areTrueOf(
        pictures,
        phrases.map((phrase) => meanings.phrases.get(phrase)!),
        meanings.general,
      );
    }
    return keywords.map((word) => ({ ...word, ticked: areTrue[asked.indexOf(word)] ?? false }));
  }

  async #byMeaning(group: Group, texts: string[], pictures: Rows): Promise<string[]> {
    const workbench = this.#workbench;
    const work = this.#work;
    const withTexts = texts.length > 0;
    // Without the sentence model, the texts' own words say more than a few pictures do.
    if (withTexts && !(await (this.#hasSentenceModel ??= trySentenceModel(workbench, work)))) return [];
    if (!this.#terms.has(withTexts)) this.#terms.set(withTexts, namingTerms(workbench, { withTexts }, work));
    const meaning = await groupMeaning(workbench, group, texts, pictures, work);
    return rankNames(meaning, await this.#terms.get(withTexts)!, RANKED);
  }

  async #name(group: Group): Promise<Named> {
    const workbench = this.#workbench;
    const texts = sampleTexts(workbench.library, this.#corpusId, group);
    const pictures = hasWordModel()
      ? await samplePictures(workbench, group, texts.length > 0, this.#work)
      : undefined;
    const keywords = group.keywords.filter(({ keyword }) => !this.#isSensitive(keyword));
    const byMeaning = pictures ? await this.#byMeaning(group, texts, pictures) : [];
    return {
      names: [...byMeaning, ...wordsOf({ keywords })].filter(this.#mayBeKeyword),
      keywords: await this.#ticked(keywords, pictures),
    };
  }

  /** For a group that has hardly changed: its words, with no new judgement of its pictures. */
  withTicks(keywords: TopicKeyword[], ticked: string[]): TopicKeyword[] {
    return keywords
      .filter(({ keyword }) => !this.#isSensitive(keyword))
      .map((word) => ({ ...word, ticked: ticked.includes(word.keyword) }));
  }

  /** Of siblings, the largest first. None gets a name that is `taken`. */
  async nameSiblings(groups: Group[], taken: string[], onEach = () => {}): Promise<Named[]> {
    const named = await pMap(groups, (group) => this.#name(group).finally(onEach), {
      concurrency: this.#workbench.vision.size,
    });
    const shared = shareOutNames(
      named.map(({ names }) => names),
      taken,
    );
    return shared.map((names, i) => ({
      names,
      keywords: named[i]!.keywords.map((word) => ({
        ...word,
        ticked: word.ticked && !isOtherFormOf(names[0] ?? '', word.keyword),
      })),
    }));
  }

  /** With their sub-topics. */
  nameTopics(groups: FoundGroup[], taken: string[]): Promise<FoundTopic[]> {
    const total = groups.length + groups.flatMap(({ children }) => children).length;
    let done = 0;
    const onEach = () => this.#work.report({ stage: 'Naming the topics', done: ++done, total });
    const nameLevel = async (siblings: FoundGroup[], above: string[]): Promise<FoundTopic[]> => {
      const named = await this.nameSiblings(siblings, above, onEach);
      const firsts = named.flatMap(({ names }) => names.slice(0, 1));
      const topics: FoundTopic[] = [];
      for (const [i, group] of siblings.entries())
        topics.push({
          ...group,
          ...named[i]!,
          children: await nameLevel(
            group.children.map((child) => ({ ...child, isSubTopic: true })),
            [...above, ...firsts],
          ),
        });
      return topics;
    };
    return nameLevel(groups, taken);
  }
}
