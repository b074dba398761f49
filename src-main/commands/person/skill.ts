import fs from 'node:fs';
import { z } from 'zod';
import { SKILL, SKILL_NAME } from '../../../src-core/handoff/guides';
import { defineCommand } from '../../engine/dispatch/command';
import { PathGuard } from '../../engine/workspace/allowed-paths';
import { writeUserFile } from '../../engine/workspace/user-file';

/** Claude Code reads the first, and other clients the second. */
const SKILL_FILES = ['.claude', '.agents'].map((folder) => `${folder}/skills/${SKILL_NAME}/SKILL.md`);

export const installSkill = defineCommand({
  name: 'install_skill',
  title: 'Add the skill file',
  toolset: 'person',
  effect: 'destroys',
  description: 'Puts the skill file in the workspace. A copy is kept of one that has been edited.',
  input: z.strictObject({}),
  run(_, { workspace, caller }) {
    const guard = new PathGuard(workspace.root, { ...caller, allowedPaths: [workspace.root] });
    const outdated = SKILL_FILES.map((file) => guard.file(file)).filter(
      (file) => !fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== SKILL,
    );
    const kept = outdated.flatMap((file) => writeUserFile(workspace, file, Buffer.from(SKILL), true) ?? []);
    return Promise.resolve({ files: SKILL_FILES, kept });
  },
});
