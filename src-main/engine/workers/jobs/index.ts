import { renderAsset } from '../../exports/render';
import { cutRow, previewCut } from './cut';
import { examine, keyedPng } from './examine';
import { fitFrame, fitReference, resizeFrame } from './fit';
import { mirrorFrames } from './mirror';
import { taskPictures } from './task-pictures';

/** All that runs in a worker. Each takes plain data and a checkpoint, and touches no file. */
export const jobs = {
  cutRow,
  examine,
  fitFrame,
  fitReference,
  keyedPng,
  mirrorFrames,
  previewCut,
  renderAsset,
  resizeFrame,
  taskPictures,
};
