import { createHash } from 'node:crypto';
import path from 'node:path';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { previewOf } from '../../../src-core/rendering/previews';
import { readPicture } from '../../engine/documents/importing';
import { defineNote, Notes } from '../../engine/documents/notes';
import { findFiles } from '../../engine/workspace/find-files';
import { fileName, filePath, flag, offset, wholeOr } from './arguments';
import { spriteTool } from './define';
import { invalid } from './lookup';
import { pageOf } from './pages';

const PICTURE_NAME = /\.(png|jpe?g|webp)$/i;

const USUAL_DEPTH = 8;

const REFERENCES_KEPT = 32;

/** What was measured of them, against which a workflow's analysis is checked. */
export const LOADED_REFERENCES = defineNote(
  'references',
  z.array(z.looseObject({ hash: z.string(), filePath: z.string() })),
  [],
);

const directory = filePath.optional().describe('Default: the workspace.');

function picturesIn(
  folder: string,
  wanted: string | undefined,
  maxDepth: number,
): ReturnType<typeof findFiles> {
  const isWanted = (name: string): boolean =>
    PICTURE_NAME.test(name) && (wanted ?? name).toLowerCase() === name.toLowerCase();
  return findFiles(folder, isWanted, maxDepth);
}

export const findReferenceImages = spriteTool({
  name: 'find_reference_images',
  description: 'Searches a folder for PNG, JPEG and WebP pictures.',
  effect: 'reads',
  input: {
    directory,
    fileName: fileName.describe('Only files of this name, in any letter case.'),
    recursive: flag('Looks in folders too.', true),
    maxDepth: wholeOr(USUAL_DEPTH, 0, 16),
    maxResults: wholeOr(100, 1, 200),
    offset,
  },
  paths: { directory: 'picture' },
  perform(args, { paths }) {
    const { files, isWhole } = picturesIn(
      args.directory ?? paths.picture('.'),
      args.fileName,
      args.recursive ? args.maxDepth : 0,
    );
    const { entries: images } = pageOf(
      files.slice(0, args.offset + args.maxResults),
      args.offset,
      (file) => ({
        filePath: paths.shown(file),
        fileName: path.basename(file),
      }),
    );
    const end = args.offset + images.length;
    const nextOffset = end < files.length ? end : null;
    return {
      success: true,
      count: images.length,
      images,
      truncated: !isWhole || nextOffset !== null,
      nextOffset,
    };
  },
});

export const loadReferenceImage = spriteTool({
  name: 'load_reference_image',
  description:
    'Shows a reference picture, with its size, transparency and colours. No sprite changes. Give filePath, or a fileName to search for.',
  effect: 'reads',
  input: {
    filePath: filePath.optional(),
    directory,
    fileName,
    nearDuplicateThreshold: z
      .number()
      .min(0.1)
      .max(20)
      .default(3)
      .describe('In CIEDE2000, 0.1 to 20, default 3.'),
  },
  paths: { filePath: 'picture', directory: 'picture' },
  async perform(args, { paths, shown, workspace }) {
    if (args.filePath ? (args.fileName ?? args.directory) : !args.fileName)
      throw invalid('The picture is named twice, or not at all.', 'Give filePath, or fileName.');
    const files = args.filePath
      ? [args.filePath]
      : picturesIn(args.directory ?? paths.picture('.'), args.fileName, USUAL_DEPTH).files;
    if (files.length === 0)
      throw new StudioError(
        'not_found',
        `No picture is called ${args.fileName}.`,
        'find_reference_images lists them.',
      );
    if (files.length > 1)
      throw invalid(
        `${files.length} pictures are called ${args.fileName}.`,
        `Give the filePath, such as ${paths.shown(files[0])}.`,
      );

    const { bytes, picture } = await readPicture(files[0]);
    const { surveyColours } = await import('../../../src-core/sprite/colour-survey');
    const hash = createHash('sha256').update(bytes).digest('hex');
    shown.push(previewOf(picture).picture);
    const { width, height } = picture;
    const { paletteAnalysis, ...colours } = surveyColours(picture, args.nearDuplicateThreshold);
    const measured = { filePath: files[0], hash, dimensions: { width, height }, ...colours };
    const notes = new Notes(workspace);
    const others = notes.read(LOADED_REFERENCES).filter(({ filePath: other }) => other !== files[0]);
    notes.write(LOADED_REFERENCES, [...others, measured].slice(-REFERENCES_KEPT));
    return { success: true, referenceId: hash, width, height, ...measured, paletteAnalysis };
  },
});
