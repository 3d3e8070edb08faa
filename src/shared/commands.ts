// What the menu and the palette offer, declared once.

/** A key such as "mod+shift+o". Mod is Ctrl, or Cmd on macOS. */
export const COMMANDS = {
  addFolder: { label: 'Add Folder…', key: 'mod+o' },
  addFolderWithTable: { label: 'Add Folder with Catalogue Table…', key: 'mod+shift+o' },
  addCorpus: { label: 'Add Corpus…' },
  folders: { label: 'Folders…' },
  write: { label: 'Write Keywords to Files…', key: 'mod+s' },
  export: { label: 'Export for a Catalogue…', key: 'mod+e' },
  importVocabulary: { label: 'Import Vocabulary…' },
  openLibrary: { label: 'Open or Create Library…', key: 'mod+l' },
  backUp: { label: 'Back Up Library Now' },
  openSample: { label: 'Try the Sample' },
  useModel: { label: 'Use Model from Folder…' },
  settings: { label: 'Settings…', key: 'mod+,' },
  undo: { label: 'Undo', key: 'mod+z' },
  redo: { label: 'Redo', key: 'mod+shift+z' },
  palette: { label: 'Command Palette…', key: 'mod+k' },
  photos: { label: 'Photos', key: 'mod+1' },
  topics: { label: 'Topics', key: 'mod+2' },
  explore: { label: 'Explore', key: 'mod+3' },
  sources: { label: 'Sources', key: 'mod+4' },
  keywords: { label: 'Keywords', key: 'mod+5' },
  evaluate: { label: 'Evaluate', key: 'mod+6' },
  history: { label: 'History', key: 'mod+7' },
  queue: { label: 'Queue of Work' },
  reviewByKeyword: { label: 'Review by Keyword' },
  reviewDoubts: { label: 'Keywords That Look Wrong' },
  guides: { label: 'Guides', key: 'f1' },
  keys: { label: 'Keyboard Shortcuts', key: 'mod+/' },
  showLog: { label: 'Show Log' },
};

export type Command = keyof typeof COMMANDS;

export const keyOfCommand = (name: Command): string | undefined => (COMMANDS[name] as { key?: string }).key;
