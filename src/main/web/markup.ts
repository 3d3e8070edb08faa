import { isUtf8 } from 'node:buffer';
import { load, type CheerioAPI } from 'cheerio/slim';
import { DomHandler } from 'domhandler';
import { decodeBuffer } from 'encoding-sniffer';
import { Parser } from 'htmlparser2';
import { WebError } from './client/web-error.ts';

const DEEPEST = 1000;
const DECLARATION_WITHIN_BYTES = 20_000;
/** Those that feeds use, and RFC 822 lacks. */
const ZONES: Record<string, string> = {
  CET: '+0100',
  CEST: '+0200',
  BST: '+0100',
  EET: '+0200',
  EEST: '+0300',
  MSK: '+0300',
  JST: '+0900',
  AEST: '+1000',
};
const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid|mc_[ce]id|ocid|cmp|wt_mc)$/i;

/** By a Content-Type, which servers often leave out or get wrong. */
export const mayBeMarkup = (type: string): boolean => /^$|html|xml|text\/plain|octet-stream/i.test(type);

/** In the encoding that the header, a byte-order mark or the text itself declares. */
export const decodeMarkup = (bytes: Buffer, contentType?: string | null): string =>
  decodeBuffer(bytes, {
    maxBytes: DECLARATION_WITHIN_BYTES,
    transportLayerEncodingLabel: /charset=["']?([\w-]+)/i.exec(contentType ?? '')?.[1],
    defaultEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252',
  });

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > DEEPEST)
      throw new WebError(`Its elements are nested more than ${DEEPEST} deep.`);
    super.onopentag(name, attributes);
  }
}

/** A tree and nothing more: no script runs, and no entity or file is loaded. */
export function parseMarkup(text: string, { xmlMode = false } = {}): CheerioAPI {
  const handler = new ShallowHandler(null, { xmlMode });
  // A search takes time in the square of the root's children, so it is given just one.
  new Parser(handler, { xmlMode }).end(`<whole-text>${text}`);
  return load(handler.root, { xmlMode });
}

/** On one line, and undefined if empty. */
export const tidy = (text: string | null | undefined, longest = 1000): string | undefined =>
  text
    ?.replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, longest)
    .toWellFormed() || undefined;

export function textOfHtml(html: string | undefined): string | undefined {
  const $ = parseMarkup((html ?? '').replace(/<(?=br|\/?(p|div|li)\b)/gi, ' <'));
  $('script, style').remove();
  return tidy($.root().text());
}

export function isoDate(text: string | number | undefined): string | undefined {
  const date = new Date(
    typeof text === 'string' ? text.replace(/\b[A-Z]{3,4}$/, (zone) => ZONES[zone] ?? zone) : (text ?? NaN),
  );
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

export const webAddress = (address: string | undefined, base?: string): string | undefined => {
  const url = address?.trim() ? URL.parse(address.trim(), base) : null;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
};

/** The same for two links to one article. */
export function articleAddress(address: string): string {
  const url = new URL(address);
  url.hash = '';
  for (const name of new Set(url.searchParams.keys()))
    if (TRACKING_PARAMETER.test(name)) url.searchParams.delete(name);
  return url.href;
}
