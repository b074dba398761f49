import { cancelledError, toFailure } from '../../../src-core/errors';
import { FactsCache } from '../assets/facts';
import { updateOpenSprite } from '../assets/open-sprite';
import type { SpriteNews } from '../documents/about';
import type { SpriteAnswer, SpriteOrder } from '../documents/task';
import { type JobControl, PIXEL_WORKERS, SPRITE_THREAD, WorkerPool } from '../workers/pool';
import { Journal } from '../workspace/journal';
import { Transaction } from '../workspace/transaction';
import type { Workspace } from '../workspace/workspace';
import { allowedCommand, type Args, checkedArguments } from './admit';
import type { Caller } from './caller';
import type { Command, CommandContext, Outcome, Reply } from './command';

export interface Call {
  /** The same on every retry, so that a request is never applied twice. */
  id: string;
  name: string;
  args: unknown;
  caller: Caller;
}

export type CallControl = Required<JobControl>;

/** The one way in to every command: access, arguments, paths, order, and the commit. */
export class Dispatcher {
  private readonly workers = new WorkerPool(PIXEL_WORKERS);
  private readonly sprites = new WorkerPool<Record<string, (order: SpriteOrder) => SpriteAnswer>>(
    SPRITE_THREAD,
  );
  private readonly facts: FactsCache;
  private readonly journal: Journal;
  /** The last writing call in line for each asset. */
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly kept = new Map<string, { close(): void }>();

  constructor(
    private readonly workspace: Workspace,
    private readonly commands: readonly Command[],
    private readonly onCommit: (paths: string[]) => void,
    private readonly onSpriteNews: (news: SpriteNews) => void,
  ) {
    this.journal = new Journal(workspace);
    this.facts = new FactsCache(workspace, this.workers);
  }

  recover(): Promise<void> {
    return this.journal.recover();
  }

  async close(): Promise<void> {
    for (const each of this.kept.values()) each.close();
    await Promise.all([this.workers.close(), this.sprites.close()]);
  }

  dispatch(call: Call, control: CallControl): Promise<Outcome> {
    return this.answer(call, control).catch((error: unknown) => ({ failure: toFailure(error) }));
  }

  private async answer(call: Call, control: CallControl): Promise<Reply> {
    const command = allowedCommand(this.commands, call.name, call.caller);
    const args = checkedArguments(command, call.args, call.caller, this.workspace.root);
    const execute = (): Promise<Reply> => this.execute(command, args, call, control);
    // An edit's receipt is in its sprite's own journal.
    if (command.effect === 'reads' || command.effect === 'edits') return execute();
    const once = async (): Promise<Reply> =>
      (this.journal.receipt(call.id) as Reply | undefined) ?? execute();
    return typeof args.asset === 'string' ? this.inTurn(args.asset, once) : once();
  }

  private async inTurn(asset: string, task: () => Promise<Reply>): Promise<Reply> {
    const key = asset.toLowerCase();
    const turn = (this.queues.get(key) ?? Promise.resolve()).then(task, task);
    this.queues.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.queues.get(key) === turn) this.queues.delete(key);
    }
  }

  private contextFor(call: Call, control: CallControl, reply: Reply): CommandContext {
    const { workspace, commands, facts } = this;
    const { id: request, caller } = call;
    const transaction = new Transaction();
    const show = (png: Uint8Array): void => void reply.images.push(Buffer.from(png).toString('base64'));
    return {
      request,
      caller,
      commands,
      workspace,
      facts,
      transaction,
      show,
      work: (name, input) => this.workers.run(name, input, control),
      onSprites: async ({ name }, args) => {
        // What follows a commit can no longer be cancelled.
        const taskControl = transaction.steps.length > 0 ? {} : control;
        const answer = await this.sprites.run(
          name,
          { root: workspace.root, request, caller, args },
          taskControl,
        );
        if (answer.news) this.onSpriteNews(answer.news);
        answer.images.forEach(show);
        reply.focus = answer.focus;
        return answer.result as never;
      },
      lasting: (key, make) =>
        (this.kept.get(key) ?? this.kept.set(key, make()).get(key)) as ReturnType<typeof make>,
      forward: async (name, args) =>
        Object.assign(reply, await this.answer({ ...call, name, args }, control)).result,
      checkpoint: (done) => {
        if (control.signal.aborted) throw cancelledError();
        control.onProgress(done);
      },
    };
  }

  private async execute(command: Command, args: Args, call: Call, control: CallControl): Promise<Reply> {
    const reply: Reply = { result: null, images: [] };
    const context = this.contextFor(call, control, reply);
    reply.result = await command.run(args, context);

    const { transaction } = context;
    const { steps } = transaction;
    if (steps.length > 0) {
      if (control.signal.aborted) throw cancelledError();
      if (command.effect === 'reads')
        throw new Error(`${command.name} is declared to read only, but wrote files.`);
      await this.journal.commit(call.id, transaction, reply);
      this.onCommit(steps.flatMap((step) => (step.kind === 'move' ? [step.path, step.to] : [step.path])));
      if (typeof args.asset === 'string') await updateOpenSprite(context, args.asset);
    }
    for (const task of transaction.afterwards) await task();
    return reply;
  }
}
