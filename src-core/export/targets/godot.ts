// SpriteFrames and a scene that plays them, in the text formats of Godot 3 and 4.
import { graphIn, initialOf } from '../../graph/model';
import { rounded } from '../../numbers';
import { type Rect, unionOf } from '../../pixels/bitmap';
import { commonTick, startsOf, usualDuration, wholeTicks } from '../../timing';
import { type Files, isCrisp, type Job, type Sheet, type SheetWriter } from '../job';
import { type Clip, eventsOf, framesOf, loops, orderOf, pivotOf, type Reel } from '../reel';
import { eventScript } from './godot-events';

export type GodotVersion = 3 | 4;

const TEXTURE_FLAGS = { none: 0, filter: 4 };
const TEXTURE_FILTER = { nearest: 1, linear: 2 };

/** Godot's strings may span lines, and know few escapes. */
function quoted(text: string): string {
  return `"${text.replaceAll(/[\\"]/g, '\\$&').replaceAll('\0', '')}"`;
}

function numbers(...values: number[]): string {
  return values.map((value) => rounded(value)).join(', ');
}

class GodotFiles {
  /** All frames share one canvas in which their pivots meet, since a sprite has one offset. It counts from the pivot. */
  private readonly canvas: Rect;
  private readonly reel: Reel;

  constructor(
    private readonly version: GodotVersion,
    private readonly job: Job,
    private readonly sheet: Sheet,
  ) {
    const { reel } = job;
    const pivots = reel.frames.map((frame) => pivotOf(reel, frame));
    this.canvas = unionOf(
      pivots.map(({ x, y }) => ({ x: -x, y: -y, width: reel.width, height: reel.height })),
    );
    this.reel = reel;
  }

  spriteFrames(texturePath?: string): string {
    const { job, sheet, version, reel } = this;
    const type = version === 4 ? 'Texture2D' : 'Texture';
    const pages = sheet.images.map((image, page) =>
      this.external(type, texturePath ?? job.place + image, page),
    );
    const textures = reel.frames.map((_, index) => this.atlasTexture(index));
    const resource = [
      '[resource]',
      `animations = [${reel.clips.map((clip) => this.animation(clip)).join(', ')}]`,
      ...this.events(),
    ];
    return this.file('gd_resource type="SpriteFrames"', [...pages, ...textures], resource);
  }

  scene(): string {
    const { job, version, canvas, reel } = this;
    const graph = graphIn(reel.carried);
    const opening = graph?.states[initialOf(graph)]?.animation;
    const first = quoted((reel.clips.find(({ name }) => name === opening) ?? reel.clips[0]).name);
    const hasEvents = eventsOf(reel.frames).length > 0;
    const script = `[sub_resource type="GDScript" id=${this.id(0)}]\nscript/source = ${quoted(eventScript(version))}`;
    const name = quoted(job.stem.replaceAll('.', '_'));
    const node =
      version === 4
        ? [
            `[node name=${name} type="AnimatedSprite2D"]`,
            `texture_filter = ${isCrisp(job) ? TEXTURE_FILTER.nearest : TEXTURE_FILTER.linear}`,
            `sprite_frames = ExtResource(${this.id(0)})`,
            `animation = &${first}`,
            `autoplay = ${first}`,
          ]
        : [
            `[node name=${name} type="AnimatedSprite"]`,
            `frames = ExtResource(${this.id(0)})`,
            `animation = ${first}`,
            'playing = true',
          ];
    node.push('centered = false', `offset = Vector2(${numbers(canvas.x, canvas.y)})`);
    if (hasEvents) node.push(`script = SubResource(${this.id(0)})`);
    const frames = this.external('SpriteFrames', `${job.place}${job.stem}.tres`, 0);
    return this.file('gd_scene', hasEvents ? [frames, script] : [frames], node);
  }

  private id(index: number): string {
    return this.version === 4 ? `"${index + 1}"` : `${index + 1}`;
  }

  private external(type: string, path: string, index: number): string {
    return `[ext_resource type="${type}" path=${quoted(path)} id=${this.id(index)}]`;
  }

  private file(heading: string, resources: string[], body: string[]): string {
    const head = `[${heading} load_steps=${resources.length + 1} format=${this.version - 1}]`;
    return `${[head, ...resources, body.join('\n')].join('\n\n')}\n`;
  }

  /** The margin's position is where the region starts in the frame, and its size is all that was trimmed. */
  private atlasTexture(index: number): string {
    const { canvas, reel } = this;
    const { page, place, offset } = this.sheet.cells[index];
    const pivot = pivotOf(reel, reel.frames[index]);
    const margin = [
      offset.x - pivot.x - canvas.x,
      offset.y - pivot.y - canvas.y,
      canvas.width - place.width,
      canvas.height - place.height,
    ];
    const lines = [
      `[sub_resource type="AtlasTexture" id=${this.id(index)}]`,
      `atlas = ExtResource(${this.id(page)})`,
      `region = Rect2(${numbers(place.x, place.y, place.width, place.height)})`,
      `margin = Rect2(${numbers(...margin)})`,
    ];
    // In Godot 3 the filter belongs to the page, which takes the flags that are set after `atlas`.
    if (this.version === 3)
      lines.push(`flags = ${isCrisp(this.job) ? TEXTURE_FLAGS.none : TEXTURE_FLAGS.filter}`);
    return lines.join('\n');
  }

  /** Godot 3 has no duration for a frame, so there a longer one is listed several times. */
  private timingOf(clip: Clip): { unit: number; counts: number[] } {
    const durations = framesOf(this.reel, clip).map(({ duration }) => duration);
    if (this.version === 4) return { unit: usualDuration(durations), counts: durations.map(() => 1) };
    const unit = commonTick(durations);
    return { unit, counts: wholeTicks(durations, unit) };
  }

  private animation(clip: Clip): string {
    const { unit, counts } = this.timingOf(clip);
    const frames = orderOf(clip).flatMap((index, position) => {
      const texture = `SubResource(${this.id(index)})`;
      if (this.version === 3) return Array<string>(counts[position]).fill(texture);
      return `{\n"duration": ${numbers(this.reel.frames[index].duration / unit)},\n"texture": ${texture}\n}`;
    });
    const name = this.version === 4 ? `&${quoted(clip.name)}` : quoted(clip.name);
    return `{\n"frames": [${frames.join(', ')}],\n"loop": ${loops(clip)},\n"name": ${name},\n"speed": ${numbers(1000 / unit)}\n}`;
  }

  /** As metadata: by animation, a list of frame, name and payload. */
  private events(): string[] {
    if (eventsOf(this.reel.frames).length === 0) return [];
    const lists = this.reel.clips.map((clip) => {
      const starts = startsOf(this.timingOf(clip).counts);
      const events = eventsOf(framesOf(this.reel, clip)).map(
        ({ frame, name, payload = '' }) =>
          `{"frame": ${starts[frame]}, "name": ${quoted(name)}, "payload": ${quoted(payload)}}`,
      );
      return `${quoted(clip.name)}: [${events.join(', ')}]`;
    });
    const table = `{\n${lists.join(',\n')}\n}`;
    return [this.version === 4 ? `metadata/events = ${table}` : `__meta__ = {\n"events": ${table}\n}`];
  }
}

/** `texturePath` stands in for the page's own. */
export function godotWriter(version: GodotVersion, texturePath?: string): SheetWriter {
  return (job, sheet): Files => {
    const files = new GodotFiles(version, job, sheet);
    return [
      [`${job.stem}.tres`, files.spriteFrames(texturePath)],
      [`${job.stem}.tscn`, files.scene()],
    ];
  };
}
