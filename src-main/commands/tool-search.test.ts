import { expect, test } from 'vitest';
import { commands } from '.';
import { ranked } from './tool-search';

const tools = commands.filter(({ toolset }) => toolset !== 'person' && toolset !== 'discovery');

const QUERIES = {
  'mirror the sprite': 'flip_pixels',
  'flip horizontally': 'flip_pixels',
  'make the character face left': 'flip_pixels',
  'change animation speed': 'set_frame_durations',
  'make the animation slower': 'set_frame_durations',
  'set fps to 12': 'set_frame_durations',
  'frame delay': 'set_frame_duration',
  hitbox: 'create_slice',
  'add a collision box': 'create_slice',
  'set the pivot point': 'update_slice',
  'draw a circle': 'draw_ellipse',
  'draw a line': 'draw_line',
  'filled square': 'draw_rectangle',
  'bucket fill': 'flood_fill',
  'swap red for blue colour': 'replace_color',
  'recolor the hair': 'replace_color',
  'add a black outline': 'outline_pixels',
  'rotate 90 degrees': 'rotate_pixels',
  'move the drawing up by one pixel': 'shift_pixels',
  'squash and stretch': 'scale_pixels',
  'make the sprite twice as big': 'scale_sprite',
  upscale: 'scale_sprite',
  crop: 'resize_canvas',
  'new layer': 'create_layer',
  'hide a layer': 'set_layer_visibility',
  'make a layer semi-transparent': 'set_layer_opacity',
  'multiply blend': 'set_layer_blend_mode',
  'combine two layers': 'merge_down_layer',
  'bring layer to front': 'move_layer',
  'put layers in a folder': 'create_group',
  'add a frame': 'create_frame',
  'copy a frame': 'duplicate_frame',
  'remove frame': 'delete_frame',
  'reorder frames': 'move_frame',
  'name the walk cycle': 'create_tag',
  'ping-pong loop': 'update_tag',
  'export a spritesheet': 'export_sprite_sheet',
  'export png': 'export_png',
  'save my work': 'save_sprite',
  'load an aseprite file': 'open_sprite',
  'import a gif': 'open_sprite',
  'load a gpl palette': 'load_palette',
  'list the palette colours': 'get_palette',
  'convert to greyscale': 'set_color_mode',
  'revert my last edit': 'undo',
  'what changed': 'get_changes_since',
  'colour of a pixel': 'get_pixel_grid',
  'zoom in with coordinates': 'get_pixel_grid_preview',
  'view the sprite': 'get_canvas',
  'sprite dimensions': 'get_sprite_info',
  'select an area': 'set_selection',
  deselect: 'clear_selection',
  'delete several frames': 'delete_frame',
  'make in-between frames': 'create_pixel_art_tween',
  'find stray pixels': 'lint_pixel_art',
  'left walk from the right one': 'mirror_directional_animation',
  'ask the user to approve': 'request_human_approval',
  'add a warp deformer': 'cubism_add_warp_deformer',
  eraser: 'erase_pixels',
  'export for unity': 'export_sprite',
  'save as an animated gif': 'export_animation',
  'add a transition to the state machine': 'aisprite_studio_edit_graph',
  'several edits at once': 'run_edits',
  'place tiles': 'set_tiles',
  'switch to another sprite': 'select_sprite',
  'draw elipse': 'draw_ellipse',
  rectangel: 'draw_rectangle',
};

async function namesFor(query) {
  return (await ranked(tools, query)).map(({ name }) => name);
}

test('plain words find their tool among the first three, and mostly first', async () => {
  let firsts = 0;
  for (const [query, tool] of Object.entries(QUERIES)) {
    const names = await namesFor(query);
    expect.soft(names.slice(0, 3), query).toContain(tool);
    if (names[0] === tool) firsts++;
  }
  expect(firsts / Object.keys(QUERIES).length).toBeGreaterThan(0.8);
});

test('every tool comes first for its own name, and among the first three for the words of it', async () => {
  for (const { name } of tools) {
    expect((await namesFor(name))[0]).toBe(name);
    const words = name.replace('aisprite_studio_', '').replaceAll('_', ' ');
    expect.soft((await namesFor(words)).slice(0, 3)).toContain(name);
  }
});
