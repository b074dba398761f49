import module from 'node:module';
import path from 'node:path';
import { app, Menu, nativeTheme, protocol } from 'electron';
import type { EditorRequest } from '../commands/editor-protocol';
import { serveSite } from '../editor-host/site';
import { EDITOR_CHANNEL } from './channel';
import type { Studio } from './studio';
import { createWindow, EDITOR_URL, registerScheme, SCHEME } from './window';

/** Electron's Node has it, and the oldest Node that the rest must run on, whose types these are, does not. */
const { enableCompileCache } = module as unknown as { enableCompileCache: (folder: string) => void };

/** How macOS passes files on, the first of them before the app is ready. */
const earlyFiles: string[] = [];
let openFile = (file: string): unknown => earlyFiles.push(file);

function start(): void {
  nativeTheme.themeSource = 'dark';
  const window = createWindow();
  let starting: Promise<Studio> | undefined;
  // The engine loads when the page first speaks. Any sooner, it would hold up the page's own loading.
  const studio = (): Promise<Studio> =>
    (starting ??= import('./studio').then(({ startStudio }) => startStudio(window)));
  // Its successor, `protocol.handle`, first loads Node's whole fetch library: a tenth of the app's start.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const { pathname, searchParams } = new URL(url);
    void serveSite(async () => (await studio()).host, pathname.slice(1), searchParams).then(
      ({ status, headers, body }) => respond({ statusCode: status, headers, data: body }),
    );
  });
  window.webContents.ipc.on(EDITOR_CHANNEL, async ({ senderFrame }, request: EditorRequest) => {
    if (senderFrame?.url === EDITOR_URL) await (await studio()).receive(request);
  });
  void window.loadURL(EDITOR_URL);
  openFile = async (file) => (await studio()).host.openFiles([file]);
  earlyFiles.forEach(openFile);
}

enableCompileCache(path.join(app.getPath('userData'), 'compile-cache'));
registerScheme();
Menu.setApplicationMenu(null);
app.on('open-file', (event, file) => {
  event.preventDefault();
  openFile(file);
});
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
