// A finding that has been accepted, in an asset's QA or a sprite's workflow. It holds only while its frame has these pixels.
import type { Waiver } from './types';

/** The reason, or null if it has not been accepted. */
export function reasonWaived(
  waivers: Waiver[],
  { frame, check, pixelHash }: Omit<Waiver, 'reason'>,
): string | null {
  return (
    waivers.find((given) => given.frame === frame && given.check === check && given.pixelHash === pixelHash)
      ?.reason ?? null
  );
}
