import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { commands } from '../../src-main/commands';
import { spriteCommands } from '../../src-main/commands/sprites';
import { STATE_FOLDER } from '../../src-main/engine/workspace/workspace';
import { connectAgent } from '../../test-support/fixtures';
import { INKS, rowsOf } from '../../test-support/inks';
import { SpriteAgent } from '../../test-support/sprite-agent';

const studio = new SpriteAgent((sandbox) => ({ AISPRITE_STUDIO_IMPORT_PATHS: sandbox.path('../downloads') }));
const { call, refused, start, rows, edits, picture } = studio;
const DOT = { x: 0, y: 0, color: INKS.G };

/** Each path argument, with what it is given inside a folder. */
const READING = [
  { tool: 'open_sprite', key: 'filePath', name: 'old1.png' },
  { tool: 'import_image', key: 'filePath', name: 'old1.png' },
  { tool: 'load_reference_image', key: 'filePath', name: 'old1.png' },
  { tool: 'load_reference_image', key: 'directory', name: '', rest: { fileName: 'old1.png' } },
  { tool: 'find_reference_images', key: 'directory', name: '' },
];
/** It reads a picture too, but needs a person's task to do anything with it. */
const ANSWERING = { tool: 'submit_region', key: 'image_path', name: 'old1.png', rest: { id: 1 } };
const OTHERS = [
  { tool: 'load_palette', key: 'filePath', name: 'old1.png' },
  { tool: 'save_palette', key: 'filePath', name: 'new.gpl' },
  { tool: 'save_sprite_as', key: 'filePath', name: 'old1.png', rest: { overwrite: true } },
  { tool: 'save_project', key: 'filePath', name: 'new.aseprite' },
  { tool: 'save_project', key: 'directory', name: '' },
  { tool: 'export_png', key: 'outputPath', name: 'deeper/new.png' },
  { tool: 'export_sprite_sheet', key: 'outputPath', name: 'new.png' },
  { tool: 'export_animation', key: 'outputPath', name: 'new.gif', rest: { format: 'gif' } },
  { tool: 'export_animation', key: 'outputDirectory', name: '', rest: { format: 'png_sequence' } },
  { tool: 'export_engine_assets', key: 'outputDirectory', name: '', rest: { baseName: 'new' } },
  { tool: 'export_sprite', key: 'folder', name: '', rest: { target: 'gif' } },

  { tool: 'batch_export_sprites', key: 'inputDirectory', name: '', rest: { outputDirectory: 'own' } },
  { tool: 'batch_export_sprites', key: 'outputDirectory', name: '', rest: { inputDirectory: 'own' } },
];

beforeAll(async () => {
  const { sandbox } = studio;
  await start(['R']);
  await call('export_png', { outputPath: 'own/old0.png' });
  for (const folder of ['private', 'downloads'])
    sandbox.write(`../${folder}/old1.png`, sandbox.read('own/old0.png'));
  fs.symlinkSync(sandbox.path('../private'), sandbox.path('link'), 'junction');
  fs.symlinkSync(sandbox.path('../private/old1.png'), sandbox.path('own/old1.png'));
  fs.symlinkSync(sandbox.path('../private/new.png'), sandbox.path('dangling.png'));
});

test('every path argument is among those tried here', () => {
  // These two are only text, and never opened.
  const isPath = (key) =>
    /path|directory|folder/i.test(key) && !['godotTexturePath', 'referenceIdOuPath'].includes(key);
  const declared = spriteCommands
    .filter(({ toolset }) => toolset !== 'person')
    .flatMap(({ name, input }) =>
      Object.keys(input.shape).flatMap((key) => (isPath(key) ? `${name} ${key}` : [])),
    );
  expect(declared.toSorted()).toEqual(
    [...READING, ANSWERING, ...OTHERS].map(({ tool, key }) => `${tool} ${key}`).toSorted(),
  );
});

test.each([...READING, ANSWERING, ...OTHERS])(
  '$key of $tool stays in the allowed folders',
  async ({ tool, key, name, rest }) => {
    const before = studio.sandbox.snapshot('../private');
    for (const folder of ['../private', 'link', 'own/../../private', studio.sandbox.path('../private')])
      expect(await refused(tool, { [key]: `${folder}/${name}`, ...rest })).toBe('path_not_allowed');
    expect(studio.sandbox.snapshot('../private')).toEqual(before);
  },
);

test('links do not lead out through a batch, a sequence, a search or a new file', async () => {
  const imported = { name: 'import_image', arguments: { filePath: 'link/old1.png' } };
  expect(await refused('run_edits', { edits: [imported] })).toBe('path_not_allowed');
  expect(await refused('open_sprite', { filePath: 'own/old0.png', sequence: true })).toBe('path_not_allowed');
  expect((await call('find_reference_images', { fileName: 'old1.png' })).images).toEqual([]);
  expect(await refused('export_png', { outputPath: 'dangling.png', overwrite: true })).toBe('invalid_file');
  expect(studio.sandbox.exists('../private/new.png')).toBe(false);
});

test('an import folder gives pictures, and takes nothing', async () => {
  const before = studio.sandbox.snapshot('../downloads');
  for (const { tool, key, name, rest } of READING)
    await call(tool, { [key]: `../downloads/${name}`, ...rest });
  for (const { tool, key, name, rest } of OTHERS)
    expect(await refused(tool, { [key]: `../downloads/${name}`, ...rest })).toBe('path_not_allowed');
  expect(await refused('save_sprite', { overwrite: true })).toBe('path_not_allowed');
  expect(studio.sandbox.snapshot('../downloads')).toEqual(before);
});

