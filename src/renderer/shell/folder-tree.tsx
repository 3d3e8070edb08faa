import { ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { fileName } from '../../shared/file-name.ts';
import type { PhotoFolder } from '../../shared/queue.ts';
import { useAnswer } from '../engine/answers.ts';

const INDENT = 12;

/** The folders that have photos in or under them, by the folder that they are in. */
export function useSubfolders(): Map<string, PhotoFolder[]> {
  const { data: folders } = useAnswer('photoFolders');
  return useMemo(
    () => Map.groupBy(folders ?? [], ({ path }) => path.replace(/[\\/][^\\/]*$/, '')),
    [folders],
  );
}

interface Props {
  path: string;
  subfolders: Map<string, PhotoFolder[]>;
  /** The folder that is shown. The way to it is unfolded. */
  current?: string;
  onChoose: (folder: string) => void;
  depth?: number;
  /** Its own row. */
  children: ReactNode;
}

/** A row of the sidebar that unfolds into the folders under it. */
export function FolderTree({ path, depth = 0, children, ...tree }: Props) {
  const { subfolders, current, onChoose } = tree;
  const [isOpen, setOpen] = useState<boolean>();
  const under = subfolders.get(path) ?? [];
  const isUnfolded = isOpen ?? ['/', '\\'].some((separator) => current?.startsWith(path + separator));
  return (
    <>
      <div className="folder-row" style={{ paddingLeft: depth * INDENT }}>
        {under.length > 0 && (
          <button
            className="unfold"
            aria-label={`Folders in ${fileName(path)}`}
            aria-expanded={isUnfolded}
            onClick={() => setOpen(!isUnfolded)}
          >
            <ChevronRight />
          </button>
        )}
        {children}
      </div>
      {isUnfolded &&
        under.map((folder) => (
          <FolderTree key={folder.path} {...tree} path={folder.path} depth={depth + 1}>
            <button
              className="subfolder"
              title={folder.path}
              aria-current={current === folder.path && 'page'}
              onClick={() => onChoose(folder.path)}
            >
              <span className="one-line">{fileName(folder.path)}</span>
              <span className="count">{folder.photoCount.toLocaleString('en')}</span>
            </button>
          </FolderTree>
        ))}
    </>
  );
}
