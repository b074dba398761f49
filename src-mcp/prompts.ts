import {
  ErrorCode,
  type GetPromptRequest,
  type GetPromptResult,
  McpError,
  type Prompt,
} from '@modelcontextprotocol/sdk/types.js';
import { GUIDES, promptOf } from '../src-core/handoff/guides';

export const PROMPTS: Prompt[] = GUIDES.map(({ name, title, argument }) => ({
  name,
  title,
  description: `${title}.`,
  arguments: [argument],
}));

export function getPrompt({ name, arguments: given }: GetPromptRequest['params']): GetPromptResult {
  const guide = GUIDES.find((each) => each.name === name);
  if (!guide) throw new McpError(ErrorCode.InvalidParams, `There is no prompt ${name}.`);
  return {
    messages: [
      { role: 'user', content: { type: 'text', text: promptOf(guide, given?.[guide.argument.name]) } },
    ],
  };
}
