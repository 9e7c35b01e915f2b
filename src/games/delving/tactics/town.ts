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
/** With a road to travel, each guard must be fed as well, and after the heroes. */
const SPARE_GOLD_FOR_THE_ROAD = 400;

export function adviseTown(view: DelvingView): DelvingAction {
  const town = view.place as TownView;
  // Raw heirs do not follow their elders into a dungeon that was meant for lords.
  const depths = town.danger > fitDepth(view) + 1 ? [] : town.depths;
  const isDear = (id: string): boolean =>
    membersOf(view).some(
      (member) => member.id === id && member.role === 'hero' && (member.status === 'alive' || levelOf(member) > 1),
    );
  const cures = temple.offers(view).filter(({ service, member }) => service !== 'cure-wounds' && isDear(member));
  const guards = livingOf(view).filter(({ role }) => role === 'mercenary').length;
  const spare = depths.length > 0 ? SPARE_GOLD : SPARE_GOLD_FOR_THE_ROAD;
  const wounded = heroesOf(view).some(({ hp, maxHp }) => hp < maxHp);
  return (
    firstLegal(view, [
      ...cures,
      { type: 'roll-party' },
      { type: 'restock' },
      wounded && { type: 'lodge' },
      guards < GUARDS && !view.sky && view.party.gold >= spare && { type: 'hire', help: 'armored-footman' },
      depths.length > 0 && { type: 'set-out', depth: Math.min(fitDepth(view), depths.at(-1) ?? 1) },
      ...(depths.length === 0 ? departure(view) : []),
    ]) ?? { type: 'lodge', days: 1 }
  );
}
