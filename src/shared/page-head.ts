import { escapeXml } from './escape-xml.ts';

/** The start of an exported page, which may load nothing and run nothing. */
export const pageHead = (
  title: string,
  style: string,
): string => `<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width"><title>${escapeXml(title)}</title><style>${style}</style>
`;
