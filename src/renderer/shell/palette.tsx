import { useQuery } from '@tanstack/react-query';
import { Command as Menu } from 'cmdk';
import { useState } from 'react';
import { COMMANDS, keyOfCommand, type Command } from '../../shared/commands.ts';
import { fileName } from '../../shared/file-name.ts';
import { Dialog } from '../controls/dialog.tsx';
import { keyLabel, keywordLabel } from '../controls/format.ts';
import { answerQuery, useAnswer } from '../engine/answers.ts';
import { act } from '../engine/requests.ts';
import type { GoTo } from './place.ts';
import { runCommand } from './run-command.ts';

/** Every command, corpus, keyword and recent library, by typing. */
export function Palette({ onClose, goTo }: { onClose: () => void; goTo: GoTo }) {
  const [typed, setTyped] = useState('');
  const { data: overview } = useAnswer('overview');
  const { data: library } = useAnswer('library');
  const { data: keywords = [] } = useQuery({
    ...answerQuery('completeKeyword', { typed }),
    enabled: typed.trim() !== '',
  });
  const words = typed.toLowerCase().split(' ');
  const matching = <Item extends { label: string }>(items: Item[]) =>
    items.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const groups: Record<string, { label: string; hint?: string; run: () => void }[]> = {
    Commands: matching(
      (Object.keys(COMMANDS) as Command[])
        .filter((name) => name !== 'palette')
        .map((name) => ({
          label: COMMANDS[name].label,
          hint: keyLabel(keyOfCommand(name)),
          run: () => runCommand(name, goTo),
        })),
    ),
    Corpora: matching(
      overview?.corpora.map(({ id, name }) => ({
        label: name,
        run: () => goTo({ screen: 'photos', corpusId: id }),
      })) ?? [],
    ),
    'Photos with': keywords.map(({ path }) => ({
      label: keywordLabel(path),
      run: () => goTo({ screen: 'photos', keyword: path }),
    })),
    'Recent libraries': matching(
      library?.recent.map((folder, index) => ({
        label: fileName(folder),
        hint: folder,
        run: () => act('openLibrary', index),
      })) ?? [],
    ),
  };
  return (
    <Dialog title="Command palette" onClose={onClose}>
      <Menu className="palette" label="Command" shouldFilter={false} loop>
        <Menu.Input
          value={typed}
          onValueChange={setTyped}
          placeholder="A command, a corpus or a keyword"
          maxLength={200}
        />
        <Menu.List>
          <Menu.Empty>Nothing matches.</Menu.Empty>
          {Object.entries(groups).map(
            ([heading, items]) =>
              items.length > 0 && (
                <Menu.Group key={heading} heading={heading}>
                  {items.map(({ label, hint, run }) => (
                    <Menu.Item
                      key={label + hint}
                      value={heading + label + hint}
                      onSelect={() => {
                        onClose();
                        run();
                      }}
                    >
                      <span className="one-line">{label}</span> <small className="one-line">{hint}</small>
                    </Menu.Item>
                  ))}
                </Menu.Group>
              ),
          )}
        </Menu.List>
      </Menu>
    </Dialog>
  );
}
