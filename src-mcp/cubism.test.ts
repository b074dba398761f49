import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { cubismCommands } from '../src-main/commands/cubism';
import { nodeLaunch, TestAgent } from '../test-support/agent';
import { corpusPath, hasCorpus, NO_CORPUS } from '../test-support/corpus';
import { type Fault, MODEL, StandInEditor } from '../test-support/cubism-editor';
import { connectAgent, freshSandbox } from '../test-support/fixtures';
import { Sandbox } from '../test-support/sandbox';

const IN_MODEL = { model_uid: MODEL };
const settingsFor = ({ port }: StandInEditor) => ({ CUBISM_PORT: String(port), CUBISM_TIMEOUT_MS: '900' });
const adding = (...ids: string[]) => ({
  ...IN_MODEL,
  actions: ids.map((Id) => ({ action: 'AddPart', params: { Id } })),
});

async function linked(state: Partial<StandInEditor> = {}) {
  const editor = Object.assign(await StandInEditor.start(), state);
  onTestFinished(() => editor.close());
  const sandbox = freshSandbox();
  return { editor, sandbox, agent: await connectAgent(sandbox, settingsFor(editor)) };
}

test("all 42 of the peer's tools are here", ({ skip }) => {
  skip(!hasCorpus, NO_CORPUS);
  const listed = fs.readFileSync(corpusPath('../specs/cubism-tools.txt'), 'utf8').trim().split(/\s+/);
  expect(listed).toHaveLength(42);
  expect(cubismCommands.map(({ name }) => name)).toEqual(expect.arrayContaining(listed));
});

test('the link is off until asked for, says what to tick, and keeps a private token', async () => {
  const { editor, sandbox, agent } = await linked({ isAllowed: false, mayEdit: false });
  await agent.call('list_assets');
  expect(editor.requests).toEqual([]);
  expect(await agent.call('cubism_status')).toMatchObject({
    registered: true,
    approved: false,
    hint: expect.stringContaining('tick Allow'),
  });
  expect((await agent.refusal('cubism_get_model_uid')).code).toBe('approval_required');
  editor.isAllowed = true;
  expect(await agent.call('cubism_get_model_uid')).toEqual({ ModelUID: MODEL });
  expect((await agent.refusal('cubism_add_part', IN_MODEL)).hint).toContain('tick Edit');
  editor.mayEdit = true;
  await (await connectAgent(sandbox, settingsFor(editor), 'second')).call('cubism_add_part', IN_MODEL);
  expect(editor.sent('RegisterPlugin')).toHaveLength(1);

  editor.hangUp();
  await expect.poll(async () => (await agent.call('cubism_status')).edit_approved).toBe(true);
  expect(editor.sent('RegisterPlugin').at(-1).Token).toBe('token-0');
  if (process.platform === 'linux')
    expect(fs.statSync(path.join(sandbox.home, '.config/aisprite-studio/cubism-token')).mode & 0o077).toBe(0);
  editor.close();
  await expect
    .poll(() => agent.call('cubism_status'))
    .toMatchObject({ connected: false, hint: expect.stringContaining('switch on') });
  expect((await agent.refusal('cubism_get_model_uid')).code).toBe('not_connected');
});

test.each([false, true])(
  'a stable Editor is read, and said to lack the edit API (rounding down: %s)',
  async (roundsDown) => {
    const { agent } = await linked({ version: '1.0.1', roundsDown });
    expect(await agent.call('cubism_status')).toMatchObject({
      approved: true,
      edit_api: false,
      api_version: '1.0.1',
    });
    await agent.call('cubism_get_parameters', IN_MODEL);
    expect((await agent.refusal('cubism_add_part', IN_MODEL)).hint).toMatch(/no edit API/);
  },
);

test('a refused registration is not taken for an Editor that is not running', async () => {
  const { agent } = await linked({ version: '0.1.0' });
  expect(await agent.call('cubism_status')).toMatchObject({
    connected: true,
    registered: false,
    hint: expect.stringContaining('UnsupportedVersion'),
  });
});

