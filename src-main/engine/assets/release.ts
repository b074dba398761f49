// The one way by which an asset's frames reach a game: through the gate, or as a draft.
import pMap from 'p-map';
import type { Tuning } from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { reelOfAsset } from '../../../src-core/export/from-asset';
import type { Order, Product } from '../../../src-core/export/produce';
import { narrowed } from '../../../src-core/export/reel';
import { graphIn } from '../../../src-core/graph/model';
import { errorsOf } from '../../../src-core/graph/problems';
import type { Source } from '../exports/shipping';
import { type Asset, frameFile } from './asset';
import { FILES_AT_ONCE, inspect, type InspectedAnimation } from './inspection';

const ERRORS_SHOWN = 3;

function passGate(animations: InspectedAnimation[]): void {
  const those = (test: (animation: InspectedAnimation) => boolean): string[] =>
    animations.filter(test).map(({ name }) => name);
  const incomplete = those(({ facts }) => facts.some(({ state }) => state === 'missing'));
  if (incomplete.length > 0) {
    throw new StudioError(
      'frames_missing',
      `Frames are missing in ${incomplete.join(', ')}.`,
      'Draw them, or remove those animations.',
      { animations: incomplete },
    );
  }
  const failing = those(({ verdict }) => !verdict.passed);
  if (failing.length > 0) {
    const hint = 'Run QA and redraw what it names. A person can waive a finding in the app.';
    throw new StudioError('qa_failed', `QA fails in ${failing.join(', ')}.`, hint, { animations: failing });
  }
  const unapproved = those(({ review }) => review.status !== 'approved');
  if (unapproved.length > 0) {
    const cause = `No person has approved the present frames of ${unapproved.join(', ')}.`;
    throw new StudioError('approval_required', cause, 'A person has to review them in AI Sprite Studio.', {
      animations: unapproved,
    });
  }
}

export function checkGraph(asset: Asset, tuning: Tuning): void {
  const graph = graphIn(tuning.graph);
  const errors = graph
    ? errorsOf(
        graph,
        asset.animations.map(({ name }) => name),
      )
    : [];
  if (errors.length === 0) return;
  throw new StudioError(
    'invalid_graph',
    errors
      .slice(0, ERRORS_SHOWN)
      .map(({ message }) => message)
      .join(' '),
    'Correct or remove the state graph, in the app or with aisprite_studio_edit_graph.',
  );
}

export interface Release extends Source {
  inspected: InspectedAnimation[];
  render(order: Order & { atlasStem?: string }): Promise<Product>;
}

interface Terms {
  tuning: Tuning;
  /** Takes every animation that is wholly drawn, whatever QA and people say of it. */
  isDraft: boolean;
  /** Only these have to pass. */
  animations?: string[];
}

export async function release(asset: Asset, { tuning, isDraft, animations = [] }: Terms): Promise<Release> {
  const { context } = asset;
  const inspected = await inspect(asset);
  const wanted = animations.map((name) => asset.animation(name).name);
  const chosen = inspected.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
  const undrawn = chosen.filter(({ pixels }) => pixels.includes(null));
  if (!isDraft || undrawn.length === chosen.length || (wanted.length > 0 && undrawn.length > 0))
    passGate(chosen);
  checkGraph(asset, tuning);

  const whole = reelOfAsset(asset.name, asset.request, inspected, tuning);
  // Frames with the same pixels are decoded once.
  const hashes = inspected.flatMap(({ pixels }) => pixels);
  const sources = new Map(hashes.map((hash, index) => [hash, index]));
  whole.frames.forEach((frame, index) => (frame.source = sources.get(hashes[index])!));
  const read = async (source: number): Promise<[number, Uint8Array]> => [
    source,
    (await asset.read(frameFile(whole.frames[source].name)))!,
  ];
  const lastCheck = (): void => {
    context.checkpoint(1);
    context.transaction.checkPremises(context.workspace);
  };
  return {
    reel: narrowed(
      whole,
      chosen.filter((each) => !undrawn.includes(each)).map(({ name }) => name),
    ),
    isDraft,
    inspected,
    warnings:
      undrawn.length > 0
        ? [`Left out, as not wholly drawn: ${undrawn.map(({ name }) => name).join(', ')}.`]
        : [],
    async render(order) {
      const files = await pMap(new Set(order.reel.frames.map(({ source }) => source)), read, {
        concurrency: FILES_AT_ONCE,
      });
      context.transaction.checkPremises(context.workspace);
      return context.work('renderAsset', { ...order, files: new Map(files), stage: asset.stage });
    },
    lastCheck,
  };
}
