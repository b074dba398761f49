// Unity reads only its own layout of YAML, so these are templates. What they leave out, it fills with defaults.
import { numbersFrom, rounded } from '../../numbers';
import { isCrisp, type Job, type Sheet } from '../job';
import { pivotOf } from '../reel';

export interface SpriteId {
  /** Of its page. */
  guid: string;
  /** What clips and scenes refer to. */
  fileId: bigint;
  spriteId: string;
}

const SMALLEST_MAX_SIZE = 2048;

/** JSON's strings are YAML's. */
export const yamlText = (text: string): string => JSON.stringify(text);

/** Rectangles and pivots count from the bottom, and a pivot in fractions of the trimmed rectangle. */
function spriteEntry(
  { reel }: Job,
  { cells, pages }: Sheet,
  index: number,
  { spriteId, fileId }: SpriteId,
): string {
  const { page, place, offset } = cells[index];
  const pivot = pivotOf(reel, reel.frames[index]);
  const [x, y] = [(pivot.x - offset.x) / place.width, 1 - (pivot.y - offset.y) / place.height];
  return `    - serializedVersion: 2
      name: ${yamlText(reel.frames[index].name)}
      rect:
        serializedVersion: 2
        x: ${place.x}
        y: ${pages[page].height - place.y - place.height}
        width: ${place.width}
        height: ${place.height}
      alignment: 9
      pivot: {x: ${rounded(x, 6)}, y: ${rounded(y, 6)}}
      border: {x: 0, y: 0, z: 0, w: 0}
      outline: []
      physicsShape: []
      tessellationDetail: 0
      bones: []
      spriteID: ${spriteId}
      internalID: ${fileId}
      vertices: []
      indices: 
      edges: []
      weights: []`;
}

/** A sprite sheet that is neither compressed nor shrunk. */
export function textureMeta(job: Job, sheet: Sheet, number: number, ids: SpriteId[]): string {
  const page = sheet.pages[number];
  const indexes = numbersFrom(page.from, page.to);
  const lines = (lineOf: (name: string, id: SpriteId, index: number) => string): string =>
    indexes.map((index) => lineOf(yamlText(job.reel.frames[index].name), ids[index], index)).join('\n');
  const maxSize = Math.max(SMALLEST_MAX_SIZE, 2 ** Math.ceil(Math.log2(Math.max(page.width, page.height))));
  return `fileFormatVersion: 2
guid: ${ids[page.from].guid}
TextureImporter:
  internalIDToNameTable:
${lines((name, { fileId }) => `  - first:\n      213: ${fileId}\n    second: ${name}`)}
  externalObjects: {}
  serializedVersion: 11
  mipmaps:
    mipMapMode: 0
    enableMipMap: 0
    sRGBTexture: 1
  isReadable: 0
  maxTextureSize: ${maxSize}
  textureSettings:
    serializedVersion: 2
    filterMode: ${isCrisp(job) ? 0 : 1}
    aniso: 1
    mipBias: 0
    wrapU: 1
    wrapV: 1
    wrapW: 1
  nPOTScale: 0
  spriteMode: 2
  spriteExtrude: 1
  spriteMeshType: 0
  alignment: 0
  spritePivot: {x: 0.5, y: 0.5}
  spritePixelsToUnits: ${job.options.pixelsPerUnit}
  alphaUsage: 1
  alphaIsTransparency: 1
  textureType: 8
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: ${maxSize}
    resizeAlgorithm: 0
    textureFormat: -1
    textureCompression: 0
    compressionQuality: 50
    crunchedCompression: 0
    allowsAlphaSplitting: 0
    overridden: 0
  spriteSheet:
    serializedVersion: 2
    sprites:
${lines((_, id, index) => spriteEntry(job, sheet, index, id))}
    outline: []
    physicsShape: []
    bones: []
    nameFileIdTable:
${lines((name, { fileId }) => `      ${name}: ${fileId}`)}
  userData: 
  assetBundleName: 
  assetBundleVariant: 
`;
}

/** A key of the importer, with all that is indented under it. */
const blockOf = (key: string): RegExp => new RegExp(`^  ${key}:.*\\n(?:(?:   |  - ).*\\n)*`, 'm');

/**
 * Unity rewrites the file as it imports it, and people set options in it. So ours goes into theirs: the slicing,
 * and a size limit that the page has outgrown. Null when theirs is not a later state of ours.
 */
export function reslicedMeta(theirs: string, ours: string): string | null {
  const guidOf = (meta: string): string | undefined => /^guid: (\w+)/m.exec(meta)?.[1];
  const blocks = ['internalIDToNameTable', 'spriteSheet'].map(blockOf);
  const text = theirs.replaceAll('\r\n', '\n');
  if (guidOf(text) !== guidOf(ours) || !blocks.every((block) => block.test(text))) return null;
  const needed = Number(/maxTextureSize: (\d+)/.exec(ours)![1]);
  return blocks
    .reduce((merged, block) => merged.replace(block, () => block.exec(ours)![0]), text)
    .replace(/(?<=buildTarget: DefaultTexturePlatform\n +maxTextureSize: )\d+/, (size) =>
      String(Math.max(needed, Number(size))),
    );
}