test('an edit is not sent again by the engine that takes over from a killed one', async () => {
  const { editor, sandbox, agent: host } = await linked();
  await host.call('cubism_status');
  const guest = await connectAgent(sandbox, settingsFor(editor), 'guest');
  editor.fault = { method: 'EditEnd', call: 1, kind: 'silence' };
  const refusal = guest.refusal('cubism_add_part', { ...IN_MODEL, name: 'Hair' });
  await expect.poll(() => editor.sent('EditEnd'), { interval: 5 }).toHaveLength(1);
  process.kill(host.pid, 'SIGKILL');
  expect([(await refusal).message, editor.sent('AddPart').length]).toEqual([
    expect.stringContaining('may have been made'),
    1,
  ]);
});

describe('with both permissions', () => {
  let [editor, sandbox, agent] = [] as unknown as [StandInEditor, Sandbox, TestAgent];
  beforeAll(async () => {
    [editor, sandbox] = [await StandInEditor.start(), new Sandbox()];
    agent = await TestAgent.start(nodeLaunch(sandbox.root, { ...sandbox.env, ...settingsFor(editor) }));
  });
  beforeEach(() => {
    Object.assign(editor, {
      objects: new Map([['Old', { Id: 'Old' }]]),
      answers: {},
      mode: 'Modeling',
      fault: undefined,
    });
    editor.requests.length = 0;
  });
  afterAll(async () => {
    await agent.close();
    editor.close();
    sandbox.remove();
  });

  const OLD = [{ id: 'Old' }, { Id: 'Old' }];
  const POSE = [{ Id: 'ParamAngleX', Value: 12.5 }];
  test.each([
    ['get_parameter_values', 'GetParameterValues', { ids: ['a'] }, { Ids: ['a'] }],
    ['set_parameter_values', 'SetParameterValues', { parameters: POSE }, { Parameters: POSE }],
    ['clear_parameter_values', 'ClearParameterValues', {}, {}],
    ['get_parameters', 'GetParameters', { document_uid: null }, {}],
    ['get_parameter_groups', 'GetParameterGroups', { document_uid: 'd' }, { DocumentUID: 'd' }],
    ['get_parameter_structure', 'GetParameterStructure', {}, {}],
    ['get_part_structure', 'GetPartStructure', {}, {}],
    ['get_deformer_structure', 'GetDeformerStructure', {}, {}],
    ['get_object', 'GetObject', ...OLD],
    ['get_selected', 'GetSelectedObjects', {}, {}],
    ['get_parameter_keys', 'GetParameterKeys', { object_id: 'o' }, { ObjectId: 'o' }],
    ['add_selected_objects', 'AddSelectedObjects', { ids: ['a'] }, { Ids: ['a'] }],
    ['clear_selected_objects', 'ClearSelectedObjects', {}, {}],
    [
      'add_parameter',
      'AddParameter',
      { min: -1, default: 0, max: 1, is_blend_shape: false },
      { Min: -1, Default: 0, Max: 1, IsBlendShape: false },
    ],
    ['edit_parameter', 'EditParameter', { id: 'Old', new_id: 'New' }, { Id: 'Old', NewId: 'New' }],
    ['delete_parameter', 'DeleteParameter', { id: 'Old', confirm: true }, OLD[1]],
    ['add_parameter_group', 'AddParameterGroup', { name: '顔 "x"' }, { Name: '顔 "x"' }],
    [
      'edit_parameter_group',
      'EditParameterGroup',
      { id: 'Old', label_color_type: 'Red' },
      { Id: 'Old', LabelColorType: 'red' },
    ],
    ['delete_parameter_group', 'DeleteParameterGroup', { id: 'Old', confirm: true }, OLD[1]],
    ['move_parameter', 'MoveParameter', { id: 'Old', group_id: 'g' }, { Id: 'Old', GroupId: 'g' }],
    [
      'move_parameter_group',
      'MoveParameterGroup',
      { id: 'Old', insert_index: 0 },
      { Id: 'Old', InsertIndex: 0 },
    ],
    [
      'add_parameter_key',
      'AddParameterKey',
      { object_id: 'o', parameter_id: 'p', key_value: 1 },
      { ObjectId: 'o', ParameterId: 'p', KeyValue: 1 },
    ],
    [
      'delete_parameter_key',
      'DeleteParameterKey',
      { object_id: 'o', strict: false, confirm: true },
      { ObjectId: 'o', Strict: false },
    ],
    [
      'move_parameter_key',
      'MoveParameterKey',
      { from_value: 0, to_value: 1, force_overwrite: true },
      { FromValue: 0, ToValue: 1, ForceOverwrite: true },
    ],
    ['add_part', 'AddPart', { draw_order: 500, is_nested: true }, { DrawOrder: 500, IsNested: true }],
    [
      'edit_part',
      'EditPart',
      { id: 'Old', is_guid_image: true, color_blend: 'Add_5.2' },
      { Id: 'Old', IsGuidImage: true, ColorBlend: 'add_5.2' },
    ],
    [
      'edit_artmesh',
      'EditArtMesh',
      { id: 'Old', clipping_ids: [], is_exact_match: true },
      { Id: 'Old', ClippingIds: [], IsExactMatch: true },
    ],
    ['edit_glue', 'EditGlue', { id: 'Old', intensity: 50 }, { Id: 'Old', Intensity: 50 }],
    [
      'add_warp_deformer',
      'AddWarpDeformer',
      { mode: 'asparent', warp_div_h: 2 },
      { Mode: 'AsParent', WarpDivH: 2 },
    ],
    [
      'add_rotation_deformer',
      'AddRotationDeformer',
      { target_object_ids: ['a'] },
      { TargetObjectIds: ['a'] },
    ],
    ['edit_warp_deformer', 'EditWarpDeformer', { id: 'Old', bezier_div_v: 3 }, { Id: 'Old', BezierDivV: 3 }],
    [
      'edit_rotation_deformer',
      'EditRotationDeformer',
      { id: 'Old', base_angle: 9 },
      { Id: 'Old', BaseAngle: 9 },
    ],
    ['delete_object', 'DeleteObject', { id: 'Old', confirm: true }, OLD[1]],
    [
      'move_object_on_parts_palette',
      'MoveObjectOnPartsPalette',
      { id: 'Old', insert_id: 'i' },
      { Id: 'Old', InsertId: 'i' },
    ],
    ['edit', 'EditGlue', { action: 'EditGlue', params: OLD[1] }, OLD[1]],
  ])('cubism_%s sends %s', async (tool, method, args, data) => {
    await agent.call(`cubism_${tool}`, { ...IN_MODEL, ...args });
    expect([editor.sent(method), editor.before]).toEqual([[{ ModelUID: MODEL, ...data }], undefined]);
  });

  test('documents, the mode and the log need no model', async () => {
    expect(await agent.call('cubism_get_current_edit_mode')).toEqual({ EditMode: 'Modeling' });
    expect(await agent.call('cubism_get_documents')).toEqual({ Answered: 'GetDocuments' });
    expect(await agent.call('cubism_get_document_uid')).toEqual({ Answered: 'GetCurrentDocumentUID' });
    await agent.call('cubism_get_document', { document_uid: 'd' });
    await agent.call('cubism_send_log', { message: 'Hello' });
    expect([editor.sent('GetDocument'), editor.sent('SendCubismLog')]).toEqual([
      [{ DocumentUID: 'd' }],
      [{ Message: 'Hello' }],
    ]);
  });

  test.each([
    ['delete_object', { id: 'Old' }],
    ['delete_parameter_key', { confirm: true }],
    ['edit', { action: 'DeleteObject', params: { Id: 'Old' } }],
    ['edit', { action: 'AddPart', params: { ModelUID: 'another' } }],
    ['edit', { action: 'AddPart', model_uid: undefined }],
    ['edit', { action: 'AddParameter', params: { Minimum: 0 } }],
    ['edit_batch', { actions: [{ action: 'AddPart' }, { action: 'EditEnd' }] }],
    ['add_parameter', { min: 1, max: 0 }],
    ['edit_part', { id: 'Old', opacity: 101 }],
    ['edit_part', { id: 'Old', screen_color: 'red' }],
    ['add_warp_deformer', { mode: 'AsChild' }],
    ['get_parameter_values', { ids: [] }],
  ])('cubism_%s with %j is refused before anything is sent', async (tool, args) => {
    expect((await agent.refusal(`cubism_${tool}`, { ...IN_MODEL, ...args })).code).toBe('invalid_arguments');
    expect(editor.requests).toEqual([]);
  });

  test('another model or another mode is refused before a transaction begins', async () => {
    expect((await agent.refusal('cubism_add_part', { model_uid: 'another' })).code).toBe('changed_meanwhile');
    editor.mode = 'Physics';
    expect((await agent.refusal('cubism_add_part', IN_MODEL)).hint).toContain('Modeling');
    expect(editor.sent('EditBegin')).toEqual([]);
  });

  test('transactions run one at a time', async () => {
    const results = await Promise.all(
      ['a', 'b', 'c'].map((id) => agent.call('cubism_edit_batch', adding(`${id}1`, `${id}2`))),
    );
    expect(results).toMatchObject(Array(3).fill({ total: 2, completed: 2, cancelled: false }));
    const order = editor.requests
      .map(({ Method }) => Method)
      .filter((method) => /^(EditBegin|AddPart|EditEnd)$/.test(method));
    expect(order).toEqual(Array(3).fill(['EditBegin', 'AddPart', 'AddPart', 'EditEnd']).flat());
  });

  const STEPS: [string, number][] = [
    ['EditBegin', 1],
    ['EditSendLog', 2],
    ['AddPart', 1],
    ['AddPart', 3],
    ['EditEnd', 1],
  ];
  const FAULTS: Fault[] = ['false', 'error', 'silence', 'disconnect', 'user cancels'];
  const isPossible = (method: string, kind: Fault) =>
    `${method} ${kind}` !== 'EditBegin user cancels' && `${method} ${kind}` !== 'EditSendLog false';
  test.each(
    STEPS.flatMap(([method, call]) =>
      FAULTS.filter((kind) => isPossible(method, kind)).map((kind) => ({ method, call, kind })),
    ),
  )('$kind at call $call of $method leaves no half of a batch, and says what is so', async (fault) => {
    editor.fault = { ...fault };
    const failure = await agent.refusal('cubism_edit_batch', adding('a', 'b', 'c'));
    const wasCommitted = fault.method === 'EditEnd' && ['silence', 'disconnect'].includes(fault.kind);
    expect([[...editor.objects.keys()], editor.before]).toEqual([
      wasCommitted ? ['Old', 'a', 'b', 'c'] : ['Old'],
      undefined,
    ]);
    expect(failure.rolled_back ?? true).toBe(!wasCommitted);
    expect(failure.code === 'cancelled').toBe(fault.kind === 'user cancels');
    await agent.call('cubism_add_part', IN_MODEL);
  });

  test("reads get round the Editor's quirks, and a failed one is an error", async () => {
    editor.answers = { GetSelectedObjects: 'MethodNotFound', GetSelectedObjecs: ['a'] };
    expect(await agent.call('cubism_get_selected', IN_MODEL)).toEqual({ Ids: ['a'] });
    await agent.call('cubism_get_objects_by_parameter_keys', {
      ...IN_MODEL,
      parameter_id: 'p',
      key_value: 0,
    });
    expect(editor.sent('EditEnd')).toEqual([{ Cancel: true }]);
    expect((await agent.refusal('cubism_get_object', { ...IN_MODEL, id: 'none' })).code).toBe('link_refused');
  });

  test('a large tree comes whole, in pages', async () => {
    const Children = Array.from({ length: 600 }, (_, at) => ({ Id: `Mesh${at}`, Type: 'ArtMesh' }));
    editor.answers = { GetPartStructure: { PartStructure: { Id: 'Root', Children } } };
    const nodes = [];
    for (let offset = 0; offset !== null;) {
      const page = await agent.call('cubism_get_part_structure', { ...IN_MODEL, offset });
      nodes.push(...page.PartStructure);
      offset = page.next_offset;
    }
    expect(nodes).toEqual([{ Id: 'Root' }, ...Children.map((child) => ({ ...child, ParentId: 'Root' }))]);
  });

  test('a pose is held until it is cleared', async () => {
    await agent.call('cubism_hold_pose', { ...IN_MODEL, parameters: POSE });
    await expect.poll(() => editor.sent('SetParameterValues').length, { timeout: 5000 }).toBeGreaterThan(2);
    await agent.call('cubism_clear_parameter_values', IN_MODEL);
    await sleep(400);
    expect(editor.requests.at(-1).Method).toBe('ClearParameterValues');
  });

  test('exports are heard of, also after the Editor has come back', async () => {
    const { last_sequence: after } = await agent.call('cubism_get_events');
    editor.hangUp();
    await expect.poll(() => editor.sent('NotifyMocFileExported'), { timeout: 8000 }).toHaveLength(1);
    editor.announce('NotifyMocFileExported', { Path: 'hero.moc3' });
    expect((await agent.call('cubism_get_events', { after })).events).toMatchObject([
      { event: 'NotifyMocFileExported', data: { Path: 'hero.moc3' } },
    ]);
  });
});
