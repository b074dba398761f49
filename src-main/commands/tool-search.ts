// Ranks tools by plain words. What a tool is good for belongs in its description; only language is known here.
import type { Command } from '../engine/dispatch/command';

const FILLER = new Set(
  `a an the of to in on at by for and or with from it its is are be my me i you your how do does can want
  this that some one as into so please`.split(/\s+/),
);
/** Words that mean the same in a query and a description. The first stands for the rest. */
const SYNONYMS = [
  'color colour',
  'recolor recolour',
  'gray grey grayscale greyscale',
  'center centre',
  'create make new add',
  'delete remove',
  'image picture photo',
  'draw paint',
  'copy duplicate clone',
  'set change',
  'get read list',
  'show view see look display',
  'transparent clear',
  'large larger big bigger',
  'small smaller',
  'flip mirror',
  'tween inbetween',
];
/** To make a layer is to create one, but to make the layer red is not. */
const MAKE_AS_CHANGE = /\bmake(?= (the|my|this|it|them)\b)/gi;
const BOOSTS = { name: 2, parameters: 0.3, toolset: 0.5 };

/** Enough of English for copy, copies and copied, or flip and flipping, to meet. */
function stemOf(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=...)(ing|(?<!e)ed|ly)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/([^ls])\1$/, '$1');
}

const STANDS_FOR = new Map(
  SYNONYMS.flatMap((line) => {
    const stems = line.split(' ').map(stemOf);
    return stems.map((stem) => [stem, stems[0]] as const);
  }),
);

function termOf(word: string): string | null {
  const lower = word.toLowerCase();
  if (FILLER.has(lower)) return null;
  const stem = stemOf(lower);
  return STANDS_FOR.get(stem) ?? stem;
}

/** Those that the query names come first. */
export async function ranked(commands: Command[], query: string): Promise<Command[]> {
  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch({
    fields: ['name', 'description', 'toolset', 'parameters'],
    processTerm: termOf,
  });
  index.addAll(
    commands.map(({ name, description, toolset, input }, id) => ({
      id,
      name: name.replace('aisprite_studio_', ''),
      description,
      toolset,
      parameters: Object.keys(input.shape)
        .filter((key) => key !== 'sprite')
        .join(' ')
        .replace(/[A-Z]/g, ' $&'),
    })),
  );
  const isUnknown = (term: string): boolean =>
    index.search(term, { processTerm: (same) => same }).length === 0;
  // Guessing is for words that no tool has, or it would take line for link.
  const hits = index.search(query.replace(MAKE_AS_CHANGE, ''), {
    boost: BOOSTS,
    prefix: (term) => term.length > 3 && isUnknown(term),
    fuzzy: (term) => term.length > 3 && isUnknown(term) && 0.3,
    // Its everyday words, such as add and move, are seldom meant for another program.
    boostDocument: (id) =>
      commands[id as number].toolset === 'cubism' && !/cubism|live2d/i.test(query) ? 0.3 : 1,
    // Nearly every tool works on a sprite, so the word says little.
    boostTerm: (term) => (term === termOf('sprite') ? 0.3 : 1),
  });
  const words = query.split(/[\s,]+/);
  const named = commands.filter(({ name }) => words.includes(name));
  return [...new Set([...named, ...hits.map(({ id }) => commands[id as number])])];
}
