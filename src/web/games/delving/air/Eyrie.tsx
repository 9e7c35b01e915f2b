import type { ReactNode } from 'react';
import { capitalized, counted, listed } from '../../../../core/words.ts';
import {
  AIR_SHIP,
  AIR_SHIP_GOLD,
  AIR_SHIP_HULL_DICE,
  flyingInches,
  seatingOf,
  seatingRefusal,
  STEED_IDS,
  STEED_PRICES,
  wingsOf,
} from '../../../../games/delving/air/index.ts';
import { amount } from '../../../../games/delving/index.ts';
import { speciesOf } from '../../../../games/delving/monsters/bestiary.ts';
import { Icon } from '../../../widgets/Icon.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import '../sea/sea.css';

export function Eyrie(): ReactNode {
  const { view } = useControls();
  const airShip = wingsOf({ kind: AIR_SHIP });
  return (
    <>
      <p className="muted">
        {seatingRefusal(view) ?? `Everyone has a seat, and the slowest carrier makes ${flyingInches(view)}″.`} A party
        flies only if all of it can.
      </p>
      {seatingOf(view).carriers.map(({ creature, riders }) => (
        <p key={creature.id}>
          <strong>{creature.name}</strong> carries {listed(riders.map(({ name }) => name)) || 'nobody else'}.
        </p>
      ))}
      <ul className="delving-rows">
        {STEED_IDS.map((kind) => {
          const { name, hitDice, armorClass } = speciesOf(kind);
          const { inches = 0, seats = 0 } = wingsOf({ kind }) ?? {};
          return (
            <li key={kind}>
              <span className="sea-ware">
                <Icon path={iconOf({ kind, careers: [], types: [] })} />
                <span>
                  {capitalized(name)}
                  <small>
                    {counted(seats, 'rider')} · {inches}″ · AC {armorClass} · {hitDice.dice} hit dice
                  </small>
                </span>
              </span>
              <ActionButton action={{ type: 'buy-steed', steed: kind }}>
                <span className="visually-hidden">Buy a {name.toLowerCase()}, </span>
                {amount(STEED_PRICES[kind])} gp
              </ActionButton>
            </li>
          );
        })}
        <li>
          <span className="sea-ware">
            <Icon path={iconOf({ kind: AIR_SHIP, careers: [], types: [] })} />
            <span>
              Air ship
              <small>
                {airShip?.seats} aboard · {airShip?.inches}″ · {AIR_SHIP_HULL_DICE} hull dice · 1 catapult · needs no
                roost
                {!view.wilds?.below && ' · sold only in the cloud tops'}
              </small>
            </span>
          </span>
          <ActionButton action={{ type: 'buy-air-ship' }}>
            <span className="visually-hidden">Buy an air ship, </span>
            {amount(AIR_SHIP_GOLD)} gp
          </ActionButton>
        </li>
      </ul>
    </>
  );
}
