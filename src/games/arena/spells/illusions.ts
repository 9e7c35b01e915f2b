/** Images, which vanish at a touch, and illusions, which are as good as real until they are disbelieved. */
import { remembered } from '../../../core/memory.ts';
import { capitalized } from '../../../core/words.ts';
import { editionOf } from '../edition.ts';
import { aimOf } from '../magic/aiming.ts';
import { conjureBeing, layTerrain } from '../magic/conjuring.ts';
import { conjureDouble } from '../magic/doubles.ts';
import { type Choice, type Spell, spellsOfKind } from '../magic/spell.ts';
import type { Unreality } from '../magic/state.ts';
import type { Scene } from '../state.ts';
import { rope, tie } from './ropes.ts';

const ROPE: Choice = { id: rope.id, name: rope.name, aim: rope.aim };

function likenesses(view: Scene, unreal: Unreality, most: number): Choice[] {
  const beings = editionOf(view).tables.monsters.filter(({ traits }) => (traits.size ?? 1) <= most);
  return [
    ...beings.map(({ id, name }): Choice => ({ id, name, aim: { at: 'being', monster: id } })),
    { id: 'double', name: 'A double of a figure', aim: { at: 'double', most } },
    ...(['fire', 'wall', 'shadow'] as const).map((terrain): Choice => ({
      id: terrain,
      name: capitalized(terrain),
      aim: { at: 'barrier', terrain, most },
    })),
    ...(unreal === 'illusion' ? [ROPE] : []),
  ];
}

const SUMMARIES: Record<Unreality, string> = {
  image: 'It does no harm, and vanishes at a touch.',
  illusion: 'It is as good as real until it is disbelieved, and needs no renewing.',
};

function likeness(unreal: Unreality, most: number, iq: number, cost: number): Spell {
  const byEdition = new Map<string, Choice[]>();
  return spellsOfKind('creation', { at: 'nothing' })({
    name: `${most > 1 ? `${most}-Hex ` : ''}${capitalized(unreal)}`,
    iq,
    summary: `The likeness of a being, a figure or a barrier, of ${most > 1 ? `up to ${most} hexes` : 'one hex'}. ${SUMMARIES[unreal]}`,
    cost,
    unreal,
    sustainsBeing: true,
    choices: (view) => remembered(byEdition, view.edition, () => likenesses(view, unreal, most)),
    refusal: (view, casting) =>
      casting.action.choice === ROPE.id ? rope.refusal?.(view, { ...casting, spell: rope }) : undefined,
    takeEffect(state, casting, play) {
      const aim = aimOf(state, casting);
      if (aim.at === 'being') conjureBeing(state, casting, aim.monster, play);
      else if (aim.at === 'barrier') layTerrain(state, casting, aim.terrain, casting.action.hexes ?? [], play);
      else if (aim.at === 'double') conjureDouble(state, casting, play);
      else tie(state, casting, 1, { spell: rope.id, unreal }, play);
    },
  });
}

export const ILLUSION_SPELLS: readonly Spell[] = [
  likeness('image', 1, 8, 1),
  likeness('illusion', 1, 11, 2),
  likeness('image', 4, 13, 2),
  likeness('illusion', 4, 14, 3),
  likeness('image', 7, 15, 4),
  likeness('illusion', 7, 16, 5),
];
