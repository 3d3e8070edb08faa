const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Safe as an element's text and as an attribute's value, where a parser would turn a line break into a blank. */
export const escapeXml = (text: string): string =>
  text.replace(/[&<>"\r\n\t]/g, (one) => ENTITIES[one] ?? `&#${one.charCodeAt(0)};`);
