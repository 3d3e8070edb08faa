import type { Texts } from '../../../shared/domain.ts';
import { tidy } from '../markup.ts';
import type { Block, Box, PictureBlock } from './flow.ts';

const NEARBY_CHARACTERS = 700;
const LEAST_PROSE = 40;
/** A box with one picture and less prose than this is all about that picture. */
const CARD_CHARACTERS = 1500;
const FARTHEST_BLOCKS = 60;

function enclosing(box: Box, isEnough: (box: Box) => boolean): Box {
  while (box.parent && !isEnough(box)) box = box.parent;
  return box;
}

function captionOf(at: number, own: Box): string | undefined {
  const { captions, isFigure, proseLength, pictureCount } = enclosing(
    own,
    (box) => box.captions.length > 0 || box.isFigure,
  );
  const isShared =
    (isFigure && captions.length === 1) ||
    (proseLength < LEAST_PROSE && (captions.length === 1 || pictureCount === 1));
  const fitting = captions.filter((caption) => isShared || caption.at === at + 1);
  return tidy(fitting.map(({ text }) => text).join(' '));
}

/** Prose from one side of a picture, the nearest first. It ends at a heading, or at a picture beyond some prose. */
function proseBeside(blocks: Block[], at: number, step: 1 | -1, { start, end }: Box): string[] {
  const found: string[] = [];
  for (let i = at + step; i >= start && i < end && Math.abs(i - at) < FARTHEST_BLOCKS; i += step) {
    const block = blocks[i]!;
    if (block.kind === 'heading' || (block.kind === 'picture' && found.length > 0)) break;
    if (block.kind === 'prose' && found.push(block.text) && found.join().length > NEARBY_CHARACTERS / 2)
      break;
  }
  return found;
}

/** The heading, caption and surrounding text (Xu §4) of the picture at one place in the flow. */
export function surroundingsOf(blocks: Block[], at: number, { box: own, heading }: PictureBlock): Texts {
  const box = enclosing(own, ({ proseLength }) => proseLength >= LEAST_PROSE);
  const caption = captionOf(at, own);
  const textsOf = (some: Block[], kind: 'prose' | 'heading') =>
    some.flatMap((block) => (block.kind === kind ? [block.text] : []));

  const isSmall = box.pictureCount === 1 && box.proseLength < CARD_CHARACTERS;
  const inside = isSmall ? blocks.slice(box.start, box.end) : [];
  const headings = textsOf(inside, 'heading');
  if (isSmall && headings.length <= 1)
    return {
      caption,
      heading: headings[0] ?? heading,
      text: textsOf(inside, 'prose').join(' ') || undefined,
    };

  const before = proseBeside(blocks, at, -1, box).toReversed().join(' ');
  const after = proseBeside(blocks, at, 1, box).join(' ');
  const text = `${before.length > NEARBY_CHARACTERS ? before.slice(-NEARBY_CHARACTERS).replace(/^(.{0,300}?[.!?] |\S{1,30} )/, '') : before} ${after.slice(0, NEARBY_CHARACTERS)}`;
  return { caption, heading, text: tidy(text, 2 * NEARBY_CHARACTERS + 1) };
}
