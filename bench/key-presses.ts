// The key presses that bring Corel's test photos to 80 % of their true keywords, for a reviewer who makes no mistake.
import { dirname } from 'node:path';
import { completeKeyword } from '../src/main/workbench/keywords/complete-keyword.ts';
import { answerProposals } from '../src/main/workbench/review/answer-proposals.ts';
import { queuedFor, queueOf } from '../src/main/workbench/review/queue.ts';
import { QueueCache } from '../src/main/workbench/suggesting/queue-cache.ts';
import { prepareWords } from '../src/main/workbench/words/prepare-words.ts';
import { JUDGED_TOGETHER } from '../src/shared/queue.ts';
import { unattended } from '../src/shared/work.ts';
import { corelLibrary, test, train } from './corel-library.ts';
import { fixed } from './support.ts';

const GOAL = Math.ceil(0.8 * test.flatMap(({ keywords }) => keywords).length);
/** The reviewer leaves a keyword after a set of nine in which fewer than this were right. */
const WORTH_GOING_ON = 3;
/** The window catches up within seconds. Here it does so less often, which is quicker and can only cost presses. */
const KEYWORDS_BETWEEN_UPDATES = 80;
/** The reviewer types the rest once this many keywords in a row have cost more than typing would. */
const PATIENCE = 60;
const scope = { folder: dirname(test[0].image) };

/** The fewest letters and arrows that reach it, and Enter. */
function pressesToType(workbench, keyword) {
  const ways = Array.from(keyword, (_, i) => {
    const offered = completeKeyword(workbench, { typed: keyword.slice(0, i + 1) });
    return i + 1 + (offered.findIndex(({ path }) => path === keyword) + 1 || Infinity);
  });
  return Math.min(keyword.length, ...ways) + 1;
}

/** The photos that lack most come first. Each costs K, Escape and an arrow besides its keywords. */
function pressesByTyping(workbench, lacking, count) {
  let presses = 0;
  for (const keywords of lacking.toSorted((a, b) => b.length - a.length)) {
    if (count <= 0) break;
    presses += 3 + keywords.slice(0, count).reduce((sum, one) => sum + pressesToType(workbench, one), 0);
    count -= keywords.length;
  }
  return presses;
}

async function review(examples) {
  const { workbench, truth } = await corelLibrary(examples, test);
  await prepareWords(workbench, unattended());
  const cache = new QueueCache(workbench);
  const lacking = new Map([...truth].map(([id, keywords]) => [id, new Set(keywords)]));
  const typingRate = pressesByTyping(workbench, [...truth.values()], GOAL) / GOAL;
  const history = [];
  const visited = new Set();
  const tally = { presses: 1, given: 0, seen: 0 };

  /** Digits mark the right ones or the wrong ones, whichever are fewer, and Y or X answers all nine. */
  async function reviewKeyword(keyword) {
    const { proposals } = await queuedFor(workbench, cache, { ...scope, keyword });
    while (proposals.length > 0 && tally.given < GOAL) {
      const answers = proposals
        .splice(0, JUDGED_TOGETHER)
        .map((one) => ({ ...one, isRight: lacking.get(one.photo.id).delete(keyword) }));
      const right = answers.filter(({ isRight }) => isRight).length;
      answerProposals(workbench, answers);
      tally.presses += Math.min(right, answers.length - right) + 1;
      tally.given += right;
      tally.seen += answers.length;
      if (right < WORTH_GOING_ON) break;
    }
  }

  for (let turn = 0; tally.given < GOAL; turn++) {
    if (turn % KEYWORDS_BETWEEN_UPDATES === 0) await cache.work([...truth.keys()]);
    const { keywords } = await queueOf(workbench, cache, scope);
    const earlier = history.at(-PATIENCE);
    const isSlow = earlier && tally.presses - earlier.presses > typingRate * (tally.given - earlier.given);
    if (keywords.length === 0 || isSlow) break;
    history.push({ ...tally });
    if (keywords.every(({ keyword }) => visited.has(keyword))) visited.clear();
    // J goes to the first keyword of the queue that has not had its turn.
    const { keyword } = keywords.find((one) => !visited.has(one.keyword));
    visited.add(keyword);
    tally.presses++;
    await reviewKeyword(keyword);
  }
  const left = [...lacking.values()].map((keywords) => [...keywords]);
  const presses = tally.presses + pressesByTyping(workbench, left, GOAL - tally.given);
  // By now completion knows which keywords are common, which is in typing's favour.
  const typing = pressesByTyping(workbench, [...truth.values()], GOAL);
  workbench.close();
  return {
    keywords: GOAL,
    'from the queue': tally.given,
    'photos judged': tally.seen,
    presses,
    'by typing': typing,
    share: fixed(presses / typing, 3),
  };
}

console.table({ 'no examples': await review([]), '450 examples': await review(train.slice(0, 450)) });
