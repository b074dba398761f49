// The Editor remembers what the user has allowed by this token, so only this user may read it.
import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';

const FILE = path.join(envPaths('aisprite-studio', { suffix: '' }).config, 'cubism-token');

export function storedToken(): string {
  return fs.existsSync(FILE) ? fs.readFileSync(FILE, 'utf8').trim() : '';
}

export function storeToken(token: string): void {
  if (token === storedToken()) return;
  fs.mkdirSync(path.dirname(FILE), { recursive: true });
  writeFileAtomic.sync(FILE, token, { mode: 0o600 });
}
