import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spriteCommands } from '.';
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../test-support/corpus';
import { listingOf } from '../listing';

// What clients of MCP-Aseprite send, as name:type=default. A question mark makes it optional.
const LAYER = 'layerName?:text layerIndex?:0..';
const CEL = `${LAYER} frameNumber?:1..`;
const BOX = 'x:int y:int width:1.. height:1..';
const PAIR = `sourceLayerName?:text sourceLayerIndex?:0.. sourceFrame:1.. targetLayerName?:text
  targetLayerIndex?:0.. targetFrame:1.. replaceExisting:bool=false`;
const DIRECTION = 'forward/reverse/pingpong/pingpong_reverse';
const BLEND = `normal/src/multiply/screen/overlay/darken/lighten/color_dodge/color_burn/hard_light/soft_light/\
difference/exclusion/hsl_hue/hsl_saturation/hsl_color/hsl_luminosity/addition/subtract/divide`;
const SLICE = 'center?:object pivot?:object color?:text data?:text';
const PREVIEW = 'returnPreview:bool=false';
const OVERWRITE = 'overwrite:bool=false';
const SURE = `confirm:bool ${PREVIEW}`;

const RANGE = `tagName?:text tag?:text fromFrame?:1.. toFrame?:1.. direction?:${DIRECTION}`;
const VIEW = 'frameNumber?:1.. layerName?:text';
const ACTION = `action:walk/run/idle/attack/hit/death/dash/cast/interaction directions:4..8 frames:2..24 fps:1..60
  stridePx:0..64=0 style?:text tagPrefix?:word attackKind?:melee/ranged hitForcePx?:0..64 damageType?:text
  deathStyle?:forward/backward/disintegrate/mechanical_explosion interactionKind?:pickup/open/press/mine/cut/terminal/talk
  targetHeightPx?:int targetOffsetX?:int targetOffsetY?:int`;
const TRAITS = `hasHandedWeapon?:bool hasReadableText?:bool hasAsymmetricScars?:bool hasAsymmetricLighting?:bool
  hasAsymmetricEquipment?:bool declaredNonMirrorable?:bool`;
const EVIDENCE = 'previewId:text revision?:1.. findings:list=';
const SPEED = 'speed:slow/normal/fast';
const texts = (names: string) => names.replaceAll(/\w+/g, '$&:text');

