import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { hashOf } from '../src-main/engine/hash';
import { createWorkspace } from '../src-main/engine/workspace/create';

/** A throwaway home folder with a workspace in it, whose name has all that paths are known to trip over. */
export class Sandbox {
  readonly home = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'sprite-test-')));
  readonly root = path.join(this.home, "my game's 精灵");
  /** More of the environment, for programs that start later. */
  readonly settings: Record<string, string> = {};

  constructor({ samples = false } = {}) {
    createWorkspace(this.root, { samples });
  }

  /** For programs under test, so that they touch no real settings and inherit none. */
  get env(): Record<string, string> {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(AISPRITE_|ASEPRITE_|CUBISM_|XDG_|ELECTRON_RUN)/.test(name),
    );
    const home = { HOME: this.home, USERPROFILE: this.home, APPDATA: this.home };
    return { ...(Object.fromEntries(inherited) as Record<string, string>), ...home, ...this.settings };
  }

  path(relative: string): string {
    return path.resolve(this.root, relative);
  }

  exists(relative: string): boolean {
    return fs.existsSync(this.path(relative));
  }

  read(relative: string): Buffer {
    return fs.readFileSync(this.path(relative));
  }

  readJson<Data>(relative: string): Data {
    return JSON.parse(this.read(relative).toString()) as Data;
  }

  /** Gives the absolute path. */
  write(relative: string, content: Uint8Array | string): string {
    fs.mkdirSync(path.dirname(this.path(relative)), { recursive: true });
    fs.writeFileSync(this.path(relative), content);
    return this.path(relative);
  }

  /** Every file under a folder with its content, to show that nothing changed. */
  snapshot(relative = 'assets'): Record<string, string> {
    const names = fs.readdirSync(this.path(relative), { recursive: true, encoding: 'utf8' });
    const files = names.filter((name) => fs.lstatSync(this.path(path.join(relative, name))).isFile());
    return Object.fromEntries(files.map((name) => [name, hashOf(this.read(path.join(relative, name)))]));
  }

  remove(): void {
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
