import type { z } from 'zod';
import type { Command } from '../engine/dispatch/command';
import { correctCut, previewCut } from './assets/correct-cut';
import { createAsset } from './assets/create';
import { applyPlan, mirrorAnimation } from './assets/directional';
import { pack } from './assets/pack';
import { updateAsset } from './assets/update';
import { cubismCommands, type cubismStatus, viewCubism } from './cubism';
import { findTools, runReadTool, runTool } from './discovery';
import { exportAsset, previewAssetExport } from './exports/asset';
import { exportPlayground } from './exports/playground';
import { gameView, replaceGraph } from './game/editor';
import { editGraph, getGraph } from './game/graph';
import { runGraph } from './game/run-graph';
import { getTuning, tune } from './game/tuning';
import { listAssets } from './generation/list-assets';
import { getQaReport, runQa } from './generation/qa';
import { submitFrame, submitReference, submitRow } from './generation/submit';
import { getGenerationTask, getReferenceTask, getRowTask } from './generation/tasks';
import { taskToCopy } from './person/copy-task';
import { renameAsset } from './person/rename';
import { restoreTake } from './person/restore-take';
import { review, waive } from './person/review';
import { installSkill } from './person/skill';
import { restoreAsset, trashAsset } from './person/trash';
import { assetInspection, assetView, readPicture, workspaceView } from './person/views';
import { spriteCommands } from './sprites';
import { openAsset } from './sprites/asset';

const assetCommands = [
  listAssets,
  getReferenceTask,
  submitReference,
  getGenerationTask,
  submitFrame,
  getRowTask,
  submitRow,
  runQa,
  getQaReport,
  createAsset,
  updateAsset,
  applyPlan,
  mirrorAnimation,
  correctCut,
  pack,
  exportAsset,
  exportPlayground,
  getTuning,
  tune,
  getGraph,
  editGraph,
  runGraph,
  previewAssetExport,
  gameView,
  replaceGraph,
  workspaceView,
  assetView,
  assetInspection,
  readPicture,
  taskToCopy,
  installSkill,
  viewCubism,
  previewCut,
  review,
  waive,
  restoreTake,
  renameAsset,
  trashAsset,
  restoreAsset,
] as const;

/** Every operation. Listings, access rules and the reference page all derive from this. */
export const commands: readonly Command[] = [
  ...assetCommands,
  findTools,
  runReadTool,
  runTool,
  ...spriteCommands,
  openAsset,
  ...cubismCommands,
];

type SignatureOf<Each> = Each extends {
  name: infer Name;
  signature?: { args: infer Args; result: infer Result };
}
  ? { name: Name; args: Args; result: Result }
  : never;
type AssetSignatureOf<Each> =
  Each extends Command<infer Name, infer Input, infer Result>
    ? { name: Name; args: z.input<Input>; result: Result }
    : never;
/** How the editor and the command line know a command by type. */
type Signature =
  | AssetSignatureOf<(typeof assetCommands)[number] | typeof openAsset | typeof cubismStatus>
  | SignatureOf<(typeof spriteCommands)[number]>;
type Named<Name, Each = Signature> = Each extends { name: infer Own }
  ? Name extends Own
    ? Each
    : never
  : never;

export type CommandName = Signature['name'];
export type ArgsOf<Name extends CommandName> = Named<Name>['args'];
export type ResultOf<Name extends CommandName> = Named<Name>['result'];
