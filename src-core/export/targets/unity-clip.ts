import { rounded, sum } from '../../numbers';
import { commonTick, startsOf } from '../../timing';
import { type Clip, eventsOf, framesOf, loops, orderOf, type Reel } from '../reel';
import { type SpriteId, yamlText } from './unity-meta';

const seconds = (milliseconds: number): number => rounded(milliseconds / 1000, 6);

/** Each calls the method of its name, where a script has one. */
function eventEntries(reel: Reel, clip: Clip, starts: number[]): string {
  const entries = eventsOf(framesOf(reel, clip)).map(
    ({ frame, name, payload = '' }) => `
  - time: ${seconds(starts[frame])}
    functionName: ${yamlText(name)}
    data: ${yamlText(payload)}
    objectReferenceParameter: {fileID: 0}
    floatParameter: 0
    intParameter: 0
    messageOptions: 1`,
  );
  return entries.join('') || ' []';
}

/** It animates the sprite of a Sprite Renderer, whose class is 212. */
export function animationClip(name: string, reel: Reel, clip: Clip, ids: SpriteId[]): string {
  const durations = framesOf(reel, clip).map(({ duration }) => duration);
  const [tick, total] = [commonTick(durations), sum(durations)];
  const starts = startsOf(durations);
  const keys = orderOf(clip).map((index, position) => ({
    start: starts[position],
    sprite: `{fileID: ${ids[index].fileId}, guid: ${ids[index].guid}, type: 3}`,
  }));
  // Unity ends a clip one sample after its last key, so a longer last frame needs a second one.
  if (durations.at(-1)! > 1.5 * tick) keys.push({ ...keys.at(-1)!, start: total - tick });
  return `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!74 &7400000
AnimationClip:
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}
  m_Name: ${yamlText(name)}
  serializedVersion: 6
  m_Legacy: 0
  m_Compressed: 0
  m_UseHighQualityCurve: 1
  m_RotationCurves: []
  m_CompressedRotationCurves: []
  m_EulerCurves: []
  m_PositionCurves: []
  m_ScaleCurves: []
  m_FloatCurves: []
  m_PPtrCurves:
  - curve:
${keys.map(({ start, sprite }) => `    - time: ${seconds(start)}\n      value: ${sprite}`).join('\n')}
    attribute: m_Sprite
    path: 
    classID: 212
    script: {fileID: 0}
  m_SampleRate: ${rounded(1000 / tick)}
  m_WrapMode: 0
  m_Bounds:
    m_Center: {x: 0, y: 0, z: 0}
    m_Extent: {x: 0, y: 0, z: 0}
  m_ClipBindingConstant:
    genericBindings:
    - serializedVersion: 2
      path: 0
      attribute: 0
      script: {fileID: 0}
      typeID: 212
      customType: 23
      isPPtrCurve: 1
    pptrCurveMapping:
${keys.map(({ sprite }) => `    - ${sprite}`).join('\n')}
  m_AnimationClipSettings:
    serializedVersion: 2
    m_StartTime: 0
    m_StopTime: ${seconds(total)}
    m_LoopTime: ${loops(clip) ? 1 : 0}
  m_EditorCurves: []
  m_EulerEditorCurves: []
  m_HasGenericRootTransform: 0
  m_HasMotionFloatCurves: 0
  m_Events:${eventEntries(reel, clip, starts)}
`;
}

export function clipMeta(guid: string): string {
  return `fileFormatVersion: 2
guid: ${guid}
NativeFormatImporter:
  externalObjects: {}
  mainObjectFileID: 7400000
  userData: 
  assetBundleName: 
  assetBundleVariant: 
`;
}
