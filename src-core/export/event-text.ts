// Events as a cel's user data, a line each: `event:name` as Unity's importer has it, or `event:name, payload`.
import type { FrameEvent } from './reel';

export function parseEvent(line: string): FrameEvent {
  const [name, ...rest] = line.split(',');
  return { name: name.trim(), payload: rest.join(',').trim() || undefined };
}

export function formatEvent({ name, payload }: FrameEvent): string {
  return (payload ? `${name}, ${payload}` : name).replaceAll(/[\r\n]+/g, ' ');
}

export function eventsInText(text: string): FrameEvent[] {
  return [...text.matchAll(/^event:(.*)$/gim)].map(([, line]) => parseEvent(line)).filter(({ name }) => name);
}

export function textOfEvents(events: FrameEvent[]): string {
  return events.map((event) => `event:${formatEvent(event)}`).join('\n');
}
