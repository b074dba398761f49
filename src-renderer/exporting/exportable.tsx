import type { Destination } from '../../src-core/export/options';
import type { Preview } from '../../src-main/commands/editor-protocol';
import type { ArgsOf } from '../../src-main/commands/index';
import type { OpenSprite } from '../documents/tabs';
import { call, callAt, focusOn, type RequestOptions } from '../host/transport';
import { showDialog } from '../state/studio';

export type ExportRequest = Omit<ArgsOf<'aisprite_studio_export'>, 'asset'>;

/** An asset or a sprite, as the dialog needs it. */
export interface Exportable {
  name: string;
  animations: string[];
  remembered: Destination[];
  /** Whether it needs approval, and can be a draft. */
  isGated: boolean;
  /** When an automatic export happens. Null where none can. */
  occasion: string | null;
  preview(request: ExportRequest, options: RequestOptions): Promise<Preview>;
  send(request: ExportRequest, options: RequestOptions): Promise<{ folder: string; fileCount: number }>;
}

async function showExportDialog(subject: Exportable): Promise<void> {
  const { ExportDialog } = await import('./ExportDialog');
  showDialog(<ExportDialog subject={subject} />);
}

export async function exportAsset(asset: string): Promise<void> {
  const { reel, exports } = await call('view_game', { asset });
  await showExportDialog({
    name: asset,
    animations: reel.clips.map(({ name }) => name),
    remembered: exports,
    isGated: true,
    occasion: 'approval or save',
    preview: (request, options) => call('preview_asset_export', { asset, ...request }, options),
    send: (request, options) => call('aisprite_studio_export', { asset, ...request }, options),
  });
}

/** An asset's tab without unsaved work is the asset. */
export async function exportSprite(sprite: OpenSprite): Promise<void> {
  if (sprite.asset && sprite.unsavedBy.length === 0) return exportAsset(sprite.asset);
  const focus = focusOn(sprite.id);
  const { name, animations, exports } = (await callAt(focus, 'view_sprite_exports', {})).result;
  await showExportDialog({
    name,
    animations,
    remembered: exports,
    isGated: false,
    occasion: sprite.file ? 'save' : null,
    preview: async (request, options) =>
      (await callAt(focus, 'preview_sprite_export', request, options)).result,
    send: async (request, options) => (await callAt(focus, 'export_sprite', request, options)).result,
  });
}
