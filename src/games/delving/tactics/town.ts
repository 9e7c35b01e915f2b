/** The tactician in town: mend the party, fill its ranks and packs, and set out again. */
import { heroesOf, livingOf, membersOf } from '../engine/game.ts';
import { levelOf } from '../model/creature.ts';
import type { TownView } from '../scenes.ts';
import { temple } from '../town/temple.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { departure } from '../wilds/tactics.ts';
import { fitDepth } from './delve.ts';
import { firstLegal } from './encounter.ts';

const GUARDS = 3;
const SPARE_GOLD = 60;

export function adviseTown(view: DelvingView): DelvingAction {
  const { depths } = view.place as TownView;
  const isDear = (id: string): boolean =>
    membersOf(view).some(
      (member) => member.id === id && member.role === 'hero' && (member.status === 'alive' || levelOf(member) > 1),
    );
  const cures = temple.offers(view).filter(({ service, member }) => service !== 'cure-wounds' && isDear(member));
  const guards = livingOf(view).filter(({ role }) => role === 'mercenary').length;
  const wounded = heroesOf(view).some(({ hp, maxHp }) => hp < maxHp);
  return (
    firstLegal(view, [
      ...cures,
      { type: 'roll-party' },
      { type: 'restock' },
      wounded && { type: 'lodge' },
      guards < GUARDS && !view.sky && view.party.gold >= SPARE_GOLD && { type: 'hire', help: 'armored-footman' },
      { type: 'set-out', depth: Math.min(fitDepth(view), depths.at(-1) ?? 1) },
      ...(depths.length === 0 ? departure(view) : []),
    ]) ?? { type: 'lodge', days: 1 }
  );
}
