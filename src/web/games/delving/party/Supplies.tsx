import type { ReactNode } from 'react';
import bootPrints from '~icons/boot-prints';
import dungeonGate from '~icons/dungeon-gate';
import hourglass from '~icons/hourglass';
import knapsack from '~icons/knapsack';
import meat from '~icons/meat';
import sunCloud from '~icons/sun-cloud';
import torch from '~icons/torch';
import twoCoins from '~icons/two-coins';
import { capitalized, counted } from '../../../../core/words.ts';
import {
  amount,
  clockText,
  countOf,
  dateText,
  daysOfFood,
  goldFor,
  lightLeft,
  livingOf,
  marchingSpeed,
  ON_LAND,
  PARTY,
  partySpeed,
  TURN,
  weatherName,
  worthOf,
} from '../../../../games/delving/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Icon } from '../../../widgets/Icon.tsx';
import { payerIn, useControls } from '../controls.ts';
import { JournalDialog } from './Journal.tsx';

function Fact({
  icon,
  low,
  children,
}: {
  readonly icon: string;
  readonly low?: boolean;
  readonly children: string;
}): ReactNode {
  return (
    <li data-low={low}>
      <Icon path={icon} />
      {children}
    </li>
  );
}

/** What the referee keeps count of. */
export function Supplies(): ReactNode {
  const controls = useControls();
  const { view, open } = controls;
  const { place, party, record } = view;
  const living = livingOf(view);
  const turns = Math.ceil(lightLeft(view) / TURN);
  const food = countOf(living, 'ration') + countOf(living, 'iron-ration');
  const inTown = place.kind === 'town' || place.kind === 'stronghold';
  // At sea and on the wing, the map's corner gives the pace.
  const isAfoot = place.kind !== 'wilds' || view.wilds?.way === ON_LAND;
  return (
    <div className="delving-supplies">
      <ul aria-label="Time and supplies">
        {place.kind === 'dungeon' && <Fact icon={dungeonGate}>{`Level ${place.depth}`}</Fact>}
        {place.kind === 'wilds' && view.wilds && (
          <Fact icon={sunCloud}>{capitalized(weatherName(view.wilds.weather))}</Fact>
        )}
        <Fact icon={hourglass}>{inTown ? dateText(record.minute) : clockText(record.minute)}</Fact>
        {living.length > 0 && (
          <>
            <Fact icon={torch} low={turns < 6}>
              {place.kind === 'dungeon' && place.doused ? 'Doused' : `${counted(turns, 'turn')} of light`}
            </Fact>
            <Fact icon={meat} low={food < living.length}>
              {place.kind === 'wilds' ? `Food for ${counted(daysOfFood(view), 'day')}` : counted(food, 'ration')}
            </Fact>
            {isAfoot && (
              <Fact
                icon={bootPrints}
              >{`Move ${(place.kind === 'wilds' ? marchingSpeed : partySpeed)(view)}″${party.restOwed > 0 && place.kind === 'dungeon' ? ', rest due' : ''}`}</Fact>
            )}
          </>
        )}
        {inTown ? (
          <Fact icon={twoCoins}>
            {party.shares && view.side === PARTY
              ? `Your share ${amount(goldFor(party, payerIn(controls).figure))} of ${amount(party.gold)} gp`
              : `Purse ${amount(party.gold)} gp`}
          </Fact>
        ) : (
          <Fact icon={knapsack}>{`Haul ${amount(worthOf(party.haul))} gp`}</Fact>
        )}
      </ul>
      <Button hotkey="J" onPress={() => open(<JournalDialog />)}>
        Journal
      </Button>
    </div>
  );
}
