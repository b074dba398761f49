import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Command as Verb } from 'commander';
import { StudioError } from '../../src-core/errors';
import type { ResultOf } from '../commands';
import { repeatedLines } from './export';
import { plain, print, usageError } from './output';
import { withSession } from './session';
import { inspectionLines } from './status';

interface ApproveOptions {
  yes?: boolean;
  reference?: boolean;
  animation?: string[];
  reject?: string;
  waive?: string[];
  reason?: string;
}

type Inspection = ResultOf<'inspect_asset'>;

export async function confirm(lines: string[], question: string): Promise<void> {
  console.error(plain(lines.join('\n')));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new StudioError('cancelled', 'Not confirmed.', 'Nothing was recorded.');
}

/** How the person decides. Without a terminal there is none to ask. */
export function personAt(isScripted = false): 'script' | 'terminal' {
  if (isScripted) return 'script';
  if (process.stdin.isTTY) return 'terminal';
  // An agent with a shell reads this, so it does not mention the way that people's own scripts have.
  throw new StudioError(
    'approval_required',
    'Approval needs a person at a terminal.',
    'A person has to review the frames in AI Sprite Studio.',
  );
}

function chosenParts(asset: string, all: Inspection, options: ApproveOptions): Inspection {
  const names = options.animation ?? [];
  if (!options.reference && names.length === 0) return all;
  const unknown = names.find((name) => all.animations.every((animation) => animation.name !== name));
  if (unknown)
    throw new StudioError(
      'not_found',
      `${asset} has no animation ${unknown}.`,
      'See `aisprite-studio status ASSET`.',
    );
  if (options.reference && !all.reference)
    throw new StudioError('no_reference', `${asset} has no reference picture.`, 'Submit one first.');
  return {
    ...all,
    reference: options.reference ? all.reference : null,
    animations: all.animations.filter(({ name }) => names.includes(name)),
  };
}

export async function approve(asset: string, options: ApproveOptions, verb: Verb): Promise<void> {
  if (Boolean(options.waive) !== Boolean(options.reason))
    throw usageError('--waive and --reason go together.');
  await withSession(verb, { via: personAt(options.yes) }, async ({ call, root }) => {
    const all = await call('inspect_asset', { asset });
    const { reference, animations } = chosenParts(asset, all, options);
    const incomplete = animations.filter(({ pixels }) => pixels.includes(null)).map(({ name }) => name);
    if (incomplete.length > 0) {
      throw new StudioError(
        'frames_missing',
        `Frames are missing in ${incomplete.join(', ')}.`,
        'Draw them, or narrow with --reference or --animation.',
      );
    }
    const toWaive = animations.flatMap(({ findings, pixels, name }) =>
      findings
        .filter(({ check, waivable }) => waivable && options.waive?.includes(check))
        .map(({ frame, check }) => ({
          frame,
          check,
          pixelHash: pixels[Number(frame.slice(name.length + 1))]!,
        })),
    );
    if (options.waive && toWaive.length === 0)
      throw new StudioError(
        'not_found',
        `No finding of ${options.waive.join(', ')} can be waived.`,
        'See `aisprite-studio qa ASSET`.',
      );

    const subjects = [...(reference ? ['the reference'] : []), ...animations.map(({ name }) => name)].join(
      ', ',
    );
    const rejecting = options.reject !== undefined;
    const waiving = toWaive.length > 0 ? `, waiving ${toWaive.length} of the QA findings` : '';
    if (!options.yes) {
      const lines = [...inspectionLines(all), `The pictures are in ${path.join(root, 'assets', asset)}`];
      await confirm(lines, `${rejecting ? 'Reject' : 'Approve'} ${subjects}${waiving}?`);
    }
    if (toWaive.length > 0) await call('waive', { asset, findings: toWaive, reason: options.reason });
    const seen = animations.map(({ name, pixels }) => ({ name, pixels }));
    const result = await call('review', {
      asset,
      reference: reference?.pixels,
      animations: seen,
      rejection: options.reject,
    });
    print(verb, { ...result, waived: toWaive.length }, [
      `${rejecting ? 'Rejected' : 'Approved'} ${subjects}${waiving}.`,
      ...repeatedLines(result.exported),
    ]);
  });
}
