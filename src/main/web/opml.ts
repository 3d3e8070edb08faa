// Lists of watches in OPML 2.0. What it has no attribute for is in a namespace, which other programs ignore.
import { isTag, type Element } from 'domhandler';
import { escapeXml } from '../../shared/escape-xml.ts';
import { sourceLabel, type Watch } from '../../shared/sources.ts';
import { WebError } from './client/web-error.ts';
import { parseMarkup, tidy } from './markup.ts';

const NAMESPACE = 'urn:x-tagwright:watches';
const LONGEST_NAME = 200;

/** As the file has it, unchecked. */
export interface Subscription {
  label: string;
  /** The innermost outline that it is in. */
  folder?: string;
  address?: string;
  service?: string;
  query?: string;
  everyHours?: string;
  isPaused: boolean;
}

function subscriptionsIn(parent: Element, folder?: string): Subscription[] {
  return parent.children.filter(isTag).flatMap((outline) => {
    // Programs differ in how they capitalise xmlUrl.
    const attribs = new Map(
      Object.entries(outline.attribs).map(([name, value]) => [name.toLowerCase(), value.trim() || undefined]),
    );
    if (outline.name.toLowerCase() !== 'outline' || attribs.get('iscomment') === 'true') return [];
    const label = tidy(attribs.get('text') ?? attribs.get('title'), LONGEST_NAME);
    const link = attribs.get('url');
    // A link to another outline is an inclusion, and no source.
    const isInclusion = attribs.get('type') === 'include' || /\.opml$/i.test(link ?? '');
    const address = attribs.get('xmlurl') ?? (isInclusion ? undefined : link);
    const service = attribs.get('tagwright:service');
    const own = {
      label: label ?? address ?? 'An outline without text',
      folder,
      address,
      service,
      query: attribs.get('tagwright:query'),
      everyHours: attribs.get('tagwright:everyhours'),
      isPaused: attribs.get('tagwright:paused') === 'true',
    };
    // An outline that is not closed swallows those after it.
    if (address ?? service) return [own, ...subscriptionsIn(outline, folder)];
    const inside = subscriptionsIn(outline, label ?? folder);
    return inside.length === 0 && (link ?? attribs.get('htmlurl') ?? attribs.get('type')) ? [own] : inside;
  });
}

export function readOpml(xml: string): {
  title?: string;
  subscriptions: Subscription[];
  isCutShort: boolean;
} {
  const $ = parseMarkup(xml, { xmlMode: true });
  const [body] = $('opml body').toArray();
  if (!body) throw new WebError('It is not an OPML file.');
  return {
    title: tidy($('opml > head > title').first().text(), LONGEST_NAME),
    subscriptions: subscriptionsIn(body),
    isCutShort: !xml.includes('</opml'),
  };
}

const attributes = (values: Record<string, string | false>) =>
  Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}="${escapeXml(value)}"` : []))
    .join(' ');

function outlineOf(watch: Watch): string {
  const { kind, target, everyHours, isPaused } = watch;
  return `<outline ${attributes({
    text: sourceLabel(watch),
    ...(kind === 'address'
      ? { type: 'rss', xmlUrl: target }
      : { 'tagwright:service': kind, 'tagwright:query': target }),
    'tagwright:everyHours': String(everyHours),
    'tagwright:paused': isPaused && 'true',
  })}/>`;
}

/** Each corpus is a folder. */
export const writeOpml = (watches: Watch[]): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<opml version="2.0" xmlns:tagwright="${NAMESPACE}">`,
    '  <head><title>Tagwright watches</title></head>',
    '  <body>',
    ...[...Map.groupBy(watches, ({ corpus }) => corpus)].flatMap(([corpus, own]) => [
      `    <outline ${attributes({ text: corpus })}>`,
      ...own.map((watch) => `      ${outlineOf(watch)}`),
      '    </outline>',
    ]),
    '  </body>',
    '</opml>\n',
  ].join('\n');
