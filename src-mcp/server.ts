import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { commands } from '../src-main/commands';
import { listTools } from '../src-main/commands/listing';
import { refusalOf } from '../src-main/engine/dispatch/admit';
import type { Caller } from '../src-main/engine/dispatch/caller';
import { Connection } from '../src-main/engine/hosting/connection';
import { SELF_CHECK_CLIENT } from '../src-main/engine/hosting/messages';
import { VERSION } from '../src-main/engine/install';
import { getPrompt, PROMPTS } from './prompts';
import { readResource, RESOURCES } from './resources';
import { toToolResult } from './result';

const INSTRUCTIONS = `AI Sprite Studio turns pictures from your image model into checked, game-ready animations. It has no image model of its own.
1. list_assets, or create_asset.
2. get_reference_task, draw it, submit_reference. Ask the user to review the reference in the app.
3. For each animation: get_row_task, draw it, submit_generated_row with image_path. Look at the contact sheet. A refused or wrong cut is mended with aisprite_studio_correct_cut, and the declaration with aisprite_studio_update_asset.
4. run_deterministic_qa, and redraw what it names, with replace: true.
5. Ask the user to approve the frames in the app; only a person can. Then pack.
If you cannot make images, tell the user to use Copy task in the app with an image model of their choice.
It also edits sprites pixel by pixel, Aseprite files too: new_sprite, open_sprite or open_asset, then paint_character_grid, look with get_canvas, and save. Frames count from 1, and x and y from 0 at the top left. Each call is one undo step of your own, and unsaved work is kept between conversations.
To animate: plan_directional_animation gives the poses, create_pixel_art_tween and mirror_directional_animation make frames, render_animation_preview shows them, and analyze_animation_temporal and lint_pixel_art check them. request_human_approval asks the user, and export_sprite writes for an engine.
Most tools are not listed: find them with find_tools, and call them with run_tool.
Relative paths start at the workspace root.`;

/** The engine is joined just after the first listing, so that the app shows this agent before its first call. */
const JOIN_DELAY_MS = 200;

export function createServer(root: string, caller: Caller): { server: Server; leave: () => Promise<void> } {
  const server = new Server(
    { name: 'aisprite-studio-mcp-server', title: 'AI Sprite Studio', version: VERSION },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: INSTRUCTIONS },
  );
  let connection: Connection | undefined;
  const engine = (): Connection => {
    const client = server.getClientVersion();
    const name = (client?.title ?? client?.name ?? caller.name).slice(0, 80);
    connection ??= new Connection({
      root,
      commands,
      caller: { ...caller, name },
      role: name === SELF_CHECK_CLIENT ? 'other' : 'agent',
    });
    return connection;
  };

  server.oninitialized = () => void setTimeout(() => void engine().open(), JOIN_DELAY_MS);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools(commands, caller) }));
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: PROMPTS }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => getPrompt(params));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: RESOURCES.filter(({ tool }) =>
      commands.some((command) => command.name === tool && !refusalOf(command, caller)),
    ).map(({ uri, name, mimeType }) => ({ uri, name, mimeType })),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => readResource(params.uri, engine()));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let reported = -1;
    const onProgress = (progress: number): void => {
      // A call may have several stages, and the protocol wants a number that only grows.
      if (progressToken === undefined || progress <= reported) return;
      reported = progress;
      void sendNotification({
        method: 'notifications/progress',
        params: { progressToken, progress, total: 1 },
      });
    };
    return toToolResult(await engine().call(params.name, params.arguments, { signal, onProgress }));
  });
  return { server, leave: () => engine().close() };
}
