// The toolset that drives a running Live2D Cubism Editor.
import { z } from 'zod';
import { type Command, defineCommand, type Effect } from '../../engine/dispatch/command';
import type { Step } from '../../links/cubism/transaction';
import { firstPage } from '../paging';
import { confirm, flag, index, wholeOr } from '../sprites/arguments';
import { invalid } from '../sprites/lookup';
import { answerTo, edited, linkOf, stepOf } from './calls';
import { argumentName, dataOf, FIELDS, shapeOf } from './fields';
import { isTransacted, type Method, METHODS } from './methods';
import { pageOfAnswer } from './pages';

const MAX_ACTIONS = 10_000;
const EFFECTS: Record<Method['kind'], Effect> = {
  reads: 'reads',
  sets: 'edits',
  selects: 'edits',
  edits: 'edits',
  deletes: 'destroys',
};
const ACTIONS = METHODS.filter(({ kind }) => kind === 'edits' || kind === 'deletes');

const offset = index.default(0).describe('The next_offset of the page before. Default 0.');

function declared<const Name extends string>(
  name: Name,
  description: string,
  effect: Effect,
): Pick<Command<`cubism_${Name}`>, 'name' | 'title' | 'toolset' | 'description' | 'effect'> {
  return {
    name: `cubism_${name}`,
    title: `Cubism: ${name.replaceAll('_', ' ')}`,
    toolset: 'cubism',
    description: `Live2D Cubism Editor. ${description}`,
    effect,
  };
}

function toolOf(method: Method): Command {
  const { kind, fields, tool = argumentName(method.method) } = method;
  const shape = shapeOf(isTransacted(method) ? `ModelUID ${fields}` : fields, argumentName);
  return {
    ...declared(tool, method.description, EFFECTS[kind]),
    input: z.strictObject({
      ...shape,
      ...(kind === 'deletes' && { confirm }),
      ...(kind === 'reads' && fields && { offset }),
    }),
    async run(args, context) {
      const step = stepOf(method, dataOf(fields, args, argumentName), args.confirm);
      if (isTransacted(method)) {
        const { results, edit_end } = await edited(
          context,
          args.model_uid as string,
          [step],
          kind === 'selects',
        );
        return { action: method.method, result: results[0], edit_end };
      }
      const link = linkOf(context);
      if (kind === 'sets' && args.model_uid) link.release();
      return pageOfAnswer(
        await link.inTurn((turn) => answerTo(step, turn)),
        (args.offset as number | undefined) ?? 0,
      );
    },
  };
}

const actionFields = {
  action: z.enum(ACTIONS.map(({ method }) => method)),
  params: z
    .record(z.string(), z.unknown())
    .default({})
    .describe("The arguments of that action's own tool, in the Editor's spelling: Id, NewId, Min."),
};

const batchFields = {
  model_uid: FIELDS.ModelUID.optional().describe('Needed, unless params has ModelUID.'),
  confirm: flag('Needed for a deletion.'),
};

type Action = z.output<z.ZodObject<typeof actionFields>>;

/** All are checked before any is sent. */
function planned(
  actions: Action[],
  args: { model_uid?: unknown; confirm: boolean },
): [model: string, steps: Step[]] {
  const models = new Set(
    [args.model_uid, ...actions.map(({ params }) => params.ModelUID)].filter(
      (model) => typeof model === 'string',
    ),
  );
  if (models.size !== 1)
    throw invalid(models.size === 0 ? 'No model is named.' : 'Two models are named.', 'Give model_uid.');
  const steps = actions.map(({ action, params }) => {
    const method = ACTIONS.find((each) => each.method === action)!;
    const parsed = z.strictObject(shapeOf(`ModelUID? ${method.fields}`)).safeParse(params);
    if (!parsed.success)
      throw invalid(`${action}: ${z.prettifyError(parsed.error)}`, `It takes ${method.fields}.`);
    return stepOf(method, dataOf(method.fields, parsed.data), args.confirm);
  });
  return [[...models][0], steps];
}

const edit = defineCommand({
  ...declared('edit', 'Makes any one edit by its action name.', 'destroys'),
  input: z.strictObject({ ...actionFields, ...batchFields }),
  async run(args, context) {
    const { results, edit_end } = await edited(context, ...planned([args], args), false);
    return { action: args.action, result: results[0], edit_end };
  },
});

const editBatch = defineCommand({
  ...declared(
    'edit_batch',
    'Makes many edits in one transaction. If one fails, all are rolled back.',
    'destroys',
  ),
  input: z.strictObject({
    actions: z.array(z.strictObject(actionFields)).min(1).max(MAX_ACTIONS),
    ...batchFields,
  }),
  async run(args, context) {
    const { results, edit_end } = await edited(context, ...planned(args.actions, args), false);
    return {
      total: results.length,
      completed: results.length,
      cancelled: false,
      results: firstPage(results),
      edit_end,
    };
  },
});

export const cubismStatus = defineCommand({
  ...declared(
    'status',
    'Connects, and says what the user has allowed and what they should do next.',
    'reads',
  ),
  input: z.strictObject({}),
  run: (_, context) => linkOf(context).check(),
});

const holdPose = defineCommand({
  ...declared(
    'hold_pose',
    'Holds the model in a pose, until the time is up, another is set, or cubism_clear_parameter_values. Nothing is saved.',
    'edits',
  ),
  input: z.strictObject({
    model_uid: FIELDS.ModelUID,
    parameters: FIELDS.Parameters,
    seconds: wholeOr(30, 1, 3600),
  }),
  async run({ model_uid: ModelUID, parameters: Parameters, seconds }, context) {
    const link = linkOf(context);
    const data = { ModelUID, Parameters };
    await link.inTurn((turn) => answerTo({ method: 'SetParameterValues', data }, turn));
    link.hold(data, seconds);
    return { holding_seconds: seconds };
  },
});

const getEvents = defineCommand({
  ...declared(
    'get_events',
    'Lists what has happened since the studio connected: exported moc, physics and motion files, and changes of mode. Call it once to start listening.',
    'reads',
  ),
  input: z.strictObject({
    after: index.default(0).describe('The last_sequence of your call before. Default 0.'),
  }),
  async run({ after }, context) {
    const link = linkOf(context);
    link.watch();
    const { approved, hint } = await link.check();
    // The numbers start again with the engine.
    const since = after > (link.events.at(-1)?.sequence ?? 0) ? 0 : after;
    const events = firstPage(link.events.filter(({ sequence }) => sequence > since));
    return {
      listening: approved,
      events,
      last_sequence: events.at(-1)?.sequence ?? since,
      hint: approved ? undefined : hint,
    };
  },
});

export const viewCubism = defineCommand({
  name: 'view_cubism',
  title: 'View the link to Cubism Editor',
  toolset: 'person',
  effect: 'reads',
  description: 'How the link stands. It is null, and stays off, until somebody has asked for it.',
  input: z.strictObject({}),
  async run(_, context) {
    const link = linkOf(context);
    return { status: link.status ? await link.check() : null };
  },
});

export const cubismCommands: Command[] = [
  cubismStatus,
  ...METHODS.map(toolOf),
  holdPose,
  getEvents,
  edit,
  editBatch,
];
