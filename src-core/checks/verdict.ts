import { sum } from '../numbers';
import { CHECK_NAMES, CHECKS } from './catalogue';
import type { Result } from './clip';
import type {
  AnimationReport,
  AnimationUnderCheck,
  AnimationVerdict,
  CheckEntry,
  Finding,
  FrameReport,
} from './types';
import { reasonWaived } from './waivers';

const FULL_SCORE = 100;
/** Of the checks up to this one, a frame's hint gives the first failure only: the others follow from it. */
const LAST_BASIC_CHECK = CHECK_NAMES.indexOf('inter_frame_drift');

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function rankOf({ check }: { check: string }): number {
  return CHECK_NAMES.findIndex((name) => name === check);
}

/** The person's reason for accepting this check on the frame as it is now, if they gave one. */
export function waiverFor(animation: AnimationUnderCheck, frame: string, check: string): string | null {
  const facts = animation.frames.find(({ name }) => name === frame)?.facts;
  if (facts?.state !== 'read') return null;
  return reasonWaived(animation.waivers, { frame, check, pixelHash: facts.pixelHash });
}

function reportFrame(results: Result[], findings: Finding[]): FrameReport {
  const checks: FrameReport['checks'] = {};
  for (const { check, fields, detail, fault } of results) {
    const waived = findings.find((finding) => finding.check === check)?.waived ?? null;
    const entry: CheckEntry = Object.assign({ pass: !fault || waived !== null }, fields);
    if (detail !== undefined) entry.detail = detail;
    if (waived !== null) entry.waived = waived;
    checks[check === 'no_motion' ? 'duplicate_frame' : check] = entry;
  }
  const open = findings.filter(({ waived }) => waived === null);
  if (open.length === 0) return { status: 'pass', checks };
  const hinted = open.filter((finding, index) => index === 0 || rankOf(finding) > LAST_BASIC_CHECK);
  return { status: 'fail', checks, repair_hint: [...new Set(hinted.map(({ hint }) => hint))].join(' ') };
}

function reportAnimation(open: Finding[], hasPictures: boolean): AnimationReport {
  const framesOf = (findings: Finding[]): string[] => [...new Set(findings.map(({ frame }) => frame))];
  const costs = CHECK_NAMES.map((name) => {
    const { cost, cap } = CHECKS[name];
    return Math.min(cap, cost * open.filter(({ check }) => check === name).length);
  });
  const byCheck = groupBy(
    open.toSorted((a, b) => rankOf(a) - rankOf(b)),
    ({ check }) => check,
  );
  const byHint = groupBy([...byCheck.values()].flat(), ({ hint }) => hint);
  return {
    score: hasPictures ? Math.max(0, FULL_SCORE - sum(costs)) : 0,
    issues: [...byCheck].map(([check, group]) => ({
      check,
      frames: framesOf(group),
      detail: group[0].detail,
    })),
    hints: [...byHint].map(([hint, group]) => `${framesOf(group).join(', ')}: ${hint}`),
  };
}

/** Applies waivers and costs. Each frame's results must come in the catalogue's order. */
export function verdictOf(animation: AnimationUnderCheck, results: Result[]): AnimationVerdict {
  const byFrame = groupBy(results, ({ frame }) => frame);
  const frames: [string, FrameReport][] = [];
  const findings: Finding[] = [];
  for (const { name, facts } of animation.frames) {
    const own = byFrame.get(name) ?? [];
    const found = own.flatMap(({ check, detail = '', fault }): Finding[] => {
      if (!fault) return [];
      const waived = waiverFor(animation, name, check);
      const { hint, area } = fault;
      return [{ frame: name, check, detail, hint, area, waivable: facts.state === 'read', waived }];
    });
    frames.push([name, reportFrame(own, found)]);
    findings.push(...found);
  }
  const open = findings.filter(({ waived }) => waived === null);
  const hasPictures = animation.frames.some(({ facts }) => facts.state === 'read');
  return {
    passed: hasPictures && open.length === 0,
    report: reportAnimation(open, hasPictures),
    frames: Object.fromEntries(frames),
    findings,
  };
}