const TOOLSETS = {
  core: { aseprite_status: '' },
  visual: {
    get_sprite_info: '',
    get_canvas: 'frameIndex?:1.. scale:1..32=1 checkerboard:bool=false layerName?:text',
    get_pixel_grid: `frameIndex?:1.. ${LAYER} format:hex/rgba/indexed/compact=hex region?:object`,
    inspect_sprite: 'frameIndex?:1.. scale:1..32=4 format:compact/hex/rgba=compact includePixels:bool=true',
    get_pixel_grid_preview: `frameIndex?:1.. scale:4..48=16 showGrid:bool=true showCoordinates:bool=true
      checkerboard:bool=true highlightRegion?:object highlightPixels?:list`,
  },
  editing: {
    set_pixels: `pixels:list ${CEL} ${PREVIEW} previewScale:1..16=1`,
    set_pixel: `x:int y:int color:text ${CEL} ${PREVIEW}`,
    erase_pixels: `points:list ${CEL} ${PREVIEW}`,
    undo: PREVIEW,
    redo: PREVIEW,
    start_live_painting: `title:text ${SPEED}=normal commentaryMode:bool=false stages?:list ${VIEW}`,
    get_live_painting_status: '',
    begin_live_painting_stage: `stage:sketch/blocks/silhouette/line/base_colors/shadows/details/polish
      description:text comment?:text`,
    complete_live_painting_stage: VIEW,
    pause_live_painting: '',
    continue_live_painting: '',
    set_live_painting_speed: SPEED,
    cancel_live_painting: 'confirm:bool',
    undo_live_painting_stage: 'confirm:bool',
    finish_live_painting: '',
    list_live_painting_snapshots: '',
    get_live_painting_snapshot: 'snapshotId:text',
    render_live_painting_replay: 'columns:1..16=4 gap:0..32=1',
  },
  files: {
    new_sprite: `width:1..4096=32 height:1..4096=32 colorMode:rgb/grayscale/indexed=rgb ${PREVIEW}`,
    open_sprite: 'filePath:text',
    save_sprite: '',
    save_sprite_as: `filePath:text ${OVERWRITE}`,
    save_project: `filePath?:text directory?:text fileName?:text filename?:text assetName?:text
      animationName?:text ${OVERWRITE}`,
    export_png: `outputPath:text frameNumber?:1.. scale:1..32=1 ${OVERWRITE}`,
    resize_canvas: `width:1..4096 height:1..4096
      anchor:top_left/center/top_right/bottom_left/bottom_right=top_left ${PREVIEW}`,
    export_sprite_sheet: `outputPath:text fromFrame?:1.. toFrame?:1.. tagName?:text tag?:text layerNames?:list
      layout?:horizontal/vertical/grid columns?:1..64 spacing:0..64=0 scale:1..32=1 ${OVERWRITE}`,
    export_animation: `format:gif/sprite_sheet/png_sequence/png/apng outputPath?:text outputDirectory?:text
      baseName?:stem tagName?:text tag?:text fromFrame?:1.. toFrame?:1.. direction?:${DIRECTION} scale:1..8=1
      loop?:bool layout?:horizontal/vertical/grid columns?:1..64 spacing:0..64=0 ${OVERWRITE} final:bool=false
      strictWorkflowValidation:bool=false humanApprovalId?:text`,
    export_engine_assets: `outputDirectory:text baseName:stem columns?:1..128 spacing:0..64=0 scale:1..8=1
      pivotSliceName?:text godotTexturePath?:text ${OVERWRITE}`,
    batch_export_sprites: `inputDirectory:text outputDirectory:text format:png/spritesheet=png scales:list=1
      columns?:1..128 spacing:0..64=0 ${OVERWRITE} restoreOriginal:bool=true`,
    find_reference_images:
      'directory?:text fileName?:text recursive:bool=true maxDepth:0..16=8 maxResults:1..200=100',
    load_reference_image: 'filePath?:text directory?:text fileName?:text nearDuplicateThreshold:0.1..20=3',
  },
  shapes: {
    draw_line: `x1:int y1:int x2:int y2:int color:text thickness:1..32=1 ${CEL} ${PREVIEW}`,
    draw_rectangle: `${BOX} color:text filled:bool=false ${CEL} ${PREVIEW}`,
    draw_ellipse: `${BOX} color:text filled:bool=false ${CEL} ${PREVIEW}`,
    flood_fill: `x:int y:int color:text tolerance:0..255=0 ${CEL} ${PREVIEW}`,
    replace_color: `fromColor:text toColor:text tolerance:0..255=0 layerName?:text frameNumber?:1.. ${PREVIEW}`,
    get_changes_since: 'sinceRevision:0..',
  },
  layers: {
    list_layers: '',
    create_layer: `name:text parentGroup?:text ${PREVIEW}`,
    rename_layer: `oldName:text newName:text ${PREVIEW}`,
    delete_layer: `name:text ${SURE}`,
    select_layer: 'name:text',
    set_layer_visibility: `name:text visible:bool ${PREVIEW}`,
    set_layer_opacity: `name:text opacity:0..255 ${PREVIEW}`,
    move_layer: `name:text targetIndex:0.. ${PREVIEW}`,
    create_group: `name:text parentGroup?:text ${PREVIEW}`,
    list_layer_tree: '',
    move_layer_to_group: `name:text parentGroup?:text targetIndex?:1.. ${PREVIEW}`,
    ungroup_layer: `name:text ${PREVIEW}`,
    set_layer_blend_mode: `name?:text layerIndex?:0.. blendMode:${BLEND} ${PREVIEW}`,
    merge_down_layer: `name?:text layerIndex?:0.. ${SURE}`,
    flatten_layers: SURE,
  },
  frames: {
    list_frames: '',
    select_frame: 'frameNumber:1..',
    create_frame: `afterFrame?:1.. duration?:1..60000 ${PREVIEW}`,
    duplicate_frame: `frameNumber:1.. ${PREVIEW}`,
    delete_frame: `frameNumber:1.. ${SURE}`,
    set_frame_duration: `frameNumber:1.. durationMs:1..60000 ${PREVIEW}`,
    create_tag: `name:text fromFrame:1.. toFrame:1.. color?:text direction:${DIRECTION}=forward
      repeats:0..65535=0 ${PREVIEW}`,
    list_tags: '',
    move_frame: `fromFrame:1.. toFrame:1.. ${PREVIEW}`,
    set_frame_durations: `durations?:list fromFrame?:1.. toFrame?:1.. durationMs?:1..60000 ${PREVIEW}`,
    update_tag: `name:text newName?:text fromFrame?:1.. toFrame?:1.. color?:text direction?:${DIRECTION}
      repeats?:0..65535 ${PREVIEW}`,
    delete_tag: `name:text ${SURE}`,
  },
  palette: {
    get_palette: '',
    set_palette_color: `index:0..255 color:text ${PREVIEW}`,
    find_palette_color: 'color:text findNearest:bool=true',
  },
  cels: {
    get_cel: CEL,
    create_cel: `${CEL} x:int=0 y:int=0 width?:1..4096 height?:1..4096 color?:text ${PREVIEW}`,
    delete_cel: `${CEL} ${SURE}`,
    set_cel_position: `${CEL} x?:int y?:int dx?:int dy?:int ${PREVIEW}`,
    set_cel_opacity: `${CEL} opacity:0..255 ${PREVIEW}`,
    link_cel: `${PAIR} ${PREVIEW}`,
    unlink_cel: `${CEL} ${PREVIEW}`,
    copy_cel: `${PAIR} ${PREVIEW}`,
    move_cel: `${PAIR} ${PREVIEW}`,
  },
  slices: {
    list_slices: '',
    get_slice: 'name:text',
    create_slice: `name:text bounds:object ${SLICE} ${PREVIEW}`,
    update_slice: `name:text newName?:text bounds?:object ${SLICE} ${PREVIEW}`,
    delete_slice: `name:text ${SURE}`,
  },
  selection: {
    get_selection: '',
    set_selection: `operation:replace/add/subtract/intersect=replace ${BOX} ${PREVIEW}`,
    clear_selection: PREVIEW,
    invert_selection: PREVIEW,
  },
  tiles: {
    list_tilesets: '',
    create_tileset: `name:text tileWidth:1..1024 tileHeight:1..1024 tileCount:1..4096=1 baseIndex:0..=1 ${PREVIEW}`,
    delete_tileset: `tilesetIndex:0.. ${SURE}`,
    get_tile: 'tilesetIndex:0.. tileIndex:0..',
    set_tile_pixels: `tilesetIndex:0.. tileIndex:1.. pixels:list ${PREVIEW}`,
    create_tilemap_layer: `name:text tilesetIndex:0.. parentGroup?:text frameNumber?:1.. ${PREVIEW}`,
    get_tilemap: CEL,
    set_tiles: `${CEL} tiles:list ${PREVIEW}`,
  },
  animation: {
    inspect_animation: RANGE,
    render_animation_preview: `${RANGE} loop?:bool scale:1..8=2 filmstripScale?:1..8 columns:1..16=8 gap:0..8=1`,
    analyze_animation_temporal: `${RANGE} rigidRegions?:list contactPoints?:list maxContactPointDisplacement:0..=0
      pixelDiffThreshold:0..255=0 maxAdjacentChangeRatio:0..1=0.85 maxCenterShift?:0.. maxAreaChangeRatio:0..1=0.6
      maxCelPositionJump?:0.. rigidTolerance:0..1=0 checkLoopContinuity?:bool`,
    get_onion_skin: 'frameNumber?:1.. before:0..3=1 after:0..3=1 opacity:0.05..0.9=0.35 scale:1..16=4',
    get_filmstrip: 'fromFrame:1..=1 toFrame?:1.. columns:1..16=8 gap:0..8=1 scale?:1..8',
    compare_frames: 'frameA:1.. frameB:1.. threshold:0..255=0 scale:1..16=4',
    batch_animation_edits: `operations:list ${PREVIEW}`,
    create_animation_workflow:
      'name:text authorId:text targetSelection:object strictCompletionRequired:bool=true',
    get_animation_workflow: '',
    record_reference_analysis: `referenceIdOuPath?:text hash:text dimensions:object transparency:object
      observedPalette:list allowedColors:list newColorsJustification?:text
      ${texts('silhouette proportions anatomy accessories rigidParts flexibleParts joints materials')}
      ${texts('emissiveRegions deformableRegions stableRegions lightDirection outline')}`,
    record_animation_plan: `requestedAction:text target:object totalDurationMs:1..600000 plannedFps:1..120
      frameCount:1..1024 loopType:${DIRECTION}/none/loop keyPoses:list completionCriteria:list authorId?:text
      ${texts('anticipation contacts extremes passing recovery inBetweenFrames motionArcs')}
      ${texts('rigidRegions flexibleRegions lightingRules paletteRules')}`,
    mark_key_pose: 'poseId:text frameNumber:1..10000 description?:text',
    review_key_poses: `${EVIDENCE} notes?:text`,
    record_self_review: `${EVIDENCE} selection?:object categories:object reviewerId:text`,
    submit_animation_qa: `${EVIDENCE} reviewerId:text authorId:text independenceConfirmed:bool
      result:aprovado/aprovado_com_ressalvas/reprovado feedback:text`,
    resolve_animation_finding: 'findingId:text status:resolved/accepted reason:text',
    validate_animation_completion: '',
    reset_animation_workflow: 'confirm:bool',
    create_pixel_art_tween: `fromFrame:1.. toFrame:1.. inBetweenFrames:1..16 durationMs:1..60000=100
      easing:linear/ease_in_out=ease_in_out ${LAYER}`,
    create_smear_frame: `fromFrame:1.. toFrame:1.. stretch:1..32=6 durationMs:1..60000=50 ${LAYER}`,
    request_human_approval: 'title?:text summary:text frameNumber?:1..',
    plan_directional_animation: ACTION,
    create_directional_animation_timeline: `${ACTION} sourceFrame:1..`,
    generate_directional_animation_from_key_poses: `${ACTION} keyPoses:list`,
    analyze_directional_animation: `${ACTION} contacts:list= groundContacts:list= armSwings:list= maxVerticalBobPx?:0..64
      walkReference?:object walkContactFrameCount?:1..24`,
    assess_directional_mirroring: TRAITS,
    mirror_directional_animation: `sourceTagName:text targetTagName:text confirm:bool ${TRAITS}`,
  },
  'pixel-art': {
    lint_pixel_art: `${VIEW} maxFindings:1..1000=200`,
    analyze_palette: `${VIEW} nearDuplicateThreshold:0.1..20=3`,
    find_perceptual_palette_color: 'color:text includeTransparent:bool=false',
    generate_palette_ramp: `baseColor:text steps:2..16=5 shadowLightness:0..1=0.18 highlightLightness:0..1=0.82
      hueShift:-90..90=12`,
    apply_ordered_dither: `region:object colorA:text colorB:text amount:0..1=0.5 matrixSize:2..8=4 ${CEL}
      returnPreview:bool=true`,
  },
  review: {
    create_review_checkpoint: `label:text ${VIEW}`,
    list_review_checkpoints: '',
    compare_review_checkpoint: 'checkpointId:text threshold:0..255=0',
    delete_review_checkpoint: 'checkpointId:text confirm:bool',
    add_lint_waiver: `rule:orphan_pixel/broken_outline/banding/pillow_shading/symmetry_drift/tile_seam reason:text
      ${VIEW} x?:0.. y?:0..`,
    list_lint_waivers: '',
    delete_lint_waiver: 'waiverId:text confirm:bool',
  },
};

