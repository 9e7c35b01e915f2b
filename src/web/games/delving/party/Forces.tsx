import type { ReactNode } from 'react';
import {
  armorClassOf,
  type Creature,
  foesOf,
  inUse,
  isAlive,
  itemName,
  membersOf,
  speedOf,
  spellName,
} from '../../../../games/delving/index.ts';
import { ForceCard, ForceGroup } from '../../../widgets/ForceCard.tsx';
import type { TableProps } from '../../game-ui.ts';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { SheetDialog } from './Sheet.tsx';
import { callingText, conditionText } from './words.ts';

/** Any more would crowd out the other cards. The sheet lists them all. */
const MOST_SPELLS_NAMED = 4;

function spellsOf({ casting }: Creature): string[] {
  const names = [...new Set(casting?.memorized.map(spellName))];
  return names.length > MOST_SPELLS_NAMED ? [`${casting?.memorized.length} spells`] : names;
}

function linesOf(creature: Creature): string[] {
  const arms = [inUse(creature, 'weapon'), inUse(creature, 'launcher')].flatMap((item) => (item ? itemName(item) : []));
  return [
    `${callingText(creature)} · AC ${armorClassOf(creature)} · ${speedOf(creature)}″`,
    [...arms, ...spellsOf(creature)].join(', '),
    conditionText(creature),
  ].filter(Boolean);
}

export function Forces({ sides, viewer }: Pick<TableProps, 'sides' | 'viewer'>): ReactNode {
  const { view, draft, open } = useControls();
  return [membersOf(view), foesOf(view)].map((creatures, side) => {
    const { name = '', player = '' } = sides[side] ?? {};
    if (side > 0 && creatures.length === 0) return null;
    return (
      <ForceGroup key={side} name={name} player={player} own={side === viewer}>
        {creatures.length === 0 && <li className="muted">Nobody yet.</li>}
        {creatures.map((creature) => (
          <ForceCard
            key={creature.id}
            name={creature.name}
            icon={iconOf(creature)}
            side={side}
            gauge={{
              label: creature.guessed ? 'about' : 'hp',
              value: creature.hp,
              max: creature.maxHp,
            }}
            lines={linesOf(creature)}
            compact={creatures.length > (creature.role === 'monster' ? 3 : 7) && creature.role !== 'hero'}
            selected={creature.id === draft.figure}
            out={!isAlive(creature)}
            onSelect={() => open(<SheetDialog id={creature.id} />)}
          />
        ))}
      </ForceGroup>
    );
  });
}
