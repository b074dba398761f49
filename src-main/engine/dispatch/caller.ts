import { homedir } from 'node:os';
import path from 'node:path';
import type { Via } from '../../../src-core/assets/review';
import { StudioError } from '../../../src-core/errors';
import { type Focus, NO_FOCUS } from '../documents/focus';

/** What the person in the editor has set for everyone. It lasts as long as the editor is there. */
export interface Attention {
  /** The sprite that is on show. */
  front: string | null;
  /** Whether agents' changes are refused. */
  paused: boolean;
  /** Whether a window is open, in which a question would be seen. */
  isWatching: boolean;
}

export interface CubismSettings {
  port: number;
  timeoutMs: number;
}

/** Who is asking, and what they may do. It travels with every request and binds that connection alone. */
export interface Caller {
  name: string;
  /** How a person is deciding; null for agents, who never reach the `person` toolset. */
  via: Exclude<Via, 'import'> | null;
  readOnly: boolean;
  /** Null allows all. */
  toolsets: string[] | null;
  /** Whether toolsets were named, so that the client is listed all that it may call. */
  listsAll: boolean;
  /** Null for a client that does not last from one call to the next. */
  focus: Focus | null;
  /** Filled in by the host. */
  attention?: Attention;
  /** Null is the workspace, and for a person any folder. */
  allowedPaths: string[] | null;
  /** Folders from which pictures may only be read. */
  importPaths: string[];
  cubism: CubismSettings;
}

function setting(name: string): string | undefined {
  return (process.env[`AISPRITE_STUDIO_${name}`] || process.env[`ASEPRITE_${name}`])?.trim() || undefined;
}

/** MCP clients pass values on without a shell, so `~` arrives as it was typed. */
function absolute(folder: string): string {
  return folder.replace(/^~(?=$|[/\\])/, () => homedir());
}

function foldersIn(name: string): string[] | undefined {
  const folders = setting(name)?.split(path.delimiter).filter(Boolean).map(absolute);
  const relative = folders?.find((folder) => !path.isAbsolute(folder));
  if (relative)
    throw new StudioError(
      'invalid_arguments',
      `AISPRITE_STUDIO_${name} holds the relative path ${relative}.`,
      'Use absolute paths.',
    );
  return folders;
}

function isReadOnly(): boolean {
  const value = setting('READ_ONLY')?.toLowerCase() ?? 'off';
  if (['1', 'true', 'yes', 'on'].includes(value)) return true;
  if (['0', 'false', 'no', 'off'].includes(value)) return false;
  throw new StudioError('invalid_arguments', `AISPRITE_STUDIO_READ_ONLY is "${value}".`, 'Set it to 1 or 0.');
}

function wholeSetting(name: string, fallback: number, most: number): number {
  const given = process.env[name]?.trim();
  const value = given ? Number(given) : fallback;
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new StudioError(
    'invalid_arguments',
    `${name} is "${given}".`,
    `Set it to a whole number from 1 to ${most}.`,
  );
}

export function callerFromEnvironment(name: string, via: Caller['via'] = null): Caller {
  const toolsets = setting('TOOLSETS')
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return {
    name,
    via,
    readOnly: isReadOnly(),
    toolsets: via || !toolsets || toolsets.includes('all') ? null : toolsets,
    listsAll: toolsets !== undefined,
    focus: NO_FOCUS,
    allowedPaths: foldersIn('ALLOWED_PATHS') ?? null,
    importPaths: foldersIn('IMPORT_PATHS') ?? [],
    cubism: {
      port: wholeSetting('CUBISM_PORT', 22_033, 65_535),
      timeoutMs: wholeSetting('CUBISM_TIMEOUT_MS', 10_000, 600_000),
    },
  };
}

export function rootFromEnvironment(): string | undefined {
  const root =
    process.env.AISPRITE_STUDIO_ROOT || process.env.AIPLAYBOOK_ROOT || process.env.ASEPRITE_PROJECT_ROOT;
  return root ? path.resolve(absolute(root)) : undefined;
}
