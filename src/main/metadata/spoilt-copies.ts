import { TextDecoder as LegacyDecoder } from '@exodus/bytes/encoding-lite.js';
import type { FieldName } from './fields.ts';
import { IPTC_KEYWORD_BYTES } from './iptc.ts';

/** A cut may fall inside a character, or after a blank. */
const SHORTEST_CUT = IPTC_KEYWORD_BYTES - 4;
/** What text that was read as Latin-1 may really have been. */
const ENCODINGS = [
  'utf-8',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1257',
  'shift_jis',
  'gbk',
];
const LATIN = new LegacyDecoder('windows-1252').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

function otherReadings(value: string, encodings: string[]): string[] {
  if (!/[^ -~]/.test(value)) return [];
  const bytes = Array.from(value, (character) =>
    character.charCodeAt(0) < 256 ? character.charCodeAt(0) : LATIN.indexOf(character),
  );
  return bytes.includes(-1)
    ? []
    : encodings
        .map((encoding) => new TextDecoder(encoding).decode(Uint8Array.from(bytes)))
        .filter((text) => text !== value);
}

/** Whether `value` is `name` with question marks for the characters that an encoding lacked. */
function hasLostCharacters(value: string, name: string): boolean {
  const lossy = Array.from(value);
  const whole = Array.from(name);
  return (
    lossy.length === whole.length &&
    lossy.every((one, i) => one === whole[i] || (/[?\ufffd]/.test(one) && whole[i]! > '~'))
  );
}

/** Whether a flat value is one of the `names` after a bad conversion, a cut, or a joining or parting of the list. */
export function isSpoiltCopy(value: string, field: FieldName, names: Set<string>): boolean {
  if (otherReadings(value, field === 'iptc' ? ENCODINGS : ['utf-8']).some((text) => names.has(text)))
    return true;
  if (field === 'subject') return false;
  const others = [...names].filter((name) => name !== value);
  const partsOf = (list: string, separator: RegExp) => list.split(separator).map((part) => part.trim());
  if (/[,;]/.test(value) && partsOf(value, /[,;]/).every((part) => names.has(part))) return true;
  if (field === 'windows') return others.some((name) => partsOf(name, /;/).includes(value));
  const start = Buffer.byteLength(value) >= SHORTEST_CUT && value.replace(/[.?\ufffd]{1,3}$/, '');
  return others.some(
    (name) =>
      (start && name.startsWith(start)) || (/[?\ufffd]/.test(value) && hasLostCharacters(value, name)),
  );
}
