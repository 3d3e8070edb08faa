import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { REQUESTS, type Bridge, type WindowEvent } from '../../shared/contract/contract.ts';

const requests = Object.keys(REQUESTS).map((name) => [
  name,
  (payload: unknown) => ipcRenderer.invoke(name, payload),
]);

const bridge: Bridge = {
  requests: Object.fromEntries(requests) as Bridge['requests'],
  // Only a file that was really dropped has a path, so the page cannot name one of its own.
  importDropped: (files) =>
    ipcRenderer.invoke(
      'importDropped',
      files.map((file) => webUtils.getPathForFile(file)),
    ),
  matchDropped: (file) => ipcRenderer.invoke('matchDropped', webUtils.getPathForFile(file)),
  listen(listener) {
    const relay = (_event: unknown, event: WindowEvent) => listener(event);
    ipcRenderer.on('event', relay);
    return () => void ipcRenderer.off('event', relay);
  },
};

contextBridge.exposeInMainWorld('tagwright', bridge);
