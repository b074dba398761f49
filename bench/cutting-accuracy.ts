// Cuts generated sheets with exact ground truth. Usage: tsx bench/cutting-accuracy.ts [sheets] [first seed]
import { separatePoses } from '../src-core/cutting/separate';
import { StudioError } from '../src-core/errors';
import { median, percent } from '../src-core/numbers';
import type { Recipe } from '../test-support/sheets/generate';
import type { Verdict } from '../test-support/sheets/judge';
import { mixedRecipe } from '../test-support/sheets/recipes';
import { runTrial } from '../test-support/sheets/trial';
import { cpuOf } from './measure';

const [SHEETS = 400, FIRST_SEED = 50_000] = process.argv.slice(2).map(Number);

const USUAL_PIXELS = 1.5e6;

interface Result extends Verdict {
  recipe: Recipe;
  isCounted: boolean;
  /** Whether the true count also comes back when one pose fewer, and one more, is declared. */
  isHonest: boolean;
  /** The CPU time of finding the poses, in milliseconds for a sheet of the usual size. */
  cost: number;
}

async function measure(recipe: Recipe): Promise<Result> {
  const { sheet, cut, ...verdict } = await runTrial(recipe);
  const { picture, assetType, rows } = sheet;
  const findsTrueCount = (expected: number): boolean =>
    separatePoses(picture, { expected, assetType }).poses.length === rows.length;
  const cpu = await cpuOf(async () => findsTrueCount(rows.length));
  return {
    ...verdict,
    cost: (cpu * USUAL_PIXELS) / (picture.width * picture.height),
    recipe,
    isCounted: cut.poses.length === rows.length,
    isHonest: [rows.length - 1, rows.length + 1].every(findsTrueCount),
  };
}

function summary(results: Result[]): Record<string, number | string> {
  return {
    sheets: results.length,
    'true count': results.filter(({ isCounted }) => isCounted).length,
    'also when misled': results.filter(({ isHonest }) => isHonest).length,
    faultless: results.filter(({ faults }) => faults.length === 0).length,
    'alpha error': percent(median(results.map(({ alphaError }) => alphaError))),
    'fringe, levels': median(results.map(({ fringe }) => fringe)).toFixed(1),
    'interior changed': percent(median(results.map(({ recoloured }) => recoloured))),
    'CPU, ms': Math.round(median(results.map(({ cost }) => cost))),
  };
}

function printBy(results: Result[], nameOf: (recipe: Recipe) => string): void {
  const names = [...new Set(results.map(({ recipe }) => nameOf(recipe)))].sort();
  const rows = names.map((name) => [name, summary(results.filter(({ recipe }) => nameOf(recipe) === name))]);
  console.table(Object.fromEntries(rows));
}

/** A sheet that is refused counts as wrong in every way. */
function refused(recipe: Recipe, error: unknown): Result {
  if (!(error instanceof StudioError)) throw error;
  const worst = { alphaError: 1, fringe: 255, recoloured: 1 };
  return { ...worst, recipe, faults: [error.code], isCounted: false, isHonest: false, cost: 0 };
}

const results: Result[] = [];
for (let seed = FIRST_SEED; seed < FIRST_SEED + SHEETS; seed++) {
  const recipe = mixedRecipe(seed);
  const result = await measure(recipe).catch((error: unknown) => refused(recipe, error));
  results.push(result);
  if (result.faults.length > 0) console.log(`${JSON.stringify(recipe)}: ${result.faults[0]}`);
}
console.log('The last four columns are medians over the sheets.');
printBy(results, ({ backdrop }) => backdrop);
printBy(results, ({ arrangement = 'even' }) => arrangement);
printBy(results, ({ clutter = [] }) => clutter[0] ?? 'no clutter');
printBy(results, ({ jpeg }) => (jpeg ? 'JPEG' : 'lossless'));
printBy(results, () => 'all');
