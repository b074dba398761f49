// Exports as their users wait for them: whole processes for the command line, and a running engine for MCP.
import { readFileSync } from 'node:fs';
import { nodeLaunch, TestAgent } from '../test-support/agent';
import { runCli } from '../test-support/cli';
import { corpusPath, hasCorpus, NO_CORPUS } from '../test-support/corpus';
import { Sandbox } from '../test-support/sandbox';
import { writeWalker } from '../test-support/walker';
import { type Figure, medians, wallOf } from './measure';

const BATCH = 256;
/** Aseprite's command line takes 13 s for the packed sheet and 5 s for the GIF on this kind of machine. */
const LARGE_JOBS = [
  { what: 'as a packed sheet', flags: ['--target', 'aseprite-hash'], target: 13_000 / 4 },
  { what: 'as one GIF', flags: ['--target', 'gif', '--joined'], target: 5000 / 2 },
  { what: 'as one APNG', flags: ['--target', 'apng', '--joined'] },
  { what: 'as one WebP', flags: ['--target', 'webp', '--joined'] },
];

let folders = 0;

function timedExport(sandbox: Sandbox, source: string, ...flags: string[]): Promise<number> {
  return wallOf(async () => {
    const { status, stderr } = await runCli(sandbox, 'export', source, '--out', `out/${folders++}`, ...flags);
    if (status !== 0) throw new Error(stderr);
  });
}

async function largeFile(sandbox: Sandbox): Promise<Figure[]> {
  const file = sandbox.write('large.aseprite', readFileSync(corpusPath('aseprite', 'large.aseprite')));
  const times = await medians(
    3,
    ...LARGE_JOBS.map(
      ({ flags }) =>
        () =>
          timedExport(sandbox, file, ...flags),
    ),
  );
  return LARGE_JOBS.map(({ what, target }, index) => ({
    what: `large.aseprite ${what}, whole process`,
    measured: times[index],
    target,
  }));
}

async function overMcp(sandbox: Sandbox): Promise<Figure[]> {
  for (let number = 0; number < BATCH; number++)
    writeWalker(sandbox, `many/${number % 8}/${number}.aseprite`);
  const agent = await TestAgent.start(nodeLaunch(sandbox.root));
  let reports = 0;
  const batch = (): Promise<unknown> => {
    const args = { inputDirectory: 'many', outputDirectory: `out/${folders++}`, format: 'spritesheet' };
    return agent.client.callTool({ name: 'batch_export_sprites', arguments: args }, undefined, {
      onprogress: () => reports++,
    });
  };
  const first = await wallOf(batch);
  const [asset] = await medians(5, () =>
    wallOf(() =>
      agent.call('export', { asset: 'knight', target: 'godot4', folder: `out/${folders++}`, draft: true }),
    ),
  );
  await agent.close();
  if (reports === 0) throw new Error('The batch reported no progress.');
  return [
    {
      what: `A batch of ${BATCH} small sprites, with ${reports} progress reports`,
      measured: first,
      target: 3000,
    },
    { what: "The knight's 31 frames for Godot, over MCP", measured: asset },
  ];
}

export async function exporting(): Promise<Figure[]> {
  const sandbox = new Sandbox({ samples: true });
  const figures = await overMcp(sandbox);
  const [knight] = await medians(3, () => timedExport(sandbox, 'knight', '--target', 'godot4', '--draft'));
  figures.push({ what: 'The same from the command line, with its start and QA', measured: knight });
  if (hasCorpus) figures.push(...(await largeFile(sandbox)));
  else console.log(NO_CORPUS);
  sandbox.remove();
  return figures;
}
