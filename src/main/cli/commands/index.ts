import { annotateCommand } from './annotate.ts';
import { discoverCommand } from './discover.ts';
import { evaluateCommand } from './evaluate.ts';
import { vocabularyCommand } from './vocabulary.ts';
import { historyCommand } from './history.ts';
import { importCommand } from './import.ts';
import { modelCommand } from './model.ts';
import { photosCommand } from './photos.ts';
import { tagCommand } from './tag.ts';
import { topicsCommand } from './topics.ts';
import { undoCommand } from './undo.ts';

export const COMMANDS = [
  importCommand,
  photosCommand,
  annotateCommand,
  tagCommand,
  discoverCommand,
  topicsCommand,
  vocabularyCommand,
  evaluateCommand,
  historyCommand,
  undoCommand,
  modelCommand,
];
