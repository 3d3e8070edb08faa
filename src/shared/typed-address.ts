/** Without a scheme, only these endings make a site: "Node.js" is a search, and "page.html" a file. */
const TOP_LEVEL =
  /^(com|org|net|edu|gov|mil|int|info|biz|museum|news|blog|social|online|site|xyz|(?!js|ts|gz|xz|md|db|py|sh|ps|jr|sr)[a-z]{2})$/;
const HOST = /^(?:[\p{L}\p{N}-]+\.)+([\p{L}\p{N}]+)(:\d+)?(?:[/?#]\S*)?$/u;
const BY_NUMBER = /^(\d+(\.\d+){3}|localhost(?=:\d))(:\d+)?(\/\S*)?$/;

/** As people type one: "example.org/news" is taken for https. Undefined if it cannot be an address. */
export function typedAddress(typed: string): URL | undefined {
  const text = typed.trim().replace(/^feed:(\/\/)?/i, '');
  const scheme = /^[a-z]+:\/\//i.test(text)
    ? ''
    : BY_NUMBER.test(text)
      ? 'http://'
      : HOST.test(text)
        ? 'https://'
        : undefined;
  const url = scheme === undefined ? null : URL.parse(scheme + text);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** Whether it is more likely an address than a search or a file's name. */
export function isLikelyAddress(typed: string): boolean {
  const text = typed.trim();
  return (
    /^(https?:|feed:|www\.)/i.test(text) ||
    BY_NUMBER.test(text) ||
    TOP_LEVEL.test(HOST.exec(text)?.[1]!.toLowerCase() ?? '')
  );
}
