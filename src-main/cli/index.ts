#!/usr/bin/env node
import { Argument, Command as Verb, CommanderError, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { ASSET_TYPES } from '../../src-core/assets/asset-type';
import { field } from '../../src-core/assets/request';
import { TARGET_IDS } from '../../src-core/export/catalogue';
import { optionsSchema, packingSchema } from '../../src-core/export/options';
import { originSchema } from '../../src-core/export/playground';
import { CLIENT_IDS } from '../../src-core/handoff/clients';
import { VERSION } from '../engine/install';
import { answer } from './answer';
import { approve } from './approve';
import { callTool, pack, qa, submit, task } from './drawing';
import { exportTo, playground } from './export';
import { config, init, mcp, serve } from './hosting';
import { printFailure, usageError } from './output';
import { slice } from './slice';
import { status } from './status';

function checked(schema: z.ZodType, value: unknown): unknown {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InvalidArgumentError(`It ${parsed.error.issues[0].message}.`.replace(/^It (?=[A-Z])/, ''));
}

function valueOf(schema: z.ZodType): (text: string) => unknown {
  return (text) => checked(schema, Number.isNaN(Number(text)) ? text.split(',') : Number(text));
}

function textOf(schema: z.ZodType): (text: string) => unknown {
  return (text) => checked(schema, text);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',')];
}

function withTarget(verb: Verb): Verb {
  return verb
    .addOption(new Option('--reference', 'the reference').conflicts(['animation', 'frame']))
    .addOption(
      new Option('--animation <name>', 'a whole animation; repeat it for a sheet with a row each')
        .argParser(collect)
        .conflicts('frame'),
    )
    .option('--frame <name>', 'one frame');
}

/** A flag for each option, with its description. One that is on or off also gets a --no- form. */
function withFlagsFor({ shape }: z.ZodObject, verb: Verb): Verb {
  for (const [name, schema] of Object.entries<z.ZodOptional<z.ZodType>>(shape)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const { type, description } = schema.unwrap();
    if (type === 'boolean')
      verb.option(`--${flag}`, description).addOption(new Option(`--no-${flag}`).hideHelp());
    else verb.option(`--${flag} <value>`, description ?? '', (type === 'number' ? valueOf : textOf)(schema));
  }
  return verb;
}

function withRelease(verb: Verb): Verb {
  return verb
    .option('--draft', 'without approval, and named as a draft')
    .option('--overwrite', 'also replace files that this export did not write');
}

const embedOrigin = new Option(
  '--embed-origin <origin>',
  'the one origin whose pages may embed it and use the bridge',
).argParser(textOf(originSchema));

const program = new Verb('aisprite-studio')
  .description("Turns an image model's picture into a checked, game-ready animation.")
  .version(VERSION)
  .option('--root <dir>', 'the workspace (default: AISPRITE_STUDIO_ROOT, else the one you are in)')
  .option('--json', 'print one JSON object, for failures too')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

program
  .command('init [dir]')
  .description('make a folder a workspace')
  .option('--samples', 'add the sample assets')
  .action(init);
program.command('status [asset]').description('show all assets, or the animations of one').action(status);
withTarget(program.command('task <asset>'))
  .description('print a prompt and its pictures (default: the next open row)')
  .action(task);
withTarget(program.command('submit <asset> <image>'))
  .description("store a model's picture")
  .option('--fit', 'fit a frame of any size')
  .option('--replace', 'overwrite, keeping the earlier take')
  .action(submit);
program.command('qa <asset>').description('check the frames; exits 1 when a check fails').action(qa);
program
  .command('approve <asset>')
  .description('approve the reference and all animations, as a person')
  .option('--reference', 'narrow to the reference')
  .option('--animation <name>', 'narrow to an animation; may be repeated', collect)
  .option('--reject <note>', 'reject instead, with a note for the next task')
  .option('--waive <check>', 'accept the findings of a QA check; may be repeated', collect)
  .option('--reason <text>', 'why they are accepted')
  .option('--yes', "do not ask; for people's own scripts, and recorded as such")
  .action(approve);
program
  .command('answer <id>')
  .description("approve a sprite's animation that an agent has asked about, as a person")
  .addOption(new Option('--changes <note>', 'request changes instead').conflicts('reject'))
  .option('--reject <note>', 'reject instead')
  .option('--yes', "do not ask; for people's own scripts, and recorded as such")
  .action(answer);
withFlagsFor(packingSchema, program.command('pack <asset>'))
  .description('write output/atlas.json and its sheet')
  .option('--fresh', 'drop tuned anchors, durations and the graph')
  .action(pack);
withFlagsFor(
  optionsSchema.omit({ animations: true }),
  withRelease(program.command('export <source>'))
    .description('export an asset, or a sprite file, for a game; --no-NAME turns a switch off')
    .addOption(new Option('--target <target>').choices(TARGET_IDS).makeOptionMandatory())
    .option('--out <dir>', 'the folder (default for an asset: as last time, else its output/TARGET)')
    .option('--animation <name>', 'narrow to an animation; may be repeated', collect)
    .option('--automatic', 'repeat it on each save or approval')
    .addOption(new Option('--no-automatic').hideHelp()),
).action(exportTo);
withRelease(program.command('playground <assets...>'))
  .description('write a static, read-only page that plays the assets')
  .requiredOption('--out <dir>', 'the folder')
  .addOption(embedOrigin)
  .action(playground);
program
  .command('call <tool>')
  .description('call an MCP tool')
  .option('--args <json>', 'its arguments', '{}')
  .action(callTool);
program
  .command('config')
  .description("print an MCP client's config")
  .addArgument(new Argument('<client>').choices(CLIENT_IDS))
  .action(config);
program
  .command('serve')
  .description('serve the editor to a browser on this machine')
  .addOption(
    new Option('--port <number>')
      .env('AISPRITE_STUDIO_PORT')
      .argParser(valueOf(z.number().int().min(0).max(65535)))
      .default(0, 'a free one'),
  )
  .addOption(embedOrigin)
  .action(serve);
program.command('mcp').description('run the MCP server on standard input and output').action(mcp);
program
  .command('slice <image>')
  .description('cut a picture into frames, without a workspace')
  .requiredOption('--frames <count>', 'how many poses it holds', valueOf(field.frames))
  .requiredOption('--out <dir>', 'where 00.png, 01.png, … go')
  .option('--size <px>', 'the side of a frame', valueOf(field.frameSize), 512)
  .addOption(new Option('--type <type>').choices(ASSET_TYPES).default('character'))
  .option('--action <name>', 'what the poses do, such as walk or jump; it guides their placement', '')
  .option('--owners <file>', "also write a grey PNG of each pixel's pose number")
  .option('--pixel-art', 'recover the pixel grid and write real pixels')
  .option(
    '--pixel-size <px>',
    'the size of an art pixel in the picture',
    valueOf(field.pixelArtOverrides.shape.pixel_size),
  )
  .option(
    '--palette <colours>',
    'a number of colours, or #rrggbb,#rrggbb,…',
    valueOf(field.pixelArtOverrides.shape.palette),
  )
  .option('--replace', 'overwrite the frames that are in the folder')
  .action(slice);

try {
  await program.parseAsync();
} catch (error) {
  const json = process.argv.includes('--json');
  if (!(error instanceof CommanderError)) printFailure(error, json);
  else if (error.exitCode === 0 || error.code === 'commander.help') process.exitCode = error.exitCode;
  else printFailure(usageError(error.message.replace(/^error: /, '')), json);
}
