/** The parts of a library that change apart from each other. Taggings are the keywords that photos have. */
export type LibraryArea = 'photos' | 'taggings' | 'vocabulary' | 'vectors' | 'topics' | 'sources' | 'history';

/** Besides the library, an answer may change when a job ends, the preferences are saved or suggestions are worked out. */
export type Area = LibraryArea | 'jobs' | 'preferences' | 'queue';
