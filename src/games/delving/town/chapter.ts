import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { isSeen } from '../../../dungeon/index.ts';
import { levelKey } from '../dungeon/level.ts';
import type { Chapter } from '../engine/chapter.ts';
import { command } from '../engine/define.ts';
import { heroesOf, livingOf } from '../engine/game.ts';
import { speedOf } from '../characters/gear.ts';
import { DEEPEST, enterLevel } from '../explore/travel.ts';
import { setOff } from '../explore/walk.ts';
import { canAct } from '../model/effect.ts';
import type { TownPlace, TownView } from '../scenes.ts';
import type { DelvingState } from '../state.ts';
import { adviseTown } from '../tactics/town.ts';
import { buryTheDead } from './burial.ts';
import { townNarrators } from './events.ts';
import { applicantTask, helpCommands } from './help.ts';
import { heroCommands, newHeroTask } from './heroes.ts';
import { lodgeCommand, wake } from './lodging.ts';
import { askRumours } from './rumours.ts';
import { shopCommands } from './shop.ts';
import { temple } from './temple.ts';

/** The first level, and each one below a stair that the party has seen. */
function knownDepths({ atlas }: DelvingState, site: string | undefined): number[] {
  const depths = site === undefined ? [] : [1];
  for (let depth = 1; site !== undefined && depth < DEEPEST; depth++) {
    const [level, chart] = [atlas.levels[levelKey(site, depth)], atlas.charts[levelKey(site, depth)]];
    if (!chart || !level?.map.stairs.some(({ leads, at }) => leads === 'down' && isSeen(chart.exploration, at))) break;
    depths.push(depth + 1);
  }
  return depths;
}

const setOut = command(
  'set-out',
  { depth: z.number().int().min(1).max(DEEPEST) },
  {
    during: ['town'],
    offers: ({ place }) => (place as TownView).depths.map((depth) => ({ type: 'set-out', depth })),
    refusal(view, { depth }) {
      if (!heroesOf(view).some(canAct)) return 'The party needs a hero who is fit to go. Roll one first.';
      const stuck = livingOf(view).find(
        (member) => canAct(member) && member.move > 0 && speedOf(member) === 0 && member.items.length > 0,
      );
      if (stuck) return `${stuck.name} is carrying too much to move.`;
      return (view.place as TownView).depths.includes(depth) ? undefined : `The party knows no way to level ${depth}.`;
    },
    apply(game, { depth }) {
      const { state } = game;
      buryTheDead(game);
      wake(game);
      state.record.expeditions++;
      enterLevel(game, must((state.place as TownPlace).site), 1);
      if (depth > 1) setOff(game, { to: 'depth', depth });
    },
  },
);

export const townChapter: Chapter = {
  places: {
    town: {
      haven: true,
      view: (state, place) => ({
        ...place,
        rumours: state.town.rumours,
        estates: state.town.estates,
        depths: knownDepths(state, place.site),
        danger: state.atlas.sites[place.site ?? '']?.danger ?? 0,
      }),
      advise: adviseTown,
    },
  },
  commands: {
    ...heroCommands,
    ...shopCommands,
    ...helpCommands,
    temple,
    lodge: lodgeCommand,
    'ask-rumours': askRumours,
    'set-out': setOut,
  },
  tasks: { 'new-hero': newHeroTask, applicant: applicantTask },
  narrators: townNarrators,
};
