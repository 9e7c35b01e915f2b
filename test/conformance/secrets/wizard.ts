import { fits } from '../../../src/games/arena/facing.ts';
import { homeSideOf } from '../../../src/games/arena/magic/effects.ts';
import { hasMageSight, isHidden } from '../../../src/games/arena/magic/terrain.ts';
import type { Disguise } from '../secrets.ts';

const ORIGINS = [
  { spell: 'summon-wolf', upkeep: 1, unreal: undefined },
  { spell: 'illusion', upkeep: 0, unreal: 'illusion' },
  { spell: 'image', upkeep: 0, unreal: 'image' },
];

/** Changes what enemies' creations really are, their spells and spent ST, their protections and where they hide. */
export const disguise: Disguise = (state, viewer, random) => {
  const isOwn = (figure) => figure.side === viewer || homeSideOf(figure) === viewer;
  const madeByOthers = ({ caster }) => !isOwn(state.figures.find(({ id }) => id === caster));
  const isSecret = (working) => working.knownTo && !working.knownTo.includes(viewer) && madeByOthers(working);
  const seesAll = hasMageSight(state, viewer as number);
  for (const figure of state.figures.filter((each) => !isOwn(each))) {
    figure.effects = figure.effects.flatMap((effect) => {
      if (!isSecret(effect)) return [effect];
      const isOrigin = effect.unreal || effect.spell.startsWith('summon');
      return isOrigin ? [{ ...effect, ...random.pick(ORIGINS) }] : [];
    });
    if (figure.status !== 'fighting') continue;
    if (figure.sheet.spells) {
      const spent = random.between(0, 3);
      figure.sheet = { ...figure.sheet, spells: ['lightning'] };
      Object.assign(figure, { st: figure.st - spent, fatigue: (figure.fatigue ?? 0) + spent });
      const ward = {
        key: 'x',
        caster: figure.id,
        turns: null,
        knownTo: [figure.side],
        power: 1,
        upkeep: 1,
        prepaid: 0,
      };
      figure.effects.push({ ...ward, spell: 'iron-flesh' });
    }
    if (seesAll || !isHidden(state, figure)) continue;
    const hex = random.pick(state.map.hexes);
    const far = state.figures.every(
      (other) => other === figure || !isHidden(state, other) || other.side === figure.side,
    );
    if (far && fits(state, figure, hex, figure.facing) && isHidden(state, { ...figure, hex })) figure.hex = hex;
  }
  state.terrain = state.terrain.flatMap((patch) => {
    if (patch.kind === 'slippery' && isSecret(patch)) return [];
    return madeByOthers(patch) ? [{ ...patch, unreal: random.pick(ORIGINS).unreal }] : [patch];
  });
};
