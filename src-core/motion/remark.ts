import type { Finding } from '../checks/types';

/** Something that lint, temporal analysis or gait analysis has found. Only a warning holds up a review. */
export interface Remark<Rule extends string = string> extends Pick<Finding, 'detail' | 'hint' | 'area'> {
  rule: Rule;
  severity: 'warning' | 'info';
  /** Frame indexes. It is marked on the last. */
  frames: number[];
  metrics?: Record<string, number>;
}

/** The same for as long as the finding is. */
export function idOf({ rule, frames, area }: Remark): string {
  return `${rule}@${frames.map((index) => index + 1).join('-')}${area ? `:${area.x},${area.y}` : ''}`;
}

export function warningsFirst<Each extends Remark>(remarks: Each[]): Each[] {
  return remarks.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));
}
