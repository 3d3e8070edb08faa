import './shell.css';
import { CircleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Screen } from '../../shared/contract.ts';
import { EmptyState } from '../controls/empty-state.tsx';
import { useKeys } from '../controls/use-keys.ts';
import { useAnswer } from '../engine/answers.ts';
import { bridge, undo } from '../engine/requests.ts';
import { DropZone } from './drop-zone.tsx';
import { ModelBanner } from './model-banner.tsx';
import { showNotice } from './notice-store.ts';
import { Notices } from './notices.tsx';
import type { Place } from './place.ts';
import { SampleGuide } from './sample-guide.tsx';
import { SCREENS } from './screens.ts';
import { Sidebar } from './sidebar.tsx';

function LibraryWindow({ isSample }: { isSample: boolean }) {
  const [chosen, goTo] = useState<Place>({ screen: 'photos' });
  const { data: overview, error } = useAnswer('overview');
  // An undo may have taken the corpus away.
  const place = overview?.corpora.some(({ id }) => id === chosen.corpusId)
    ? chosen
    : { ...chosen, corpusId: undefined };
  const { View } = SCREENS[place.screen];

  const screenKeys = Object.keys(SCREENS).map(
    (screen, i) => [`mod+${i + 1}`, () => goTo({ screen: screen as Screen })] as const,
  );
  useKeys({ ...Object.fromEntries(screenKeys), 'mod+z': () => undo() });
  useEffect(
    () =>
      bridge.listen((event) => {
        if (event.type === 'problem') showNotice({ text: event.message, isProblem: true });
        if (event.type !== 'command') return;
        if (event.command === 'undo') undo();
        else goTo({ screen: event.command });
      }),
    [],
  );

  return (
    <div className="app">
      <Sidebar place={place} overview={overview} goTo={goTo} />
      <main>
        {isSample && overview && <SampleGuide overview={overview} place={place} goTo={goTo} />}
        {overview?.lacksModel && <ModelBanner />}
        {overview && <View key={place.corpusId} overview={overview} place={place} goTo={goTo} />}
        {error && !overview && (
          <EmptyState icon={CircleAlert} title="The library did not open">
            <p>{error.message}</p>
          </EmptyState>
        )}
      </main>
    </div>
  );
}

export function App() {
  const { data: library } = useAnswer('library');
  return (
    <>
      {library && <LibraryWindow key={library.folder} isSample={library.isSample} />}
      <DropZone />
      <Notices />
    </>
  );
}
