import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { formatJsonFile, parseJsonFile } from '../../../src-core/formats/json-file';
import { Asset, REPORT_FILE } from '../../engine/assets/asset';
import { inspect, type InspectedAnimation } from '../../engine/assets/inspection';
import { type CommandContext, defineCommand } from '../../engine/dispatch/command';
import { assetArgument } from '../arguments';
import { firstPage } from '../paging';

const MAX_HINTS = 5;
const MAX_FAILING_FRAMES = 40;
const MAX_OUTPUT_CHARACTERS = 3000;

const entries = z.record(z.string(), z.looseObject({})).optional();
/** Reports by other programs and older versions are passed on as they are. */
const reportSchema = z.looseObject({ animations: entries, frames: entries });

type Report = z.infer<typeof reportSchema>;

async function readReport({ workspace }: CommandContext, asset: string): Promise<Report | null> {
  const path = `assets/${asset}/${REPORT_FILE}`;
  const text = await workspace.readText(path);
  return text === null ? null : parseJsonFile(path, text, reportSchema);
}

/** What the last QA run said. */
export async function qaStatusOf(context: CommandContext, asset: string): Promise<string> {
  const report = await readReport(context, asset).catch(() => null);
  if (!report) return 'missing';
  return typeof report.overall === 'string' ? report.overall : 'invalid';
}

/** One that would differ only in its time is left as it is, for version control's sake and the disk's. */
export async function saveReport(
  asset: Asset,
  animations: InspectedAnimation[],
): Promise<{ overall: 'pass' | 'fail'; score: number }> {
  const overall = animations.every(({ verdict }) => verdict.passed) ? 'pass' : 'fail';
  const score = Math.min(...animations.map(({ verdict }) => verdict.report.score));
  const report = {
    asset: asset.name,
    asset_type: asset.request.asset_type,
    timestamp: new Date().toISOString(),
    overall,
    score,
    animations: Object.fromEntries(animations.map(({ name, verdict }) => [name, verdict.report])),
    frames: Object.fromEntries(animations.flatMap(({ verdict }) => Object.entries(verdict.frames))),
  };
  const text = formatJsonFile(report);
  const timeless = (json: string | null): string | undefined => json?.replace(/"timestamp": ".*"/, '');
  if (timeless(text) !== timeless(await asset.readText(REPORT_FILE))) asset.write(REPORT_FILE, text);
  return { overall, score };
}

export function scoreOf({ verdict }: InspectedAnimation): {
  score: number;
  hints: string[];
  more_hints: number;
} {
  const { score, hints } = verdict.report;
  return { score, hints: hints.slice(0, MAX_HINTS), more_hints: Math.max(0, hints.length - MAX_HINTS) };
}

function consoleText(animations: InspectedAnimation[]): string {
  const lines = animations.flatMap(({ name, verdict }) => [
    `${verdict.passed ? 'pass' : 'FAIL'}  ${name}  ${verdict.report.score}`,
    ...verdict.report.issues.map(({ check, frames, detail }) => {
      const where = frames.length > 3 ? `${frames.length} frames` : frames.join(', ');
      return `      ${check} (${where}): ${detail}`;
    }),
  ]);
  const text = lines.join('\n');
  return text.length > MAX_OUTPUT_CHARACTERS
    ? `${text.slice(0, MAX_OUTPUT_CHARACTERS)}…\nThe rest is in ${REPORT_FILE}.`
    : text;
}

export const runQa = defineCommand({
  name: 'aisprite_studio_run_deterministic_qa',
  title: 'Run QA',
  toolset: 'generation',
  prominent: true,
  effect: 'writes',
  idempotent: true,
  description:
    'Checks every declared frame, writes qa-report.json, and gives scores and repair hints. Failed checks are still a successful call. Passing approves nothing: a person does that.',
  input: z.strictObject({ asset: assetArgument }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const animations = await inspect(asset);
    const { overall, score } = await saveReport(asset, animations);
    const failing = animations
      .flatMap(({ verdict }) => Object.entries(verdict.frames))
      .filter(([, { status }]) => status !== 'pass')
      .map(([frame, { status, repair_hint }]) => ({ frame, status, repair_hint: repair_hint ?? null }));
    const scores = animations.map(
      (animation) => [animation.name, { ...scoreOf(animation), review: animation.review.status }] as const,
    );
    return {
      exit_code: overall === 'pass' ? 0 : 1,
      output: consoleText(animations),
      summary: {
        overall,
        score,
        animations: Object.fromEntries(scores),
        failing_frames: failing.slice(0, MAX_FAILING_FRAMES),
        failing_frame_count: failing.length,
        visual_review: 'None took place in this run. A person approves the frames in the app.',
      },
    };
  },
});

export const getQaReport = defineCommand({
  name: 'aisprite_studio_get_qa_report',
  title: 'Read the QA report',
  toolset: 'generation',
  prominent: true,
  effect: 'reads',
  description:
    'Reads the report of the last QA run. A long one comes in pages, animations first and then frames: pass next_offset as offset until it is null.',
  input: z.strictObject({
    asset: assetArgument,
    offset: z.number().int().min(0).max(1_000_000).default(0).describe('Default 0.'),
    only_failures: z.boolean().default(false).describe('Leaves out frames that pass. Default false.'),
  }),
  async run({ asset, offset, only_failures }, context) {
    await Asset.open(context, asset);
    const report = await readReport(context, asset);
    if (!report)
      throw new StudioError('not_found', `${asset} has no QA report yet.`, `Call ${runQa.name} first.`);
    const frames = Object.entries(report.frames ?? {}).filter(
      ([, frame]) => !only_failures || frame.status !== 'pass',
    );
    const all = [
      ...Object.entries(report.animations ?? {}).map((entry) => ({ section: 'animations', entry })),
      ...frames.map((entry) => ({ section: 'frames', entry })),
    ];
    const page = firstPage(all.slice(offset));
    const sectionOf = (name: string): object =>
      Object.fromEntries(page.filter(({ section }) => section === name).map(({ entry }) => entry));
    const end = offset + page.length;
    return {
      report: {
        ...report,
        animations: report.animations && sectionOf('animations'),
        frames: report.frames && sectionOf('frames'),
      },
      path: `assets/${asset}/${REPORT_FILE}`,
      next_offset: end < all.length ? end : null,
    };
  },
});
