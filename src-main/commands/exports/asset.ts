import { z } from 'zod';
import { type ErrorCode, toFailure } from '../../../src-core/errors';
import { remembering } from '../../../src-core/export/destinations';
import type { Destination } from '../../../src-core/export/options';
import { Asset } from '../../engine/assets/asset';
import { tuningOf } from '../../engine/assets/packing';
import { type Release, release } from '../../engine/assets/release';
import { type CommandContext, defineCommand } from '../../engine/dispatch/command';
import { type Route, ship, type Shipped } from '../../engine/exports/shipping';
import { PathGuard } from '../../engine/workspace/allowed-paths';
import { Transaction } from '../../engine/workspace/transaction';
import { assetArgument } from '../arguments';
import {
  destinationOf,
  exportArguments,
  keepOutOfOutput,
  previewOf,
  type Repeated,
  repeatExports,
} from './common';

const NOT_READY: ErrorCode[] = ['frames_missing', 'qa_failed', 'approval_required'];

export const draftArgument = z
  .boolean()
  .default(false)
  .describe('For trying in the game: needs no approval, and the files are named NAME_draft. Default false.');

const input = z.strictObject({ asset: assetArgument, ...exportArguments, draft: draftArgument });

function routeOf(asset: Asset, destination: Destination, { draft = false, overwrite = false } = {}): Route {
  const { workspace, caller } = asset.context;
  const usual = asset.path(`${draft ? 'drafts' : 'output'}/${destination.target}`);
  const folder =
    destination.folder === undefined
      ? workspace.resolve(usual)
      : new PathGuard(workspace.root, caller).file(destination.folder);
  if (draft) keepOutOfOutput(workspace, folder);
  return { ...destination, folder, overwrite };
}

async function releaseFor(asset: Asset, { options }: Route, isDraft = false): Promise<Release> {
  return release(asset, { tuning: await tuningOf(asset), isDraft, animations: options.animations });
}

export const exportAsset = defineCommand({
  name: 'aisprite_studio_export',
  title: 'Export to a game',
  toolset: 'assets',
  effect: 'destroys',
  idempotent: true,
  description:
    "Exports an asset for a game engine (Godot, Unity, Phaser, PixiJS, Tiled) or as Aseprite JSON, GIF, APNG, WebP or PNGs. Needs passing QA and a person's approval, unless it is a draft. Without a folder it writes to the asset's output/TARGET.",
  input,
  paths: { folder: 'file' },
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const known = asset.ledger.exports ?? [];
    const destination = destinationOf(args, known, context.workspace);
    const route = routeOf(asset, destination, args);
    const shipped = await ship(await releaseFor(asset, route, args.draft), route, context.workspace);

    asset.saveLedger({ exports: remembering(destination, known) });
    return { ...shipped, automatic: destination.automatic };
  },
});

export const previewAssetExport = defineCommand({
  name: 'preview_asset_export',
  title: 'Preview an export',
  toolset: 'person',
  effect: 'reads',
  description: 'What an export of an asset would write.',
  input,
  paths: { folder: 'file' },
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const route = routeOf(asset, destinationOf(args, asset.ledger.exports ?? [], context.workspace), args);
    return previewOf(await releaseFor(asset, route, args.draft), route);
  },
});

/** Once the command's files are stored, repeats the automatic exports that pass the gate. The list fills then. */
export function exportsAfterwards({ context: outer, name, ledger }: Asset): Repeated[] | undefined {
  if (!ledger.exports?.some(({ automatic }) => automatic)) return undefined;
  const outcomes: Repeated[] = [];
  outer.transaction.afterwards.push(async () => {
    const context: CommandContext = { ...outer, transaction: new Transaction() };
    const asset = await Asset.open(context, name);
    const send = async (route: Route): Promise<Shipped | null> => {
      try {
        return await ship(await releaseFor(asset, route), route, context.workspace);
      } catch (error) {
        if (NOT_READY.includes(toFailure(error).code)) return null;
        throw error;
      }
    };
    outcomes.push(
      ...(await repeatExports(asset.ledger.exports ?? [], {
        name,
        routeOf: (each) => routeOf(asset, each),
        send,
      })),
    );
  });
  return outcomes;
}
