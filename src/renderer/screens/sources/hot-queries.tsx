import { useMutation } from '@tanstack/react-query';
import { Flame } from 'lucide-react';
import { ask } from '../../engine/requests.ts';

/** Nothing is asked of the web until the button is pressed. */
export function HotQueries({ onPick }: { onPick: (query: string) => void }) {
  const { mutate, data, isPending } = useMutation({ mutationFn: () => ask('hotNow'), networkMode: 'always' });
  return (
    <div className="hot-queries">
      <button type="button" className="link" disabled={isPending} onClick={() => mutate()}>
        <Flame /> {isPending ? 'Asking Wikipedia and Google Trends…' : 'What is hot now?'}
      </button>
      {[...Map.groupBy(data?.queries ?? [], ({ from }) => from)].map(([from, queries]) => (
        <p key={from}>
          <small>{from}</small>
          {queries.map(({ query, interest }) => (
            <button
              key={query}
              type="button"
              className="badge"
              title={interest}
              onClick={() => onPick(query)}
            >
              {query}
            </button>
          ))}
        </p>
      ))}
      {data?.problems.map((problem) => (
        <p key={problem} className="problem">
          {problem}
        </p>
      ))}
    </div>
  );
}
