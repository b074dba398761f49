// What the playground's page is given. It is a script, since a page opened from a disk may fetch nothing.
import { z } from 'zod';
import type { Atlas } from './targets/pixi';

export interface Exhibit {
  name: string;
  isDraft: boolean;
  pixelArt: boolean;
  /** Changes with its pictures, to get past caches. */
  version: string;
  pages: Atlas[];
}

export interface Exhibition {
  exhibits: Exhibit[];
  /** Null is the page's own. */
  embedOrigin: string | null;
}

export const EXHIBITION_FILE = 'assets.js';

/** As one string, since in an object literal the key `__proto__` would be no key. */
export function exhibitionScript(exhibition: Exhibition): string {
  return `window.aispriteExhibition = JSON.parse(${JSON.stringify(JSON.stringify(exhibition))});\n`;
}

/** In the form that browsers compare: lower case, without a path or a usual port. */
export const originSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^https?:\/\/([a-z\d.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/,
    'must be one exact origin, such as https://example.com',
  )
  .transform((address) => address.replace(/\/$/, '').replace(/^(http:.*):80$|^(https:.*):443$/, '$1$2'));
