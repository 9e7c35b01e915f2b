import { capitalized, signed } from '../../../core/words.ts';
import type { DeathmazeAction } from '../../../games/deathmaze/actions.ts';
import { crawlOf } from '../../../games/deathmaze/crawl/exploring.ts';
import { chitAt } from '../../../games/deathmaze/crawl/maze.ts';
import { adventurerOf, armName, monsterOf, spareArm, weaponName } from '../../../games/deathmaze/figures.ts';
import { whereIs } from '../../../games/deathmaze/rows.ts';
import type { Adventurer, Monster, Scene } from '../../../games/deathmaze/state.ts';

export function armsText({ arms, skills }: Adventurer): string {
  const each = arms.map((arm) => {
    const skill = skills[arm.weapon] ? ` (skill ${signed(skills[arm.weapon] ?? 0)})` : '';
    return `${armName(arm)}${arm.thrown ? ', thrown' : skill}`;
  });
  return capitalized(each.join(' · '));
}

export function attackText({ weapons, bonus }: Pick<Monster, 'weapons' | 'bonus'>): string {
  if (weapons.length === 0) return `Combat bonus ${signed(bonus)}`;
  return capitalized(`${weapons.map(weaponName).join(' · ')}${bonus > 0 ? ` (skill ${signed(bonus)})` : ''}`);
}

function figureLabel(scene: Scene, action: Extract<DeathmazeAction, { figure: string }>): string {
  const adventurer = adventurerOf(scene, action.figure);
  const { name, arms } = adventurer;
  switch (action.type) {
    case 'aim':
      return `${name} attacks ${monsterOf(scene, action.target).name}`;
    case 'change':
      return `${name} takes up the ${weaponName(spareArm(adventurer)?.weapon ?? 'other weapon')}`;
    case 'wait':
      return `${name} waits`;
    case 'drink':
      return `${name} drinks a potion`;
    case 'train':
      return `${name} gains ${action.weapon ? `${weaponName(action.weapon)} skill` : 'a wound point'}`;
    case 'take': {
      const dropped = arms[action.slot];
      return dropped ? `${name} swaps the ${armName(dropped)} for it` : `${name} takes it`;
    }
    case 'place':
      return `${name} ${action.row < whereIs(scene.rows, action.figure).row ? 'steps forward' : 'falls back'}`;
  }
}

/** Words for an action's button. */
export function labelOf(scene: Scene, action: DeathmazeAction): string {
  if ('figure' in action) return figureLabel(scene, action);
  if (action.type === 'go') return chitAt(crawlOf(scene).chits, action.to) ? 'Walk' : 'Explore';
  const pass = scene.step === 'claim' ? 'Leave it' : 'Stay put';
  return { leave: 'Leave the maze', fight: 'Fight a round', 'fight-on': 'Fight on', swap: 'Swap', pass }[action.type];
}
