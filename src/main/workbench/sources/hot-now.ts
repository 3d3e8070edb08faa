import type { HotQuery } from '../../../shared/sources.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { getWebSettings } from '../../library/settings.ts';
import { mostRead, trendingSearches } from '../../web/hot-queries.ts';
import type { Workbench } from '../workbench.ts';
import { withWeb } from './open-web.ts';

/** What people read and search for now, as queries to collect. By default, in the country of the library's language. */
export function hotNow(
  { library }: Workbench,
  country: string | undefined,
  work: Work,
): Promise<{ queries: HotQuery[]; problems: string[] }> {
  const { contact, language } = getWebSettings(library);
  const region =
    country?.toUpperCase() ??
    new Intl.Locale(/^\w{2,3}\b/.exec(language)?.[0] ?? 'en').maximize().region ??
    'US';
  return withWeb({ contact }, work, async (web) => {
    const lists = await Promise.allSettled([mostRead(web, language), trendingSearches(web, region)]);
    return {
      queries: lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : [])),
      problems: lists.flatMap((list) => (list.status === 'rejected' ? reasonOf(list.reason) : [])),
    };
  });
}
