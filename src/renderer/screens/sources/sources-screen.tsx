import './sources.css';
import { FileArchive, FolderOpen, GraduationCap, Settings } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../controls/icon-button.tsx';
import { act } from '../../engine/requests.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import { SourceForm } from './source-form.tsx';
import { TeachDialog } from './teach-dialog.tsx';
import { WatchList } from './watch-list.tsx';

export function SourcesScreen({ overview, place, goTo }: ScreenProps) {
  const [isSetting, setSetting] = useState(false);
  return (
    <div className="screen sources-screen">
      <header className="toolbar">
        <h1>Sources</h1>
        <button className="button" onClick={() => goTo({ screen: 'sources', teach: '' })}>
          <GraduationCap /> Teach a keyword
        </button>
        <button className="button" onClick={() => act('choose', 'savedFiles')}>
          <FileArchive /> Saved page…
        </button>
        <button className="button" onClick={() => act('choose', 'savedFolder')}>
          <FolderOpen /> Folder of pages…
        </button>
        <IconButton icon={Settings} label="Settings of sources" onClick={() => setSetting(true)} />
      </header>
      <div className="sources">
        <SourceForm
          corpora={overview.corpora.filter(({ isCollected }) => isCollected)}
          onCollect={() => goTo({ screen: 'topics', awaitsRun: true })}
        />
        <WatchList goTo={goTo} />
      </div>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
      {place.teach !== undefined && <TeachDialog given={place.teach} goTo={goTo} />}
    </div>
  );
}
