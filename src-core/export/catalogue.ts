// What can be exported, and with which options. The dialog, the command line and the tools all read this.

/** The largest texture that graphics cards commonly take. */
export const MAX_SHEET_SIDE = 16384;

export const FILTERS = ['auto', 'nearest', 'linear'] as const;

export const DEFAULT_OPTIONS = {
  name: '',
  animations: [] as string[],
  scale: 1,
  trim: true,
  merge: true,
  padding: 2,
  extrude: 0,
  powerOfTwo: false,
  maxSize: MAX_SHEET_SIDE,
  columns: 0,
  filter: 'auto' as (typeof FILTERS)[number],
  pixelsPerUnit: 100,
  joined: false,
};

export type ExportOptions = typeof DEFAULT_OPTIONS;
export type OptionName = keyof ExportOptions;

export interface Target {
  label: string;
  /** A `grid` has a whole frame in each cell, on one page. */
  sheet?: 'packed' | 'grid';
  /** Beside those of its kind of sheet. */
  options?: OptionName[];
  /** What to do with the files. */
  usage: string;
}

const GODOT_USAGE =
  'Export into the Godot project, then add the .tscn to a scene, or give the .tres to a sprite of your own.';
const ASEPRITE_USAGE =
  "For any importer of Aseprite's sheets. The pivot is a slice, and events are cel data.";

const CATALOGUE = {
  pixi: {
    label: 'PixiJS',
    sheet: 'packed',
    usage: 'Load the .atlas.json with Assets.load. It also holds the durations, events and state graph.',
  },
  phaser: {
    label: 'Phaser',
    sheet: 'packed',
    usage:
      'Load the .json with load.multiatlas and the .anims.json with load.animation, then play name-animation.',
  },
  godot4: { label: 'Godot 4', sheet: 'packed', options: ['filter'], usage: GODOT_USAGE },
  godot3: { label: 'Godot 3', sheet: 'packed', options: ['filter'], usage: GODOT_USAGE },
  unity: {
    label: 'Unity',
    sheet: 'packed',
    options: ['filter', 'pixelsPerUnit'],
    usage:
      'Export into Assets. The sheet arrives sliced; drag a .anim onto an object with a Sprite Renderer.',
  },
  tiled: {
    label: 'Tiled tileset',
    sheet: 'grid',
    usage: 'Add the .tsx to a map. Each animation plays on its first tile.',
  },
  'aseprite-hash': { label: 'Aseprite JSON (hash)', sheet: 'packed', usage: ASEPRITE_USAGE },
  'aseprite-array': { label: 'Aseprite JSON (array)', sheet: 'packed', usage: ASEPRITE_USAGE },
  aseprite: { label: 'Aseprite file', usage: 'One flat layer, with a tag for each animation.' },
  sheet: {
    label: 'Grid sheet',
    sheet: 'grid',
    usage: 'A plain PNG with a whole frame in each cell, and no timing.',
  },
  'png-sequence': {
    label: 'PNG sequence',
    options: ['joined'],
    usage: 'A numbered PNG for each frame, with no timing.',
  },
  gif: {
    label: 'GIF',
    options: ['joined'],
    usage: 'Plays anywhere, but has hard edges and 255 colours a frame.',
  },
  apng: { label: 'Animated PNG', options: ['joined'], usage: 'Lossless, with soft edges. Browsers play it.' },
  webp: {
    label: 'Animated WebP',
    options: ['joined'],
    usage: 'Lossless, with soft edges, and smaller than APNG.',
  },
} satisfies Record<string, Target>;

export type TargetId = keyof typeof CATALOGUE;

export const TARGETS: Record<TargetId, Target> = CATALOGUE;
export const TARGET_IDS = Object.keys(TARGETS) as TargetId[];

const SHEET_OPTIONS: Record<Required<Target>['sheet'], OptionName[]> = {
  packed: ['padding', 'extrude', 'maxSize', 'trim', 'merge', 'powerOfTwo'],
  grid: ['columns', 'padding', 'extrude'],
};

/** Every target also takes `name` and `animations`. */
export function optionsTakenBy(target: TargetId): OptionName[] {
  const { sheet, options = [] } = TARGETS[target];
  return ['scale', ...options, ...(sheet ? SHEET_OPTIONS[sheet] : [])];
}

/** An option that is there but undefined counts as not given. */
export function withOptions<Options extends Partial<ExportOptions>>(
  base: Options,
  given: Partial<ExportOptions>,
): Options {
  return { ...base, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

export function settledOptions(target: TargetId, given: Partial<ExportOptions>): ExportOptions {
  const padding = TARGETS[target].sheet === 'grid' ? 0 : DEFAULT_OPTIONS.padding;
  return withOptions({ ...DEFAULT_OPTIONS, padding }, given);
}
