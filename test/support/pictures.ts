import { ANNOTATORS } from '../../src/main/annotation/annotators.ts';
import { knowledgeOf } from '../../src/main/annotation/knowledge.ts';
import { Vocabulary } from '../../src/main/annotation/vocabulary.ts';
import { seededRandom } from '../../src/main/maths/random.ts';
import { scaleToLength } from '../../src/main/maths/rows.ts';
import { SPACES } from '../../src/main/spaces/spaces.ts';

const WIDTH = 128;

/** Makes pictures with made-up vectors: those of one `look` are about 0.75 alike, and others about 0. */
export function pictureMaker(names, kinds = {}) {
  const random = seededRandom(5);
  const vocabulary = new Vocabulary(names.map((name, id) => ({ id, name, kind: kinds[name] ?? 'subjects' })));
  const idsOf = (keywords) => keywords.map((name) => names.indexOf(name));
  let made = 0;

  function picture(look, keywords = [], { rejected = [], noise = 0.18, ...rest } = {}) {
    const vector = scaleToLength(
      Float32Array.from({ length: WIDTH }, (_, i) => Number(i === look) + noise * (random() - 0.5)),
    );
    const decided = { accepted: idsOf(keywords), rejected: idsOf(rejected) };
    return {
      id: ++made,
      vector,
      descriptors: {},
      texts: {},
      folder: '/',
      topics: [],
      excluded: [],
      ...decided,
      ...rest,
    };
  }

  const knowledgeFrom = (examples) => knowledgeOf(examples, { vocabulary, likeness: SPACES.dinov2.likeness });

  /** A function from a query to its scores by keyword name, the best first. */
  async function annotator(examples, method = 'default', options = {}) {
    const annotate = await ANNOTATORS[method].prepare(knowledgeFrom(examples), options);
    return async (query) => {
      const [scores] = await annotate([query], 10);
      return Object.fromEntries(scores.map((score) => [names[score.keywordId], score]));
    };
  }
  return {
    picture,
    annotator,
    knowledgeFrom,
    vocabulary,
    random,
    many: (count, make) => Array.from({ length: count }, (_, i) => make(i)),
  };
}

export const sureOf = (scores) =>
  Object.keys(scores)
    .filter((name) => scores[name].sure)
    .sort();
