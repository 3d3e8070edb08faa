// What is on a page without being its subject: navigation, adverts, icons, logos and trackers.
import type { Element } from 'domhandler';
import { imageMeta } from 'image-meta';
import { WebError } from '../client/web-error.ts';

const wordsOf = (text: string) =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
const setOf = (words: string) => new Set(words.split(/\s+/));

const NEVER_TEXT = setOf('script style template svg iframe object select head');
const AROUND_THE_CONTENT = setOf(
  'nav aside footer navigation banner contentinfo complementary search dialog',
);
const FURNITURE_CLASSES =
  setOf(`ad ads adsbygoogle advert adverts advertisement advertising sponsor sponsored promo werbung
  anzeige nav navbar navbox navigation menu breadcrumb breadcrumbs sidebar footer masthead share sharing social related
  recommended comments cookie newsletter logo avatar noprint metadata editsection reference references`);
const FURNITURE_NAMES = setOf(`logo logos icon icons favicon sprite sprites avatar avatars gravatar btn
  spacer placeholder emoji smilies spinner ads advert adverts advertisement adserver`);
/** These are subjects too, and so count only in a name that says little else. */
const DOUBTFUL_NAMES = setOf('ad badge banner banners beacon blank button buttons pixel tracker tracking');
const WORDS_OF_A_BARE_NAME = 2;
const ADVERT_HOSTS =
  /(^|\.)(doubleclick|googlesyndication|googleadservices|amazon-adsystem|adnxs|criteo|outbrain|taboola|zergnet|dianomi|revcontent|mgid|scorecardresearch)\.\w+$|^ads?\./;
const READABLE_TYPES = ['jpg', 'png', 'webp', 'avif', 'gif', 'tiff'];
const LEAST = { longer: 120, shorter: 50, ratio: 1 / 7 };

export const isNeverText = ({ name }: Element): boolean => NEVER_TEXT.has(name);

export function isFurniture({ name, attribs }: Element, isInArticle: boolean): boolean {
  // "tag-social" or "has-sidebar" describes an element, and does not say what it is.
  const names = `${attribs.class ?? ''} ${attribs.id ?? ''}`.replace(
    /(?<!\S)(has|with|no|tag|category)-\S*/g,
    '',
  );
  return (
    AROUND_THE_CONTENT.has(name) ||
    AROUND_THE_CONTENT.has(attribs.role ?? '') ||
    (name === 'header' && !isInArticle) ||
    'hidden' in attribs ||
    /display:\s*none/.test(attribs.style ?? '') ||
    /\bsponsored\b/.test(attribs.rel ?? '') ||
    (!/^h\d$/.test(name) && wordsOf(names).some((word) => FURNITURE_CLASSES.has(word)))
  );
}

/** By its address and its element's class or ALT. A picture with a caption may well be of an icon or a banner. */
export function isFurniturePicture(
  address: string,
  { caption, label = '' }: { caption?: string; label?: string } = {},
): boolean {
  const { protocol, hostname, pathname } = new URL(address);
  if (ADVERT_HOSTS.test(hostname) || /\.(svg|ico)$/i.test(pathname)) return true;
  const steps =
    protocol === 'data:'
      ? []
      : pathname
          .replace(/%\w\w/g, ' ')
          .replace(/\.\w+$/, '')
          .split('/')
          .slice(-2);
  // A hexadecimal id may spell "ad".
  const names = steps.map((step) =>
    wordsOf(step.replace(/\b(?=[a-f]*\d)[\da-f]{4,}\b/gi, '')).filter(Boolean),
  );
  const isTelling = (word: string) => FURNITURE_NAMES.has(word) || word.endsWith('logo');
  const isBare = (words: string[], step: string) =>
    words.length <= WORDS_OF_A_BARE_NAME &&
    words.some((word) => DOUBTFUL_NAMES.has(word)) &&
    !/\d[ _-]ad$/i.test(step);
  return (
    !caption &&
    (/\.svg\.png$/i.test(pathname) ||
      [...names.flat(), ...wordsOf(label)].some(isTelling) ||
      names.some((words, i) => isBare(words, steps[i]!)))
  );
}

export function isTooSmall(width: number, height: number): boolean {
  const longer = Math.max(width, height);
  const shorter = Math.min(width, height);
  return longer < LEAST.longer || shorter < LEAST.shorter || shorter / longer < LEAST.ratio;
}

/** The file extension of a picture that is worth keeping. */
export function extensionIfReal(bytes: Buffer): string | undefined {
  try {
    const { type = '', width, height } = imageMeta(bytes);
    return READABLE_TYPES.includes(type) && !isTooSmall(width, height) ? type : undefined;
  } catch {
    throw new WebError('It is not a picture.', { mayMend: true });
  }
}
