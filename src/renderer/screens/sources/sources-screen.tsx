import './sources.css';
import { FileArchive, FolderOpen, GraduationCap, Settings } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../controls/icon-button.tsx';
import { MenuButton } from '../../controls/menu-button.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { CorpusList } from './corpus-list.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { SourceForm } from './source-form.tsx';
import { TeachDialog } from './teach-dialog.tsx';

export function SourcesScreen({ overview, place, goTo }: ScreenProps) {
  const [isSetting, setSetting] = useState(false);
  const { data: watches } = useAnswer('watches');
  const corpora = overview.corpora.filter(({ isCollected }) => isCollected);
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
        <MenuButton
          label="Watches"
          items={[
            {
              label: 'Import…',
              hint: 'A feed reader’s list, as an OPML file',
              run: () => act('choose', 'watches'),
            },
            ...(watches?.length
              ? [
                  {
                    label: 'Export…',
                    hint: 'For a colleague or a feed reader',
                    run: () => act('exportWatches'),
                  },
                ]
              : []),
          ]}
        />
        <IconButton icon={Settings} label="Settings of sources" onClick={() => setSetting(true)} />
      </header>
      <div className="sources">
        <SourceForm corpora={corpora} goTo={goTo} />
        {watches && <CorpusList corpora={corpora} watches={watches} goTo={goTo} />}
      </div>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
      {place.teach !== undefined && <TeachDialog given={place.teach} goTo={goTo} />}
    </div>
  );
}
