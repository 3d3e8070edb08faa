import texts from '../../../resources/sample/texts.json' with { type: 'json' };
import { sampleIndices, seededRandom } from '../maths/random.ts';
import { drawBuildingSite } from './building-site.ts';
import { drawMarsh } from './marsh.ts';
import { LIGHTS, Sketch } from './sketch.ts';

export interface Drawing {
  sense: keyof typeof texts;
  svg: string;
  texts: { title: string; caption: string; text: string };
}

const SCENES = { bird: drawMarsh, machine: drawBuildingSite };

/** One drawing of a crane, with texts. Even numbers give the bird and odd ones the machine. */
export function sampleDrawing(number: number): Drawing {
  const random = seededRandom(number);
  const sketch = new Sketch(random);
  const sense = number % 2 === 0 ? 'bird' : 'machine';
  const { titles, captions, sentences } = texts[sense];
  const text = sampleIndices(sentences.length, 3, random).map((index) => sentences[index]);
  return {
    sense,
    svg: SCENES[sense](sketch, LIGHTS[number % LIGHTS.length]!),
    texts: { title: sketch.pick(titles), caption: sketch.pick(captions), text: text.join(' ') },
  };
}
