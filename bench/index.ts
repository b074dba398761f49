// Speed against floors taken in the same run. Name suites to run only those: npm run bench -- cutting
import { craft } from './craft';
import { cutting } from './cutting';
import { editor } from './editor';
import { exporting } from './exporting';
import { interfaces } from './interfaces';
import { printFigures } from './measure';
import { packing } from './packing';
import { sprites } from './sprites';
import { starting } from './starting';

const SUITES = [starting, cutting, packing, exporting, interfaces, sprites, craft, editor];

const named = process.argv.slice(2);
const names = SUITES.map(({ name }) => name);
if (named.some((name) => !names.includes(name))) throw new Error(`The suites are ${names.join(', ')}.`);

for (const suite of SUITES.filter(({ name }) => named.length === 0 || named.includes(name))) {
  printFigures(await suite());
}
