import path from 'node:path';
import type { Command as Verb } from 'commander';
import { messageOf } from '../../src-core/errors';
import type { ExportOptions } from '../../src-core/export/catalogue';
import { optionsIn } from './export';
import { print, usageError, warningLines } from './output';
import { type Session, withSession } from './session';

interface Target {
  reference?: boolean;
  animation?: string[];
  frame?: string;
}

async function taskOf(
  { call }: Session,
  asset: string,
  { reference, animation: [animation, ...more] = [], frame }: Target,
): Promise<{
  data: { prompt: string; reference_warning: string | null; warning?: string | null };
  pictures: string[];
}> {
  if (frame) {
    const data = await call('aisprite_studio_get_generation_task', { asset, frame });
    return { data, pictures: data.reference_files };
  }
  const data = reference
    ? await call('aisprite_studio_get_reference_task', { asset })
    : await call('aisprite_studio_get_row_task', { asset, animation, more_animations: more });
  return { data, pictures: data.reference_paths };
}

export function task(asset: string, target: Target, verb: Verb): Promise<void> {
  return withSession(verb, {}, async (session) => {
    const { data, pictures } = await taskOf(session, asset, target);
    const attachments = pictures.map(
      (file, index) => `Picture ${index + 1}: ${path.join(session.root, file)}`,
    );
    const warnings = [data.reference_warning, data.warning].filter((warning) => typeof warning === 'string');
    print(verb, data, [data.prompt, '', ...attachments, ...warningLines(warnings)]);
  });
}

export function submit(
  asset: string,
  image: string,
  options: Target & { fit?: boolean; replace?: boolean },
  verb: Verb,
): Promise<void> {
  const { reference, animation: [animation, ...more] = [], frame, fit, replace } = options;
  const args = { asset, image_path: path.resolve(image), replace };
  if (!reference && !animation && !frame)
    throw usageError('Say what the picture is: --reference, --animation NAME or --frame NAME.');
  return withSession(verb, { picture: args.image_path }, async ({ call }) => {
    if (animation) {
      const row = await call('aisprite_studio_submit_generated_row', {
        ...args,
        animation,
        more_animations: more,
      });
      const scores = Object.entries(row.qa).flatMap(([name, { score, hints }]) => [
        `${name}: QA ${score}`,
        ...hints.map((hint) => `  ${hint}`),
      ]);
      return print(verb, row, [
        `Cut ${row.frames.length} frames.`,
        ...scores,
        ...warningLines(row.doubts.map(({ message }) => message)),
      ]);
    }
    const stored = frame
      ? await call('aisprite_studio_submit_generated_frame', { ...args, frame, fit })
      : await call('aisprite_studio_submit_reference', args);
    print(verb, stored, [`Stored ${stored.path}.`, ...warningLines(stored.warnings)]);
  });
}

export function qa(asset: string, _: object, verb: Verb): Promise<void> {
  return withSession(verb, {}, async ({ call }) => {
    const result = await call('aisprite_studio_run_deterministic_qa', { asset });
    print(verb, result, [result.output]);
    process.exitCode = result.exit_code;
  });
}

export function pack(
  asset: string,
  { fresh, ...flags }: { fresh?: boolean } & Partial<ExportOptions>,
  verb: Verb,
): Promise<void> {
  return withSession(verb, {}, async ({ call }) => {
    const result = await call('aisprite_studio_pack', { asset, fresh, options: optionsIn(flags) });
    const line = `Packed ${result.frames} frames on a ${result.width} × ${result.height} sheet${result.pages > 1 ? ` and ${result.pages - 1} more` : ''}: ${result.atlas}`;
    print(verb, result, [line, ...warningLines(result.warnings)]);
  });
}

function parseJsonOption(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw usageError(`--args is not JSON: ${messageOf(error)}`);
  }
}

export function callTool(tool: string, { args }: { args: string }, verb: Verb): Promise<void> {
  const parsed = parseJsonOption(args);
  return withSession(verb, {}, async ({ callByName }) => {
    const { result } = await callByName(tool, parsed);
    print(verb, result, [JSON.stringify(result, null, 2)]);
  });
}
