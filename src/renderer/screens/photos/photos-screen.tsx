import './photos.css';
import { useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { useMemo, useState } from 'react';
import { plural } from '../../../shared/plural.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { answerQuery, useSteadyAnswer } from '../../engine/answers.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { AddPhotos } from './add-photos.tsx';
import { Inspector } from './inspector.tsx';
import { PhotoGrid } from './photo-grid.tsx';
import { Welcome } from './welcome.tsx';

export function PhotosScreen({ overview, place: { corpusId }, goTo }: ScreenProps) {
  const [withoutKeywords, setWithoutKeywords] = useState(false);
  const [chosenId, choose] = useState<number>();
  const { data: matching, isPlaceholderData } = useSteadyAnswer('photoIds', { corpusId, withoutKeywords });

  const { isError: isGone } = useQuery({
    ...answerQuery('photo', chosenId ?? 0),
    enabled: chosenId !== undefined,
  });

  // A photo that has just got its first keyword stays until the user moves on from it.
  const ids = useMemo(() => {
    if (!matching || !withoutKeywords || isGone || chosenId === undefined || matching.includes(chosenId))
      return matching ?? [];
    return [...matching, chosenId].sort((a, b) => a - b);
  }, [matching, withoutKeywords, chosenId, isGone]);
  const selectedId = chosenId !== undefined && ids.includes(chosenId) ? chosenId : ids[0];
  if (chosenId === undefined && selectedId !== undefined && !isPlaceholderData) choose(selectedId);

  if (overview.photoCount === 0 && corpusId === undefined)
    return <Welcome onTeach={() => goTo({ screen: 'sources', teach: '' })} />;

  const filterButton = (label: string, value: boolean) => (
    <button
      aria-pressed={withoutKeywords === value}
      onClick={() => {
        setWithoutKeywords(value);
        choose(undefined);
      }}
    >
      {label}
    </button>
  );

  return (
    <div className="screen photos-screen">
      <header className="toolbar">
        <h1 className="one-line">{overview.corpora.find(({ id }) => id === corpusId)?.name ?? 'Photos'}</h1>
        <span className="muted">{matching && plural(matching.length, 'photo')}</span>
        <fieldset className="segmented" aria-label="Show">
          {filterButton('All', false)}
          {filterButton('Without keywords', true)}
        </fieldset>
        <AddPhotos />
      </header>
      {selectedId !== undefined && (
        <>
          <PhotoGrid key={String(withoutKeywords)} ids={ids} selectedId={selectedId} onSelect={choose} />
          <Inspector photoId={selectedId} hasTrainingSet={overview.hasTrainingSet} />
        </>
      )}
      {matching && selectedId === undefined && (
        <EmptyState
          icon={CheckCheck}
          title={withoutKeywords ? 'Every photo here has keywords' : 'Nothing is here yet'}
        >
          <p>Add a folder of new photos, and Tagwright suggests keywords for them.</p>
        </EmptyState>
      )}
    </div>
  );
}
