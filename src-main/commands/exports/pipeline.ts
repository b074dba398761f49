import path from 'node:path';
import { fileStemOf } from '../../../src-core/export/names';
import type { About } from '../../engine/documents/about';
import type * as SpriteExport from '../../engine/exports/sprite-source';

/** Every process declares the tools, and few of them ever export. */
export function pipeline(): Promise<typeof SpriteExport> {
  return import('../../engine/exports/sprite-source');
}

export function nameOf({ name, source }: About): string {
  return fileStemOf(source?.kind === 'file' ? path.parse(source.path).name : name);
}
