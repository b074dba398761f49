import { createRoot } from 'react-dom/client';
import { bridgeEditor } from './bridge/editor';
import { followDocuments } from './documents/disk';
import { App } from './shell/App';
import { applyTheme } from './state/preferences';
import { useStudio } from './state/studio';
import { connectToHost } from './state/sync';
import './ui/theme.css';

connectToHost();
followDocuments();
const stopWaiting = useStudio.subscribe(({ host }) => {
  if (!host) return;
  stopWaiting();
  if (host.embedOrigin) bridgeEditor(host.embedOrigin);
});
applyTheme();
createRoot(document.getElementById('root')!).render(<App />);
