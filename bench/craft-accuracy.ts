// What the lint finds and how noisy it is, and how a tween compares with an artist. Run: npx tsx bench/craft-accuracy.ts
import { lint } from '../src-core/lint/lint';
import { LINT_RULES } from '../src-core/lint/rules';
import { percent, rounded, shareOf, sum } from '../src-core/numbers';
import { ARTISTS, cyclesBy, heldOutFrames } from '../test-support/artists';
import { isFound } from '../test-support/lint-faults';
import { seededRandom } from '../test-support/placement/random';

const OTHER_ARTISTS = ['bevy-aseprite-ultra', 'superpowers'];
const random = seededRandom(Number(process.argv[2] ?? 1));

for (const folders of [ARTISTS, OTHER_ARTISTS]) {
  const cycles = cyclesBy(folders);
  const frames = cycles.flat();
  const remarks = frames.flatMap((frame) => lint(frame, 0) ?? []);
  const warnings = remarks.filter(({ severity }) => severity === 'warning');
  console.log(`\n${folders.join(', ')}: ${frames.length} frames`);
  console.log(
    `A frame has ${rounded(warnings.length / frames.length, 2)} warnings, and ${rounded(remarks.length / frames.length, 2)} findings of any kind.`,
  );
  for (const rule of LINT_RULES) {
    const trials = [...frames, ...frames]
      .map((frame) => isFound(rule, frame, () => random(0, 1)))
      .filter((found) => found !== null);
    const unasked = warnings.filter((remark) => remark.rule === rule).length;
    console.log(
      `  ${rule.padEnd(16)} finds ${percent(shareOf(trials, Boolean))} of ${trials.length} seeded faults; ${unasked} warnings unseeded`,
    );
  }
  const wrong = heldOutFrames(cycles).map((frame) => frame.wrong);
  const [better, worse] = [-1, 1].map(
    (sign) => wrong.filter(({ tween, repeat }) => Math.sign(tween - repeat) === sign).length,
  );
  const share = sum(wrong.map(({ tween }) => tween)) / sum(wrong.map(({ repeat }) => repeat));
  console.log(
    `Of ${wrong.length} held-out frames the tween is nearer than a repeated key in ${better} and farther in ${worse}, with ${percent(share)} of its wrong pixels.`,
  );
}
