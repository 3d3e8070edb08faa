import './shell.css';
import { CircleAlert } from 'lucide-react';
import { useEffect, useReducer } from 'react';
import { COMMANDS, keyOfCommand, type Command } from '../../shared/commands.ts';
import { fileName } from '../../shared/file-name.ts';
import { EmptyState } from '../controls/empty-state.tsx';
import { useKeys } from '../controls/use-keys.ts';
import { useAnswer } from '../engine/answers.ts';
import { act, bridge } from '../engine/requests.ts';
import { Dialogs } from './dialogs.tsx';
import { OfflineBanner } from './offline-banner.tsx';
import { isStep, runCommand, runMenuCommand } from './run-command.ts';
import { DropZone } from './drop-zone.tsx';
import { ModelBanner } from './model-banner.tsx';
import { showNotice, dismissProblem } from './notice-store.ts';
import { Notices } from './notices.tsx';
import { travel } from './place.ts';
import { SampleGuide } from './sample-guide.tsx';
import { SCREENS } from './screens.ts';
import { Sidebar } from './sidebar.tsx';

function LibraryWindow({ isSample }: { isSample: boolean }) {
  const [{ place: chosen }, goTo] = useReducer(travel, { place: { screen: 'photos' } });
  const { data: overview, error } = useAnswer('overview');
  const { data: folders } = useAnswer('photoFolders');
  // An undo may have taken the corpus or the folder away.
  const place = {
    ...chosen,
    corpusId: overview?.corpora.find(({ id }) => id === chosen.corpusId)?.id,
    folder: folders?.find(({ path }) => path === chosen.folder)?.path,
  };
  const { View } = SCREENS[place.screen];
  useEffect(dismissProblem, [place.screen]);

  const keys = (names: Command[]) =>
    Object.fromEntries(names.map((name) => [keyOfCommand(name)!, () => runCommand(name, goTo)]));
  useKeys(keys((Object.keys(COMMANDS) as Command[]).filter((name) => keyOfCommand(name) && !isStep(name))), {
    anywhere: true,
  });
  useKeys({ ...keys(['undo', 'redo']), 'mod+y': () => runCommand('redo', goTo) });
  useEffect(
    () =>
      bridge.listen((event) => {
        if (event.type === 'problem') showNotice({ text: event.message, isProblem: true });
        if (event.type === 'command') runMenuCommand(event.command, goTo);
      }),
    [],
  );

  return (
    <div className="app">
      <Sidebar place={place} overview={overview} goTo={goTo} />
      <main>
        {isSample && overview && <SampleGuide overview={overview} place={place} goTo={goTo} />}
        {overview && <ModelBanner overview={overview} />}
        {overview && <OfflineBanner roots={overview.offlineRoots} />}
        {overview && (
          <View key={`${place.corpusId} ${place.folder}`} overview={overview} place={place} goTo={goTo} />
        )}
        {error && !overview && (
          <EmptyState icon={CircleAlert} title="The library did not open">
            <p>{error.message}</p>
            <div className="actions">
              <button className="button" onClick={() => act('openLibrary')}>
                Open another library…
              </button>
            </div>
          </EmptyState>
        )}
      </main>
      <Dialogs goTo={goTo} />
    </div>
  );
}

export function App() {
  const { data: library } = useAnswer('library');
  useEffect(() => {
    if (library) document.title = `${library.isSample ? 'The sample' : fileName(library.folder)} – Tagwright`;
  }, [library]);
  return (
    <>
      {library && <LibraryWindow key={library.folder} isSample={library.isSample} />}
      <DropZone />
      <Notices />
    </>
  );
}