const JSON_TYPES = { object: 'object', list: 'array' };
const SAMPLES = {
  word: ['hero-2'],
  stem: ['Hero-1.v2'],
  text: ['#FF0000'],
  bool: [true],
  int: [-4096, 4096],
};

function samplesOf(type) {
  if (type.includes('..')) return type.split('..').map((end) => Number(end || 4096));
  return SAMPLES[type] ?? type.split('/');
}

const TOOLS = Object.entries(TOOLSETS).flatMap(([toolset, tools]) =>
  Object.entries(tools).map(([name, signature]) => [name, toolset, signature]),
);

test.each(TOOLS)('%s takes what clients of MCP-Aseprite send', (name, toolset, signature) => {
  const command = spriteCommands.find((candidate) => candidate.name === name);
  const { properties, required = [] } = listingOf(command).inputSchema;
  const parameters = [...signature.matchAll(/(\w+)(\??):([^\s=]+)(?:=(\S*))?/g)];
  const needed = parameters.filter(([, , optional, , fallback]) => !optional && fallback === undefined);
  expect(command.toolset).toBe(toolset);
  expect(required.toSorted()).toEqual(needed.map(([, key]) => key).toSorted());
  for (const [, key, , type, fallback] of parameters) {
    expect(properties[key].default?.toString(), key).toBe(fallback);
    if (type in JSON_TYPES) expect(properties[key].type, key).toBe(JSON_TYPES[type]);
    else
      for (const sample of samplesOf(type))
        expect(command.input.shape[key].safeParse(sample).error, key).toBeUndefined();
  }
});

test('these are all 138 of its tools', ({ skip }) => {
  expect(TOOLS).toHaveLength(138);
  skip(!hasCorpus, NO_CORPUS);
  const listed = readFileSync(corpusPath('../specs/editing-tools.txt'), 'utf8').trim().split(/\s+/);
  expect(TOOLS.map(([name]) => name).toSorted()).toEqual(listed.toSorted());
});
