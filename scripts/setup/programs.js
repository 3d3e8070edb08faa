import { findOnPath, installFromDebian } from './shell.js';

export function ensurePrograms() {
  if (['digikam', 'darktable', 'Xvfb', 'xdotool'].every(findOnPath)) return;
  installFromDebian('digiKam and darktable', [
    'digikam',
    'libqt5sql5-sqlite',
    'darktable',
    'xvfb',
    'xdotool',
  ]);
}
