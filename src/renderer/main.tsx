import '@fontsource-variable/inter/wght.css';
import './styles/theme.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ignoreStrayClicks } from './controls/stray-clicks.ts';
import { followLibrary, queryClient } from './engine/answers.ts';
import { App } from './shell/app.tsx';

followLibrary();
ignoreStrayClicks();
// The log takes the console's errors, which have a stack only in this form.
addEventListener('error', ({ error }) => error instanceof Error && console.error(error.stack));

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
