import { expect, test } from 'vitest';
import { spriteCommands } from '.';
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
};

const JSON_TYPES = { object: 'object', list: 'array' };
const SAMPLES = { stem: ['Hero-1.v2'], text: ['#FF0000'], bool: [true], int: [-4096, 4096] };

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
  const parameters = [...signature.matchAll(/(\w+)(\??):([^\s=]+)(?:=(\S+))?/g)];
  const needed = parameters.filter(([, , optional, , fallback]) => !optional && !fallback);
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
