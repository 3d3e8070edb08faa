import { ImageUp, Layers, ListFilter, X } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { fileName } from '../../../shared/file-name.ts';
import { leafOf } from '../../../shared/keyword-path.ts';
import {
  PHOTO_ORDERS,
  PHOTO_STATES,
  type PhotoFilter,
  type PictureToMatch,
} from '../../../shared/photo-filter.ts';
import { Choice } from '../../controls/choice.tsx';
import { IconButton } from '../../controls/icon-button.tsx';
import { KeywordField } from '../../controls/keyword-field.tsx';
import { SearchField } from '../../controls/search-field.tsx';
import { leaveOn, useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { ask, matchDropped, showProblem } from '../../engine/requests.ts';

interface Props {
  filter: PhotoFilter;
  onChange: (changes: PhotoFilter) => void;
}

const MOST_FOLDERS = 5000;

function MoreFilters({ filter, onChange }: Props) {
  const { data: folders = [] } = useAnswer('photoFolders');
  const labelOf = (folder: string) => folder.split(/[\\/]/).slice(-3).join(' › ');
  const date = (name: 'from' | 'to', label: string) => (
    <input
      className="date"
      aria-label={label}
      placeholder={label}
      title="A year, or a day such as 1920-05-17"
      defaultValue={filter[name]}
      onChange={({ target: { value } }) => onChange({ [name]: /\d{4}/.test(value) ? value : undefined })}
      onKeyDown={(event) => leaveOn(event, 'Enter', 'Escape')}
    />
  );
  return (
    <>
      <KeywordField label="With the keyword" onChoose={([keyword]) => onChange({ keyword })} />
      <Choice
        label="In the folder"
        options={{
          '': 'Any folder',
          ...Object.fromEntries(folders.slice(0, MOST_FOLDERS).map(({ path }) => [path, labelOf(path)])),
        }}
        value={(filter.folder ?? '') as ''}
        onChoose={(folder) => onChange({ folder: folder || undefined })}
      />
      {date('from', 'From year')}
      {date('to', 'To year')}
    </>
  );
}

export function FilterBar({
  filter,
  hasWordModel,
  onChange,
  children,
}: Props & { hasWordModel: boolean; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const toggleStacks = () => onChange({ isStacked: !filter.isStacked || undefined });
  useKeys({ g: toggleStacks, f: () => setOpen(!isOpen) });

  const matchPicture = (asking: Promise<PictureToMatch | undefined>) =>
    void asking.then((picture) => picture && onChange({ like: picture }), showProblem);
  function onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    // The window's own handler imports only what nobody has taken.
    event.preventDefault();
    if (file) matchPicture(matchDropped(file));
  }

  const { keyword, like, folder, from, to } = filter;
  const chips = {
    among: filter.among && 'Selected in Explore',
    keyword: keyword && leafOf(keyword),
    like: like && (typeof like === 'number' ? 'Like one photo' : `Like ${like.name}`),
    ...(!isOpen && {
      folder: folder && fileName(folder),
      from: from && `From ${from}`,
      to: to && `To ${to}`,
    }),
  };
  return (
    <search className="filter-bar" onDrop={onDrop}>
      <div>
        <SearchField
          label="Search"
          hint="Type words, or drop a picture here"
          placeholder={hasWordModel ? 'Search, or describe a photo' : undefined}
          value={filter.text ?? ''}
          onChange={(text) => onChange({ text: text || undefined })}
        />
        <IconButton
          icon={ImageUp}
          label="Search by a picture…"
          onClick={() => matchPicture(ask('choosePictureToMatch'))}
        />
        <IconButton
          icon={ListFilter}
          label="Keyword, folder and date (F)"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
        <Choice
          label="Show"
          options={{ '': 'All photos', ...PHOTO_STATES }}
          value={filter.state ?? ''}
          onChoose={(state) => onChange({ state: state || undefined })}
        />
        <Choice
          label="Order"
          options={PHOTO_ORDERS}
          value={filter.order ?? 'import'}
          onChoose={(order) => onChange({ order: order === 'import' ? undefined : order })}
        />
        <IconButton
          icon={Layers}
          label="Stack bursts and duplicates (G)"
          aria-pressed={Boolean(filter.isStacked)}
          onClick={toggleStacks}
        />
      </div>
      <div>
        {isOpen && <MoreFilters filter={filter} onChange={onChange} />}
        {Object.values(chips).some(Boolean) && (
          <ul className="chips" aria-label="Filters">
            {Object.entries(chips).map(
              ([name, label]) =>
                label && (
                  <li key={name}>
                    <span className="one-line">{label}</span>
                    <IconButton
                      icon={X}
                      label={`Clear “${label}”`}
                      onClick={() => onChange({ [name]: undefined })}
                    />
                  </li>
                ),
            )}
          </ul>
        )}
      </div>
      {children}
    </search>
  );
}
