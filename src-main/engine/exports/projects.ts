// Where a folder lies in a game's project.
import fs from 'node:fs';
import path from 'node:path';
import { StudioError } from '../../../src-core/errors';
import type { TargetId } from '../../../src-core/export/catalogue';

const GODOT_PROJECT = 'project.godot';
const GODOT_BY_CONFIG_VERSION: Record<string, TargetId | undefined> = {
  3: 'godot3',
  4: 'godot3',
  5: 'godot4',
};

/** The nearest folder upwards that holds the entry. */
function rootWith(entry: string, folder: string): string | null {
  if (fs.existsSync(path.join(folder, entry))) return folder;
  return path.dirname(folder) === folder ? null : rootWith(entry, path.dirname(folder));
}

function pathFrom(root: string, folder: string): string {
  const steps = path.relative(root, folder).split(path.sep).filter(Boolean);
  return steps.map((step) => `${step}/`).join('');
}

/** Undefined outside a project, and for one that does not say. */
export function godotTargetAt(folder: string): TargetId | undefined {
  const root = rootWith(GODOT_PROJECT, folder);
  const file = root && path.join(root, GODOT_PROJECT);
  if (!file || !fs.statSync(file).isFile()) return undefined;
  return GODOT_BY_CONFIG_VERSION[
    /^\s*config_version\s*=\s*(\d+)/m.exec(fs.readFileSync(file, 'utf8'))?.[1] ?? ''
  ];
}

/** The folder as the target's engine knows it. Empty outside a project, where Godot's paths are relative. */
export function placeOf(folder: string, target: TargetId): string {
  if (target === 'unity') {
    const root = rootWith('ProjectSettings', folder);
    return root ? pathFrom(root, folder) : '';
  }
  if (target !== 'godot3' && target !== 'godot4') return '';
  const fitting = godotTargetAt(folder) ?? target;
  if (fitting !== target) {
    const cause = `${folder} is in a project of another version of Godot, which could not load these files.`;
    throw new StudioError('invalid_arguments', cause, `Export for ${fitting}.`);
  }
  const root = rootWith(GODOT_PROJECT, folder);
  return root ? `res://${pathFrom(root, folder)}` : '';
}