test('a read-only connection opens and looks, and changes nothing by any way', async () => {
  const { sandbox } = studio;
  const files = () =>
    Object.entries(sandbox.snapshot('.')).filter(([name]) => !name.startsWith(STATE_FOLDER));
  await start(['R']);
  const [before, status] = [files(), await call('aseprite_status')];
  const reader = await connectAgent(sandbox, { AISPRITE_STUDIO_READ_ONLY: '1' }, 'reader');
  const reading =
    /^(aseprite_status|open_sprite|load_reference_image|(get|list|find|inspect|select|analyze|assess|compare|lint|plan|render|validate|generate_palette)_.*)$/;
  for (const { name } of spriteCommands.filter(
    (each) => each.toolset !== 'person' && !reading.test(each.name),
  )) {
    const ways = [
      [name],
      ['run_tool', { name }],
      ['run_read_tool', { name }],
      ['run_edits', { edits: [{ name }] }],
    ];
    for (const way of ways) expect((await reader.refusal(...way)).code, name).toBe('read_only');
  }
  await reader.call('select_layer', { name: 'Layer 1' });
  expect(await reader.call('open_sprite', { filePath: 'own/old0.png' })).toMatchObject({ width: 1 });
  const found = await reader.call('find_tools', { query: 'delete a layer', limit: 20 });
  expect([...found.tools.map(({ name }) => name), ...found.alsoFound]).not.toContain('delete_layer');
  expect([files(), await call('aseprite_status')]).toEqual([before, status]);
});

test('named toolsets are all that is listed or can be called', async () => {
  await start(['R']);
  const limited = await connectAgent(studio.sandbox, { AISPRITE_STUDIO_TOOLSETS: 'editing, shapes' });
  const wanted = commands.filter(({ toolset }) => ['core', 'editing', 'shapes'].includes(toolset));
  expect((await limited.client.listTools()).tools.map(({ name }) => name)).toEqual(
    wanted.map(({ name }) => name),
  );
  const layer = { name: 'create_layer', arguments: { name: 'top' } };
  for (const way of [
    [layer.name, layer.arguments],
    ['run_tool', layer],
    ['run_edits', { edits: [layer] }],
  ])
    expect((await limited.refusal(...way)).code).toBe('not_allowed');
  expect((await limited.client.listResources()).resources).toEqual([]);
  await expect(limited.client.readResource({ uri: 'aseprite://active-sprite/info' })).rejects.toThrow(
    'switched off',
  );
});

test('tools are found with their schemas, and run by name', async () => {
  await start(['R']);
  expect((await call('find_tools', { query: 'flip the sprite' })).tools[0]).toMatchObject({
    name: 'flip_pixels',
    runWith: 'run_tool',
    inputSchema: { required: ['direction'] },
  });
  const many = await call('find_tools', { query: 'pixels', limit: 20 });
  expect(many.tools.length + many.alsoFound.length).toBeGreaterThanOrEqual(20);
  expect((await call('find_tools')).toolsets.slices).toContain('create_slice');
  await call('run_tool', { name: 'create_frame' });
  await call('run_tool', { name: 'set_pixel', arguments: JSON.stringify(DOT) });
  expect(rowsOf(await picture('run_read_tool', { name: 'get_canvas' }))).toEqual(['G']);
  expect(await refused('run_read_tool', { name: 'set_pixel', arguments: DOT })).toBe('read_only');
  expect(await refused('run_tool', { name: 'run_tool' })).toBe('invalid_arguments');
  expect(await refused('run_tool', { name: 'step_history_back' })).toBe('unknown_tool');
});

test('a batch is one revision and one undo step, and each edit sees those before it', async () => {
  await start(['R']);
  const done = await edits(
    ['create_layer', { name: 'top' }],
    ['create_frame'],
    ['set_pixel', DOT],
    ['set_cel_opacity', { opacity: 9 }],
  );
  expect(done).toMatchObject({
    revision: 3,
    applied: 4,
    results: [{}, { createdFrameNumber: 2 }, { pixelsModified: 1 }, { layer: 'top' }],
  });
  await call('undo');
  expect(await call('aseprite_status')).toMatchObject({ layersCount: 1, framesCount: 1 });
  expect(await rows()).toEqual(['R']);
});

test.each([
  ['not_found', 'set_pixel', { ...DOT, frameNumber: 9 }],
  ['invalid_arguments', 'set_pixel', { ...DOT, colour: '#fff' }],
  ['invalid_arguments', 'set_pixel', { ...DOT, sprite: 'other' }],
  ['invalid_arguments', 'undo', {}],
  ['invalid_arguments', 'run_edits', { edits: [{ name: 'create_frame' }] }],
  ['not_found', 'load_palette', { filePath: 'none.gpl' }],
])('a batch that ends in a failure (%s, %s) leaves sprite and selection alone', async (code, name, args) => {
  await start(['R']);
  const status = await call('aseprite_status');
  const batch = [
    { name: 'set_pixel', arguments: DOT },
    { name: 'create_frame' },
    { name: 'invert_selection' },
    { name, arguments: args },
  ];
  expect(await studio.agent.refusal('run_edits', { edits: batch })).toMatchObject({ code, index: 3 });
  expect([await rows(), await call('aseprite_status')]).toEqual([['R'], status]);
  expect(await call('get_selection')).toMatchObject({ isEmpty: true });
});
