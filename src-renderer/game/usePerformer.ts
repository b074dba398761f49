import { useMemo } from 'react';
import { framesOf, type Reel } from '../../src-core/export/reel';
import type { Graph } from '../../src-core/graph/model';
import { errorsOf } from '../../src-core/graph/problems';
import { canvasOf } from '../../src-core/sprite/raster';
import { useImages } from '../player/useImages';
import type { Performer, StageFrame } from '../stage/performer';
import { type AssetView, useStudio } from '../state/studio';
import { subjectOf } from '../state/subject';

export function usePerformer(view: AssetView, reel: Reel, graph: Graph | null): Performer {
  const inspection = useStudio((state) => state.inspection);
  const addresses = useMemo(() => {
    const frames = view.animations.flatMap(({ name }) => subjectOf(view, inspection, name).frames);
    return new Map(frames.map(({ name, address }) => [name, address]));
  }, [view, inspection]);
  const images = useImages([...addresses.values()]);
  return useMemo(() => {
    const pictureOf = (frame: string): StageFrame['picture'] => {
      const image = images.get(addresses.get(frame) ?? '');
      return image && { image, from: canvasOf(image), to: canvasOf(reel) };
    };
    const clips = new Map(
      reel.clips.map((clip) => [
        clip.name,
        framesOf(reel, clip).map((frame) => ({ ...frame, picture: pictureOf(frame.name) })),
      ]),
    );
    const runs = graph && errorsOf(graph, [...clips.keys()]).length === 0;
    return { ...reel, clips, graph: runs ? graph : null };
  }, [reel, graph, images, addresses]);
}
