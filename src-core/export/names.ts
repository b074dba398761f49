const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
/** Two stems and an extension then fit the 255 bytes that a file name may have. */
const MOST = { ascii: 100, other: 28 };

/** Usable in a file name on every system, and in an address or an engine's path without escapes. */
export function fileStemOf(text: string): string {
  const plain = text
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_')
    .replace(/^\.+/, '');
  const most = /^[\w.-]*$/.test(plain) ? MOST.ascii : MOST.other;
  return Array.from(plain.replace(WINDOWS_DEVICE, '$1_')).slice(0, most).join('') || 'sprite';
}

export function draftStemOf(stem: string): string {
  return `${stem}_draft`;
}
