import type { CheerioAPI } from 'cheerio/slim';
import { isTag, isText, type AnyNode, type Element } from 'domhandler';
import { tidy } from '../markup.ts';
import { isFurniture, isNeverText } from './furniture.ts';

/** The part of the flow that one element covers, and what is in it. */
export interface Box {
  parent?: Box;
  isFigure: boolean;
  start: number;
  end: number;
  pictureCount: number;
  proseLength: number;
  /** Those of which it is the smallest box that has a picture too. */
  captions: Caption[];
}

export interface Caption {
  text: string;
  at: number;
}

export interface PictureBlock {
  kind: 'picture';
  img: Element;
  box: Box;
  /** The last one before it. */
  heading?: string;
}

export type Block = { kind: 'prose' | 'heading'; text: string } | PictureBlock;

const INLINE = /^(a|abbr|b|bdi|cite|code|em|font|i|mark|q|s|small|span|strong|sub|sup|time|u|wbr)$/;
const CAPTION = /caption|gallerytext|bildunterschrift|legende/i;
const SHARE_OF_MAIN_TEXT = 0.4;
const LONGEST_BLOCK = 5000;

/** Elements that hold the page's subject, whatever their class names say. */
export function mainElements($: CheerioAPI): Set<AnyNode> {
  const lengths = new Map<AnyNode, number>();
  function measure(node: AnyNode, isInParagraph: boolean): number {
    if (isText(node)) return isInParagraph ? node.data.length : 0;
    const name = isTag(node) ? node.name : '';
    const children = 'children' in node ? node.children : [];
    const length = children.reduce((sum, child) => sum + measure(child, isInParagraph || name === 'p'), 0);
    lengths.set(node, length);
    return length;
  }
  const total = measure($.root()[0]!, false);
  const long = [...lengths].filter(
    ([node, length]) =>
      length > Math.max(SHARE_OF_MAIN_TEXT * total, 500) &&
      isTag(node) &&
      !/^(nav|aside|footer)$/.test(node.name),
  );
  const story = $(
    'h1:not(header *, nav *, aside *, footer *), article:not(nav *, aside *, footer *)',
  ).first();
  return new Set([
    ...long.map(([node]) => node),
    ...$('html, body, main').toArray(),
    ...$('main').first().parents().toArray(),
    ...story.toArray(),
    ...story.parents().toArray(),
  ]);
}

/** A page's content in reading order, without its furniture. */
export function flowOf($: CheerioAPI, main: Set<AnyNode>): Block[] {
  const blocks = [] as Block[];
  let pending = '';
  let heading: string | undefined;

  function flush(box: Box, kind: 'prose' | 'heading' | 'caption'): void {
    const text = tidy(pending, LONGEST_BLOCK);
    pending = '';
    if (!text) return;
    if (kind === 'caption') box.captions.push({ text, at: blocks.length });
    else blocks.push({ kind, text });
    if (kind === 'heading') heading = tidy(text);
    if (kind === 'prose') box.proseLength += text.length;
  }

  /** Wikipedia captions a group of pictures in a last row that has none. */
  const isLastRow = (node: Element) => node.attribs.class === 'trow' && blocks.at(-1)?.kind === 'picture';

  /** `within` a heading or a caption, text runs on until that ends. */
  function visit(node: AnyNode, parent: Box, isInArticle: boolean, within?: 'heading' | 'caption'): void {
    if (isText(node) && (node.parent as Element).name !== 'button') pending += node.data;
    if (!isTag(node) || isNeverText(node) || (!main.has(node) && isFurniture(node, isInArticle))) return;
    const { name, attribs, children } = node;
    if (name === 'img') {
      if (within) return;
      flush(parent, 'prose');
      blocks.push({ kind: 'picture', img: node, box: parent, heading });
      parent.pictureCount++;
      return;
    }
    // WordPress gives the class "wp-caption" to what is around both picture and caption.
    const isCaption =
      name === 'figcaption' ||
      ((CAPTION.test(attribs.class ?? '') || /\bcaption\b/.test(attribs.itemprop ?? '') || isLastRow(node)) &&
        $(node).find('img').length === 0);
    const kind = within ?? (/^h[1-6]$/.test(name) ? 'heading' : isCaption ? 'caption' : undefined);
    const inArticle = isInArticle || name === 'article' || name === 'main';
    if (within || (INLINE.test(name) && !kind)) {
      const gap = INLINE.test(name) ? '' : ' ';
      pending += gap;
      for (const child of children) visit(child, parent, inArticle, within);
      pending += gap;
      return;
    }

    flush(parent, 'prose');
    const box = newBox(blocks.length, name, parent);
    for (const child of children) visit(child, box, inArticle, kind);
    flush(box, kind ?? 'prose');
    box.end = blocks.length;
    parent.pictureCount += box.pictureCount;
    parent.proseLength += box.proseLength;
    if (box.pictureCount === 0 && !box.isFigure)
      for (const caption of box.captions) parent.captions.push(caption);
  }

  const root = newBox(0, '');
  for (const node of $.root()[0]!.children) visit(node, root, false);
  flush(root, 'prose');
  root.end = blocks.length;
  return blocks;
}

function newBox(start: number, name: string, parent?: Box): Box {
  return {
    parent,
    isFigure: name === 'figure',

    start,
    end: start,
    pictureCount: 0,
    proseLength: 0,
    captions: [],
  };
}
