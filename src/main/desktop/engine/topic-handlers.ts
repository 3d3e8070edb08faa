import type { Handlers } from '../../../shared/contract/contract.ts';
import type { TOPIC_REQUESTS } from '../../../shared/contract/topic-requests.ts';
import { plural } from '../../../shared/plural.ts';
import type { RunDetail } from '../../../shared/topics.ts';
import { unattended } from '../../../shared/work.ts';
import { approveTopics } from '../../workbench/topics/approve-topics.ts';
import {
  passagesBehind,
  runDetail,
  runs,
  topicNotes,
  topicQueue,
} from '../../workbench/topics/browse-topics.ts';
import { discoverTopics, findSenses } from '../../workbench/topics/discover-topics.ts';
import { topicGraph } from '../../workbench/topics/explore-graph.ts';
import { likenessSpots, photoFacets } from '../../workbench/topics/explore-map.ts';
import { contrastTopics, exploreRun } from '../../workbench/topics/explore-run.ts';
import { findInRun, selectionNames, selectionWords } from '../../workbench/topics/explore-selection.ts';
import { previewApproval } from '../../workbench/topics/preview-approval.ts';
import { gatherTopic, mergeTopics, movePhotos, splitTopic } from '../../workbench/topics/regroup-topics.ts';
import {
  editKeywords,
  renameTopic,
  setTopicsAside,
  treatAsNew,
} from '../../workbench/topics/review-topics.ts';
import { topicArticles } from '../../workbench/topics/topic-articles.ts';
import { withdrawTopics } from '../../workbench/topics/withdraw-topics.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { JobBoard } from './job-board.ts';

const COVER_PHOTOS = 4;

const outcomeOf = ({ topics, leftOut }: RunDetail, noun: string) => ({
  outcome: `Found ${plural(topics.length, noun)}${leftOut.length > 0 ? `, and left ${plural(leftOut.length, 'photo')} out` : ''}.`,
});

export const topicHandlers = (workbench: Workbench, jobs: JobBoard) =>
  ({
    discover: ({ corpusId, ...options }) =>
      jobs.start('discover', 'Discover topics', async (work) =>
        outcomeOf(await discoverTopics(workbench, { source: corpusId, seed: 0, ...options }, work), 'topic'),
      ),
    findSenses: (keyword) =>
      jobs.start('discover', `Senses of “${keyword}”`, async (work) =>
        outcomeOf(await findSenses(workbench, { keyword, seed: 0, method: 'default' }, work), 'sense'),
      ),
    runs: () => runs(workbench),
    run: (id) => runDetail(workbench, id),
    topics: () => topicQueue(workbench, COVER_PHOTOS),
    topicNotes: (id) => topicNotes(workbench, id),
    passages: ({ id, keyword }) => passagesBehind(workbench, id, keyword),
    previewApproval: (id) => previewApproval(workbench, id),
    topicArticles: (id) => topicArticles(workbench, id),
    approveTopics: (ids) =>
      approveTopics(
        workbench,
        ids.map((id) => ({ id })),
      ),
    withdrawTopics: (ids) => withdrawTopics(workbench, ids),
    setTopicsAside: ({ ids, state, reason, reviewer }) =>
      setTopicsAside(workbench, ids, state, reason, reviewer),
    renameTopic: ({ id, name }) => renameTopic(workbench, id, name),
    treatAsNew: (id) => treatAsNew(workbench, id),
    editTopicKeyword: ({ id, ...edit }) => editKeywords(workbench, id, [edit]),
    movePhotos: (request) => movePhotos(workbench, request),
    mergeTopics: (ids) => mergeTopics(workbench, ids, unattended()),
    splitTopic: ({ id, photoIds }) => splitTopic(workbench, id, photoIds, unattended()),
    explore: (id) => exploreRun(workbench, id),
    gatherTopic: (request) => gatherTopic(workbench, request, unattended()),
    topicGraph: (request) => topicGraph(workbench, request),
    contrast: (request) => contrastTopics(workbench, request, unattended()),
    likenessSpots: (request) => likenessSpots(workbench, request, unattended()),
    photoFacets: (id) => photoFacets(workbench, id),
    selectionWords: (selection) => selectionWords(workbench, selection, unattended()),
    selectionNames: (selection) => selectionNames(workbench, selection, unattended()),
    findInRun: (request) => findInRun(workbench, request),
  }) satisfies Handlers<typeof TOPIC_REQUESTS>;
