import { onTestFinished } from 'vitest';
import { nodeLaunch, TestAgent } from './agent';
import { modelPicture, REFERENCE, WALK } from './model-pictures';
import { Sandbox } from './sandbox';

export function freshSandbox(options?: { samples: boolean }): Sandbox {
  const sandbox = new Sandbox(options);
  onTestFinished(() => sandbox.remove());
  return sandbox;
}

export async function connectAgent(
  sandbox: Sandbox,
  env?: Record<string, string>,
  name?: string,
): Promise<TestAgent> {
  const agent = await TestAgent.start(
    nodeLaunch(sandbox.root, { HOME: sandbox.home, APPDATA: sandbox.home, ...env }),
    name,
  );
  onTestFinished(() => agent.close());
  return agent;
}

export const HERO = { asset: 'hero' };
export const HERO_WALK = { asset: 'hero', animation: 'walk_right' };

/** A workspace whose asset `hero` has a reference and declares `walk_right`, with `walk.png` lying ready for it. */
export async function heroWorkspace({ drawn = false, more = [] as object[] } = {}): Promise<{
  sandbox: Sandbox;
  agent: TestAgent;
}> {
  const sandbox = freshSandbox();
  const agent = await connectAgent(sandbox);
  sandbox.write('reference.png', await modelPicture(REFERENCE));
  sandbox.write('walk.png', await modelPicture(WALK));
  const animations = [{ action: 'walk', direction: 'right', frames: 4 }, ...more];
  await agent.call('create_asset', { ...HERO, frame_size: 128, animations, image_path: 'reference.png' });
  if (drawn) await agent.call('submit_generated_row', { ...HERO_WALK, image_path: 'walk.png' });
  return { sandbox, agent };
}
