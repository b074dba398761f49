import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { HostInfo, MenuAction } from '../commands/editor-protocol';

export interface MenuHandlers {
  act: (action: MenuAction) => void;
  open: (root: string) => void;
}

export function installMenu({ workspace, recent }: HostInfo, { act, open }: MenuHandlers): void {
  const isMac = process.platform === 'darwin';
  const item = (label: string, action: MenuAction, accelerator?: string): MenuItemConstructorOptions => ({
    id: action,
    label,
    accelerator,
    enabled:
      workspace !== null ||
      action.endsWith('-workspace') ||
      action === 'open-file' ||
      action === 'new-sprite',
    click: () => act(action),
  });
  const separator = { type: 'separator' } as const;
  // A single & in a label marks its access key.
  const recentItems = recent.map((root) => ({ label: root.replaceAll('&', '&&'), click: () => open(root) }));

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('New Asset…', 'new-asset', 'CmdOrCtrl+N'),
        item('New Sprite…', 'new-sprite', 'CmdOrCtrl+Alt+N'),
        item('Open…', 'open-file', 'CmdOrCtrl+O'),
        separator,
        item('Save', 'save', 'CmdOrCtrl+S'),
        item('Save As…', 'save-as', 'CmdOrCtrl+Shift+S'),
        item('Export…', 'export', 'CmdOrCtrl+E'),
        separator,
        item('New Workspace…', 'new-workspace', 'CmdOrCtrl+Shift+N'),
        item('Open Workspace…', 'open-workspace', 'CmdOrCtrl+Shift+O'),
        { id: 'recent', label: 'Recent Workspaces', enabled: recentItems.length > 0, submenu: recentItems },
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        { ...item('Undo', 'undo', 'CmdOrCtrl+Z'), enabled: true },
        { ...item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'), enabled: true },
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&Asset',
      submenu: [
        item('Copy Task', 'copy-task', 'CmdOrCtrl+Shift+C'),
        item('Import Picture…', 'import-picture', 'CmdOrCtrl+I'),
        separator,
        item('Pack', 'pack', 'CmdOrCtrl+Shift+E'),
      ],
    },
    {
      label: '&View',
      submenu: [
        item('Command Palette…', 'commands', 'CmdOrCtrl+K'),
        item('AI Agent Handoff', 'handoff', 'CmdOrCtrl+Shift+A'),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'help', submenu: [item('Keyboard Shortcuts', 'shortcuts'), { role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
