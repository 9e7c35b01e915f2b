/** Filled once, by chapters.ts. It imports no rule, so any rule may import it. */
import type { Line } from '../../../core/story.ts';
import type { Hooks } from '../model/effect.ts';
import type { DelvingEvent } from '../unions.ts';
import type { Chapter, Command, PlaceRules, TaskRules } from './chapter.ts';

type Narrator = (event: DelvingEvent, sideNames: readonly string[]) => Line | undefined;

export const registry = {
  chapters: [] as Chapter[],
  commands: new Map<string, Command>(),
  tasks: new Map<string, TaskRules>(),
  places: new Map<string, PlaceRules>(),
  narrators: new Map<string, Narrator>(),
  effects: new Map<string, Hooks>(),
  /** By flag, the ids of the effects that have it. */
  flagged: new Map<string, Set<string>>(),
};

export function enrol(chapter: Chapter): void {
  registry.chapters.push(chapter);
  for (const part of ['commands', 'tasks', 'places', 'narrators', 'effects'] as const) {
    const known: Map<string, unknown> = registry[part];
    for (const [key, rules] of Object.entries(chapter[part] ?? {})) {
      if (known.has(key)) throw new Error(`Two chapters have "${key}" among their ${part}.`);
      known.set(key, rules);
    }
  }
  for (const [id, { flags = [] }] of Object.entries(chapter.effects ?? {})) {
    for (const flag of flags) registry.flagged.set(flag, (registry.flagged.get(flag) ?? new Set<string>()).add(id));
  }
}
