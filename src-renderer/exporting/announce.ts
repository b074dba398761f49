import { TARGETS } from '../../src-core/export/catalogue';
import type { Repeated } from '../../src-main/commands/editor-protocol';
import { notify } from '../state/notices';

/** Says what a save or an approval has exported by itself. */
export function announceExports(exported: Repeated[] = []): void {
  for (const { target, folder = 'its output folder', written, cause } of exported) {
    const { label } = TARGETS[target];
    if (written) notify({ tone: 'good', text: `Exported for ${label} to ${folder}.` });
    else
      notify({ tone: 'warning', text: `The automatic export for ${label} was not written.`, detail: cause });
  }
}
