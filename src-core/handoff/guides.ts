// What agents are taught about the common jobs: as MCP prompts, and together as a skill file.

export interface Guide {
  name: string;
  title: string;
  /** The one thing that the user fills in. */
  argument: { name: string; description: string };
  steps: string[];
}

const REACHING_TOOLS =
  'A tool that is not in your list is called through run_tool, and find_tools gives its arguments.';

export const GUIDES: Guide[] = [
  {
    name: 'generate_asset',
    title: 'Generate an asset with an image model',
    argument: { name: 'request', description: 'What it is, and which animations it needs.' },
    steps: [
      'aisprite_studio_create_asset with a description, a style and the animations. For an action in 4 or 8 directions, add it with aisprite_studio_apply_plan.',
      'aisprite_studio_get_reference_task, draw it, aisprite_studio_submit_reference with image_path. Ask the user to look at it in the app.',
      'For each animation: aisprite_studio_get_row_task, draw it, aisprite_studio_submit_generated_row. Look at the contact sheet; aisprite_studio_correct_cut mends a wrong cut. If the two sides are alike, aisprite_studio_mirror_animation makes left from right.',
      'aisprite_studio_run_deterministic_qa, and redraw what it names with replace: true.',
      'Ask the user to approve the frames in the app; only a person can. Then aisprite_studio_pack, or aisprite_studio_export for an engine.',
    ],
  },
  {
    name: 'repair_frames',
    title: "Repair an asset's failing frames",
    argument: { name: 'asset', description: "The asset's name." },
    steps: [
      'aisprite_studio_run_deterministic_qa. Each finding names its frame and has a hint.',
      'A pose that was cut wrongly needs no new picture: use aisprite_studio_correct_cut.',
      'For a speck or a hole: open_asset, mend the pixels, save_sprite.',
      'For a wrong pose: aisprite_studio_get_generation_task for that frame, draw it, aisprite_studio_submit_generated_frame with fit and replace. If most of a row is wrong, redraw the row.',
      'Run QA again. If a finding is meant, tell the user, who can waive it.',
    ],
  },
  {
    name: 'draw_sprite',
    title: 'Draw and animate a sprite pixel by pixel',
    argument: { name: 'request', description: 'What to draw, at what size, and how it moves.' },
    steps: [
      'new_sprite. Choose few colours: generate_palette_ramp gives the shades of one.',
      'paint_character_grid: the silhouette first, then flat colours, then light from one side. Look after each step with get_canvas, enlarged, and check with lint_pixel_art. If the user is watching, work in the stages of start_live_painting.',
      'plan_directional_animation gives a pose for each frame. Draw the key poses with create_frame or duplicate_frame, and name them with create_tag; or let create_directional_animation_timeline lay out copies to redraw.',
      'create_pixel_art_tween fills in where parts slide; legs that bend you draw yourself. mirror_directional_animation makes left from right.',
      'Look with render_animation_preview, check with analyze_animation_temporal, and mend what they show.',
      'save_sprite_as a .aseprite file, then export_sprite for an engine.',
    ],
  },
  {
    name: 'review_animation',
    title: 'Review an animation',
    argument: { name: 'animation', description: "The sprite's name or file, and the tag." },
    steps: [
      'open_sprite, then render_animation_preview of the tag. Read the contact sheet frame by frame, and use get_onion_skin and compare_frames where the spacing looks wrong.',
      'analyze_animation_temporal, and lint_pixel_art on each frame. For a walk or a run in several directions, analyze_directional_animation.',
      'Before you mend a frame, create_review_checkpoint. add_lint_waiver only for what is meant.',
      'For a review on record, create_animation_workflow, and do what validate_animation_completion asks until it is complete. Its QA needs a second agent.',
      'request_human_approval plays it to the user. With their approval, export_animation with final and humanApprovalId.',
    ],
  },
];

function numbered({ steps }: Guide): string {
  return steps.map((step, index) => `${index + 1}. ${step}`).join('\n');
}

/** The user's words are quoted as JSON, so that they cannot pass for a step. */
export function promptOf(guide: Guide, given: string | undefined): string {
  const subject = given
    ? `The ${guide.argument.name}: ${JSON.stringify(given)}`
    : `Ask me for the ${guide.argument.name} first.`;
  return `${guide.title}, in AI Sprite Studio. ${subject}\n\n${numbered(guide)}\n\n${REACHING_TOOLS}`;
}

export const SKILL_NAME = 'ai-sprite-studio';

export const SKILL = `---
name: ${SKILL_NAME}
description: Make, edit, review and export game sprites and animations with the AI Sprite Studio MCP server. Use it for sprite sheets, walk cycles, pixel art and Aseprite files.
---

# AI Sprite Studio

${REACHING_TOOLS} Frames of a sprite count from 1, and x and y from 0 at the top left. Look at every picture that a tool returns.

${GUIDES.map((guide) => `## ${guide.title}\n\n${numbered(guide)}`).join('\n\n')}
`;
