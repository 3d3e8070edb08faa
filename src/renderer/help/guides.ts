// The manual, as it is in the docs folder, comes with the window.
const PAGES = import.meta.glob<string>('../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Those that the list offers. The others are reached by links. */
export const GUIDES = {
  'archivists.md': 'For archivists',
  'librarians.md': 'For librarians',
  'analysts.md': 'For analysts',
  'window.md#keys': 'Keys',
  'window.md': 'The window',
  'sources.md': 'Collecting from the web',
  'formats.md': 'Formats and limits',
  'keywords-in-files.md': 'Keywords in files',
  'library.md': 'The library',
  'setup.md': 'Set-up',
  'commands.md': 'Commands',
  'glossary.md': 'Glossary',
};

export const guideText = (file: string): string | undefined => PAGES[`../../../docs/${file}`];
