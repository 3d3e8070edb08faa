import './keywords.css';
import { SearchX, Tags } from 'lucide-react';
import { useMemo, useState } from 'react';
import { plural } from '../../../shared/plural.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { MenuButton } from '../../controls/menu-button.tsx';
import { SearchField } from '../../controls/search-field.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act, decide } from '../../engine/requests.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { KeywordInspector } from './keyword-inspector.tsx';
import { KeywordTree } from './keyword-tree.tsx';
import { NewTerms } from './new-terms.tsx';
import { SeveralInspector } from './several-inspector.tsx';
import { StarterButton } from './starter-button.tsx';

const EXCHANGES = [
  {
    label: 'Add the starter vocabulary',
    hint: 'About 1,500 general terms, model-written',
    run: () => decide('addStarterVocabulary'),
  },
  {
    label: 'Import a vocabulary…',
    hint: 'A Lightroom keyword list, or SKOS',
    run: () => act('choose', 'vocabulary'),
  },
  {
    label: 'Import sensitive terms…',
    hint: 'A term a line, never to be suggested',
    run: () => act('choose', 'sensitiveTerms'),
  },
  {
    label: 'Export for Lightroom…',
    hint: 'A keyword list with synonyms',
    run: () => act('exportVocabulary', 'txt'),
  },
  {
    label: 'Export as SKOS…',
    hint: 'Turtle, with languages, notes and URIs',
    run: () => act('exportVocabulary', 'ttl'),
  },
];

export function KeywordsScreen({ overview: { isVocabularyClosed }, place, goTo }: ScreenProps) {
  const { data: all, error } = useAnswer('vocabulary');
  const [filter, setFilter] = useState('');
  // A new term is asked for by its path, since its id is not known yet.
  const [selection, setSelection] = useState<{ id?: number; others?: number[]; path?: string }>({});
  const proposedCount = all?.filter(({ isProposed }) => isProposed).length ?? 0;
  const showsProposed = Boolean(place.showsProposed) && proposedCount > 0;
  const [showsSpare, setShowsSpare] = useState(false);
  const spareCount = all?.filter(({ isSpare, isHeading }) => isSpare && !isHeading).length ?? 0;
  const wanted = filter.trim().toLowerCase();
  const matching = useMemo(
    () =>
      all?.filter(
        ({ name, synonyms, isSpare, isProposed }) =>
          (isProposed || !showsProposed) &&
          (!isSpare || showsSpare || wanted !== '') &&
          [name, ...synonyms].some((text) => text.toLowerCase().includes(wanted)),
      ) ?? [],
    [all, wanted, showsSpare, showsProposed],
  );
  const selected =
    matching.find(({ id, path }) => id === selection.id || path === selection.path) ?? matching[0];
  const others = new Set(selection.others);
  const chosen = matching.filter((one) => one === selected || others.has(one.id));
  return (
    <div className="screen keywords-screen">
      <header className="toolbar">
        <h1>Keywords</h1>
        <span className="muted">{all && plural(matching.length, 'keyword')}</span>
        <label title="A word that you type or that a topic brings is then only proposed, unless it matches a term">
          <input
            type="checkbox"
            checked={isVocabularyClosed}
            onChange={() => decide('closeVocabulary', !isVocabularyClosed)}
          />{' '}
          Closed vocabulary
        </label>
        <SearchField label="Find a keyword" value={filter} onChange={setFilter} />
        <NewTerms
          selected={selected}
          onAdded={(path) => {
            setFilter('');
            setSelection({ path });
            goTo({ screen: 'keywords' });
          }}
        />
        <MenuButton label="Import and export" items={EXCHANGES} />
      </header>
      {selected && (
        <KeywordTree
          keywords={matching}
          isFlat={wanted !== '' || showsProposed}
          selected={selected}
          chosen={chosen}
          onSelect={(id, ids) => setSelection({ id, others: ids })}
        />
      )}
      {chosen.length > 1 && <SeveralInspector keywords={chosen} />}
      {selected && chosen.length === 1 && (
        <KeywordInspector
          keyword={selected}
          parent={all?.find(({ id }) => id === selected.parentId)}
          goTo={goTo}
        />
      )}
      {!selected && (all ?? error) && (
        <EmptyState icon={wanted ? SearchX : Tags} title={wanted ? 'No keyword matches' : 'No keywords yet'}>
          <p>
            {error?.message ??
              (spareCount > 0 && !wanted
                ? 'The starter terms are suggested on your photos. Each appears here once a photo has it.'
                : 'Add photos that have keywords, import a vocabulary, approve a topic, or type a keyword on a photo.')}
          </p>
          {all?.length === 0 && (
            <div className="actions">
              <StarterButton />
            </div>
          )}
        </EmptyState>
      )}
      {spareCount + proposedCount > 0 && (
        <footer className="keyword-filters">
          {proposedCount > 0 && (
            <label title="They are not written or exported until you accept them">
              <input
                type="checkbox"
                checked={showsProposed}
                onChange={() => goTo({ screen: 'keywords', showsProposed: !showsProposed })}
              />{' '}
              Only proposed terms ({proposedCount.toLocaleString('en')})
            </label>
          )}
          {spareCount > 0 && (
            <label title="They are suggested, but not exported until a photo has them">
              <input type="checkbox" checked={showsSpare} onChange={() => setShowsSpare(!showsSpare)} />{' '}
              Unused starter terms ({spareCount.toLocaleString('en')})
            </label>
          )}
        </footer>
      )}
    </div>
  );
}
