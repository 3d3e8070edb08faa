import { z } from 'zod';
import type { Reply } from '../client/transport.ts';
import { WebError } from '../client/web-error.ts';
import { articleAddress, isoDate, tidy, webAddress } from '../markup.ts';
import { isFurniturePicture } from '../page/furniture.ts';
import { gdeltQuery } from './gdelt-query.ts';
import { jsonOf, lenientList, optionalText, serviceAddress } from './service.ts';
import type { Source } from './source.ts';

/** There is no paging. */
const MOST_RESULTS = 250;
const PACE = { gapMs: 5000, restMs: 300_000 };

const Answer = z.object({
  articles: lenientList(
    z.object({ url: z.url(), title: optionalText, seendate: optionalText, socialimage: optionalText }),
  ),
});

/** No results may be an empty body, and a refusal is a plain sentence with status 200. */
function read(reply: Reply) {
  const text = reply.bytes.toString().trim() || '{}';
  if (reply.status < 400 && !/^[{<]/.test(text)) {
    if (/limit requests/i.test(text))
      throw new WebError('GDELT asked for a pause.', { isPassing: true, waitMs: PACE.restMs });
    throw new WebError(`GDELT said: ${tidy(text, 200)}`);
  }
  // Titles may hold backslashes that are not JSON's.
  return jsonOf(
    reply,
    Answer,
    text.replace(/\\(u[\da-f]{4}|["\\/bfnrt])?/gi, (escape, valid) => (valid ? escape : '')),
  );
}

/** The last week's news, each article with the picture that its publisher shares it by. */
export const gdelt: Source = async function* (query, { web, limit }) {
  const parameters = {
    query: gdeltQuery(query),
    mode: 'artlist',
    format: 'json',
    maxrecords: Math.min(limit, MOST_RESULTS),
    timespan: '1w',
  };
  const { articles } = await web.get(serviceAddress('api.gdeltproject.org/api/v2/doc/doc', parameters), {
    api: PACE,
    read,
  });
  yield {
    hits: articles.flatMap(({ url, title, seendate, socialimage }) => {
      const address = webAddress(socialimage);
      if (!address || isFurniturePicture(address) || /og-?image\.|default/i.test(address)) return [];
      const date = isoDate(seendate?.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)/, '$1-$2-$3T$4:$5:'));
      return [
        {
          addresses: [address],
          page: articleAddress(url),
          title: tidy(title?.replace(/ ([,.;:!?])/g, '$1')),
          date,
          licence: 'All rights reserved',
        },
      ];
    }),
  };
};
