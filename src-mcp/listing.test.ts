import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '../src-main/commands';
import { MCP_ENTRY } from '../src-main/editor-host/machine';
import { connectAgent, freshSandbox } from '../test-support/fixtures';
import { fitText } from './result';

/** Parameters and readOnly, destructive and idempotent hints, as the generation contract gives them. */
const CONTRACT = {
  list_assets: [['limit', 'offset'], 'TFT'],
  get_reference_task: [['asset'], 'TFT'],
  submit_reference: [['asset', 'png_base64', 'replace'], 'FTF'],
  get_generation_task: [['asset', 'frame'], 'TFT'],
  submit_generated_frame: [['asset', 'frame', 'png_base64', 'replace'], 'FTF'],
  get_row_task: [['asset', 'animation'], 'FFT'],
  submit_generated_row: [['asset', 'animation', 'png_base64', 'replace'], 'FTF'],
  run_deterministic_qa: [['asset'], 'FFT'],
  get_qa_report: [['asset'], 'TFT'],
};

test("the generation toolset is exactly the contract's nine tools", async () => {
  const agent = await connectAgent(freshSandbox(), { AISPRITE_STUDIO_TOOLSETS: 'generation' });
  const { tools } = await agent.client.listTools();
  expect(agent.client.getServerVersion().name).toBe('aisprite-studio-mcp-server');
  expect(tools.map(({ name }) => name)).toEqual(
    Object.keys(CONTRACT).map((name) => `aisprite_studio_${name}`),
  );
  Object.values(CONTRACT).forEach(([parameters, hints], index) => {
    const { inputSchema, annotations } = tools[index];
    expect(Object.keys(inputSchema.properties)).toEqual(expect.arrayContaining(parameters));
    const given = [annotations.readOnlyHint, annotations.destructiveHint, annotations.idempotentHint];
    expect(given.map((hint) => (hint ? 'T' : 'F')).join('')).toBe(hints);
    expect(annotations.openWorldHint).toBe(false);
  });
  expect((await agent.refusal('pack', { asset: 'hero' })).code).toBe('not_allowed');
});

test('the default listing keeps within what real clients accept', async () => {
  const { tools } = await (await connectAgent(freshSandbox())).client.listTools();
  expect(tools.length).toBeLessThanOrEqual(25);
  expect(JSON.stringify(tools).length).toBeLessThan(16_000);
});

function schemasIn(schema) {
  const inner = [...Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? []].flat();
  return [schema, ...inner.flatMap(schemasIn)];
}

test('every schema is one that real clients accept, and says its range and default in words', async () => {
  const agent = await connectAgent(freshSandbox(), { AISPRITE_STUDIO_TOOLSETS: 'all' });
  const { tools } = await agent.client.listTools();
  expect(tools).toHaveLength(commands.filter(({ toolset }) => toolset !== 'person').length);
  expect(agent.client.getInstructions().length).toBeLessThan(2000);
  for (const { name, description, inputSchema, outputSchema } of tools) {
    const text = JSON.stringify(inputSchema);
    // MCP-Aseprite's clients know that one by its longer name.
    if (name !== 'generate_directional_animation_from_key_poses') expect(name).toMatch(/^[a-z_]{1,40}$/);
    expect(description.length).toBeLessThan(2000);
    expect(text.length).toBeLessThan(5000);
    expect(text).not.toMatch(/\$ref|prefixItems|oneOf|allOf|"null"|\d{12}/);
    expect(inputSchema.type).toBe('object');
    expect(outputSchema).toBeUndefined();
    for (const schema of schemasIn(inputSchema)) {
      if (schema.properties) expect.soft(schema.additionalProperties, name).toBe(false);
      if (schema.type === 'array') expect.soft(schema.items, name).toBeTypeOf('object');
      if ('default' in schema) expect.soft(schema.description, name).toMatch(/default/i);
      if ('minimum' in schema && 'maximum' in schema)
        expect.soft(schema.description, name).toContain(String(schema.maximum));
    }
  }
});

test("no agent reaches a person's commands, whatever its settings", async () => {
  const agent = await connectAgent(freshSandbox({ samples: true }), { AISPRITE_STUDIO_TOOLSETS: 'all' });
  const listed = (await agent.client.listTools()).tools.map(({ name }) => name);
  const personal = commands.filter(({ toolset }) => toolset === 'person');
  expect(personal.map(({ name }) => name)).toEqual(expect.arrayContaining(['review', 'waive']));
  for (const { name } of personal) {
    expect(listed).not.toContain(name);
    const { content } = await agent.client.callTool({ name, arguments: { asset: 'chest' } });
    expect(JSON.parse(content[0].text).code).toBe('unknown_tool');
  }
});

test('a read-only connection hides and refuses every writing tool, and binds no other', async () => {
  const sandbox = freshSandbox({ samples: true });
  const reader = await connectAgent(sandbox, { ASEPRITE_READ_ONLY: 'True', ASEPRITE_TOOLSETS: 'all' });
  const before = sandbox.snapshot();
  expect((await reader.client.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(
    true,
  );
  for (const { name } of commands.filter(
    ({ effect, toolset }) => effect !== 'reads' && toolset !== 'person',
  )) {
    expect((await reader.refusal(name.replace('aisprite_studio_', ''), { asset: 'chest' })).code).toBe(
      'read_only',
    );
  }
  expect(sandbox.snapshot()).toEqual(before);
  await (await connectAgent(sandbox)).call('run_deterministic_qa', { asset: 'chest' });
  expect(sandbox.exists('assets/chest/qa-report.json')).toBe(true);
});

test('a misspelt argument is refused, not ignored', async () => {
  const refusal = await (await connectAgent(freshSandbox())).refusal('list_assets', { limt: 3 });
  expect(refusal).toMatchObject({
    code: 'invalid_arguments',
    message: expect.stringContaining('limt'),
    hint: expect.stringContaining('limit'),
  });
});

test.each([
  [{ AISPRITE_STUDIO_TOOLSETS: 'person' }, 'no toolset person'],
  [{ AISPRITE_STUDIO_READ_ONLY: 'ture' }, 'Set it to 1 or 0'],
  [{ AISPRITE_STUDIO_ALLOWED_PATHS: 'pictures' }, 'relative path'],
])('a setting that cannot be meant stops the start: %o', (env, cause) => {
  const { status, stderr } = spawnSync(process.execPath, [MCP_ENTRY], { env, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
});

test('any result fits the text limit, and is whole unless it says otherwise', () => {
  const bulky = fc.oneof(
    fc.jsonValue({ size: 'large', maxDepth: 2 }),
    fc.string({ unit: 'binary', maxLength: 6000, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.string(), bulky, { maxKeys: 6 }), (result) => {
      const text = fitText(result);
      expect(Buffer.byteLength(text)).toBeLessThan(10_000);
      expect(JSON.parse(text).truncated || text === JSON.stringify(result)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
