import { checkpointTools } from '../craft/checkpoints';
import { directionalTools } from '../craft/directional';
import { viewFindings } from '../craft/findings';
import { batchAnimationEditsOf, makingTools } from '../craft/making';
import { pixelArtTools } from '../craft/pixel-art';
import { seeingTools } from '../craft/seeing';
import { analyzeAnimationTemporal } from '../craft/temporal';
import { waiverTools } from '../craft/waivers';
import { batchExportSprites } from '../exports/batch';
import { exportEngineAssets } from '../exports/engine-assets';
import { exportAnimation, exportPng, exportSpriteSheet } from '../exports/pictures';
import { exportSprite, previewSpriteExport, viewSpriteExports } from '../exports/sprite';
import { liveRunTools } from '../live/run';
import { snapshotTools } from '../live/snapshots';
import { answerApproval, approvalTools, viewApproval } from '../workflow/approval';
import { reviewTools } from '../workflow/reviews';
import { setupTools } from '../workflow/setup';
import { importImage, resizeCanvasTool, scaleSpriteTool, setColorMode } from './canvas';
import { cels } from './cels';
import { type SpriteCommand, toolset } from './define';
import { editorEdits } from './editor-edits';
import { editorViews } from './editor-views';
import { frames } from './frames';
import { redo, stepBack, undo } from './history';
import { layers } from './layers';
import {
  closeSprite,
  listSprites,
  newSprite,
  openSprite,
  reloadSprite,
  selectSprite,
  status,
} from './opening';
import { palette } from './palette';
import { erasePixels, paintCharacterGrid, setPixel, setPixels } from './pixels';
import { findReferenceImages, loadReferenceImage } from './references';
import { addRegionTask, dropRegionTask, getRegionTask, regionTaskToCopy, submitRegion } from './region-tasks';
import { saveProject, saveSprite, saveSpriteAs } from './saving';
import { selection } from './selection';
import { shapes } from './shapes';
import { slices } from './slices';
import { tilemapTools } from './tilemaps';
import { tilesetTools } from './tilesets';
import { runEditsOf } from './transaction';
import { flipPixels, outlinePixels, rotatePixels, scalePixels, shiftPixels } from './transforms';
import { visual } from './visual';

const runEdits = runEditsOf((): SpriteCommand[] => spriteCommands);
const batchAnimationEdits = batchAnimationEditsOf((): SpriteCommand[] => spriteCommands);

/** The commands that run in the sprite thread. */
export const spriteCommands = [
  ...toolset('core', [status]),
  ...visual,
  ...toolset('editing', [
    setPixels,
    setPixel,
    erasePixels,
    paintCharacterGrid,
    flipPixels,
    rotatePixels,
    shiftPixels,
    scalePixels,
    outlinePixels,
    getRegionTask,
    submitRegion,
    runEdits,
    undo,
    redo,
    ...liveRunTools,
    ...snapshotTools,
  ]),
  ...toolset('files', [
    newSprite,
    openSprite,
    listSprites,
    selectSprite,
    closeSprite,
    saveSprite,
    saveSpriteAs,
    saveProject,
    exportPng,
    exportSpriteSheet,
    exportAnimation,
    exportEngineAssets,
    exportSprite,
    batchExportSprites,
    resizeCanvasTool,
    scaleSpriteTool,
    setColorMode,
    importImage,
    findReferenceImages,
    loadReferenceImage,
  ]),
  ...shapes,
  ...layers,
  ...frames,
  ...palette,
  ...cels,
  ...slices,
  ...selection,
  ...toolset('tiles', [...tilesetTools, ...tilemapTools]),
  ...toolset('animation', [
    ...seeingTools,
    analyzeAnimationTemporal,
    batchAnimationEdits,
    ...makingTools,
    ...directionalTools,
    ...setupTools,
    ...reviewTools,
    ...approvalTools,
  ]),
  ...toolset('pixel-art', pixelArtTools),
  ...toolset('review', [...checkpointTools, ...waiverTools]),
  ...toolset('person', [
    viewFindings,
    viewApproval,
    answerApproval,
    stepBack,
    reloadSprite,
    ...editorViews,
    ...editorEdits,
    addRegionTask,
    dropRegionTask,
    regionTaskToCopy,
    previewSpriteExport,
    viewSpriteExports,
  ]),
];
