import { acceptCommand } from './accept.ts';
import { annotateCommand } from './annotate.ts';
import { collectCommands } from './collect.ts';
import { corpusCommand } from './corpus.ts';
import { settingsCommand } from './settings.ts';
import { watchCommand } from './watch.ts';
import { discoverCommand } from './discover.ts';
import { editCommand } from './edit.ts';
import { evaluateCommand } from './evaluate.ts';
import { vocabularyCommand } from './vocabulary.ts';
import { historyCommand } from './history.ts';
import { importCommand } from './import.ts';
import { modelCommand } from './model.ts';
import { photosCommand } from './photos.ts';
import { exportCommand } from './export.ts';
import { reviewCommand } from './review.ts';
import { rootsCommands } from './roots.ts';
import { writeCommand } from './write.ts';
import { safetyCommands } from './safety.ts';
import { tagCommand } from './tag.ts';
import { topicsCommand } from './topics.ts';
import { undoCommands } from './undo.ts';

export const COMMANDS = [
  importCommand,
  photosCommand,
  annotateCommand,
  reviewCommand,
  acceptCommand,
  tagCommand,
  editCommand,
  writeCommand,
  exportCommand,
  rootsCommands,
  collectCommands,
  watchCommand,
  corpusCommand,
  discoverCommand,
  topicsCommand,
  vocabularyCommand,
  evaluateCommand,
  historyCommand,
  undoCommands,
  safetyCommands,
  modelCommand,
  settingsCommand,
];
