import fs from 'node:fs';
import path from 'node:path';
import { StudioError } from '../../../src-core/errors';
import type { Caller } from '../dispatch/caller';

/** Follows every link in the part of the path that exists. */
function realLocation(target: string): string {
  if (fs.existsSync(target)) return fs.realpathSync.native(target);
  const parent = path.dirname(target);
  return parent === target ? target : path.join(realLocation(parent), path.basename(target));
}

function contains(folder: string, target: string): boolean {
  const relative = path.relative(folder, target);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Keeps a connection's paths in its folders. Whether a file outside them exists is not given away. */
export class PathGuard {
  constructor(
    private readonly root: string,
    private readonly caller: Pick<Caller, 'allowedPaths' | 'importPaths' | 'via'>,
  ) {}

  /** A relative path starts at the workspace. */
  real(given: string): string {
    return realLocation(path.resolve(this.root, given));
  }

  /** As results give it: from the workspace where it lies inside. */
  shown(file: string): string {
    return contains(this.root, file) ? path.relative(this.root, file).replaceAll(path.sep, '/') || '.' : file;
  }

  /** For a real path. */
  mayRead(file: string): boolean {
    return (
      this.mayWrite(file) || this.caller.importPaths.some((folder) => contains(realLocation(folder), file))
    );
  }

  /** The real path of an existing picture or folder of pictures, which may also be in an import folder. */
  picture(given: string): string {
    const file = this.real(given);
    if (!this.mayRead(file)) {
      const folders = [...this.allowed, ...this.caller.importPaths];
      throw new StudioError(
        'path_not_allowed',
        `${given} is outside the folders that this connection may read.`,
        `Save the picture under ${folders.join(' or ')}, or ask the user to add its folder to AISPRITE_STUDIO_IMPORT_PATHS.`,
      );
    }
    if (fs.existsSync(file)) return file;
    throw new StudioError(
      'not_found',
      `There is no file ${given}.`,
      `A relative path starts at the workspace, ${this.root}.`,
    );
  }

  /** The real path of a file that need not exist yet. */
  file(given: string): string {
    const file = this.real(given);
    if (this.mayWrite(file)) return file;
    throw new StudioError(
      'path_not_allowed',
      `${given} is outside the folders that this connection may use.`,
      `Use a path under ${this.allowed.join(' or ')}, or ask the user to add its folder to AISPRITE_STUDIO_ALLOWED_PATHS.`,
    );
  }

  private get allowed(): string[] {
    return this.caller.allowedPaths?.map(realLocation) ?? [this.root];
  }

  private mayWrite(file: string): boolean {
    if (this.caller.via && !this.caller.allowedPaths) return true;
    return this.allowed.some((folder) => contains(folder, file));
  }
}
