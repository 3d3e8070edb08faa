import { useState } from 'react';
import { sourceOf } from '../../../shared/briefing/briefing.ts';
import { plural } from '../../../shared/plural.ts';
import { useAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';

const FIRST_SHOWN = 6;
const MORE_AT_ONCE = 100;

export function TypicalHeadline({ id }: { id: number }) {
  const typical = useAnswer('topicArticles', id).data?.typical;
  return (
    typical && (
      <q className="headline one-line" title={typical}>
        {typical}
      </q>
    )
  );
}

export function TopicArticleList({ id }: { id: number }) {
  const articles = useAnswer('topicArticles', id).data?.articles ?? [];
  const [count, setCount] = useState(FIRST_SHOWN);
  if (!articles.some(({ page, at }) => page ?? at)) return null;
  return (
    <section aria-label="Articles">
      <h3>{plural(articles.length, 'article')}</h3>
      <p className="muted">The newest first. Reprints count once.</p>
      <ul className="articles">
        {articles.slice(0, count).map((article, i) => (
          <li key={i}>
            {article.page ? (
              <button
                className="link one-line"
                title={article.page}
                onClick={() => act('openLink', article.page!)}
              >
                {article.title || article.page}
              </button>
            ) : (
              <span className="one-line">{article.title}</span>
            )}
            <small className="one-line">{sourceOf(article)}</small>
          </li>
        ))}
      </ul>
      {count < articles.length && (
        <button className="link" onClick={() => setCount(count + MORE_AT_ONCE)}>
          Show more
        </button>
      )}
    </section>
  );
}
