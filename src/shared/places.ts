export type Screen = 'photos' | 'topics' | 'explore' | 'sources' | 'keywords' | 'evaluate' | 'history';

export type DialogName = 'write' | 'export' | 'folders' | 'settings' | 'palette' | 'guides' | 'keys';
