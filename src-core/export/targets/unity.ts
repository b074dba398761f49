import { clipStems, type Files, type Job, type Sheet } from '../job';
import { writeEngineJson } from './engine-json';
import { animationClip, clipMeta } from './unity-clip';
import { type SpriteId, textureMeta } from './unity-meta';

/** Ids follow from names and the folder alone, so that scenes keep their sprites however the frames are packed. */
export function writeUnity(job: Job, sheet: Sheet): Files {
  const { reel, codec, place, stem } = job;
  const guidOf = (file: string): string => codec.hash(`${place}${file}`);
  const ids = reel.frames.map(({ name }, index): SpriteId => {
    const spriteId = codec.hash(`${stem}/${name}`);
    return {
      spriteId,
      fileId: BigInt(`0x${spriteId.slice(0, 15)}`),
      guid: guidOf(sheet.images[sheet.cells[index].page]),
    };
  });
  const metas = sheet.images.map((image, page): Files[number] => [
    `${image}.meta`,
    textureMeta(job, sheet, page, ids),
  ]);
  const clips = clipStems(job).flatMap((name, index): Files => [
    [`${name}.anim`, animationClip(name, reel, reel.clips[index], ids)],
    [`${name}.anim.meta`, clipMeta(guidOf(`${name}.anim`))],
  ]);
  return [...metas, ...clips, ...writeEngineJson(job, sheet)];
}
