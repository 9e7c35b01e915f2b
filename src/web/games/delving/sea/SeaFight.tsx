/** A meeting at sea: the ships and the water between them, above the ranks on deck. */
import type { ReactNode } from 'react';
import sinkingShip from '~icons/sinking-ship';
import { sumOf } from '../../../../core/modifiers.ts';
import { capitalized, counted, percent } from '../../../../core/words.ts';
import { type DelvingView, fieldOf, foesOf, isAlive, PARTY, REFEREE } from '../../../../games/delving/index.ts';
import {
  BURST_TURNS,
  canBurst,
  fightOf,
  FORCE_NAMES,
  handlingOf,
  HELM_ORDERS,
  orderOf,
  paceOf,
  salvoOf,
  type Ship,
  vesselOf,
  volleyOf,
} from '../../../../games/delving/sea/index.ts';
import { Ranks } from '../battle/Ranks.tsx';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { Craft, gapOf } from './Craft.tsx';
import { Hull } from './Hull.tsx';
import { VESSEL_ICONS } from './icons.ts';
import { OrderChip } from './OrderChip.tsx';
import { crewText, ORDER_TEXT } from './words.ts';

/** "Closing at 18″. 1 catapult, 60%." */
function planText(view: DelvingView, side: number): string {
  const waters = fieldOf(view);
  const order = orderOf(waters, side);
  if (fightOf(view).grappled && order !== 'repair') return order === 'flee' ? 'Cutting the grapples.' : 'Boarding.';
  const moving = order !== 'lie-off' && order !== 'repair';
  const pace = moving ? ` at ${paceOf(waters, side, order === 'flee' ? 'away' : 'toward')}″` : '';
  const salvo = salvoOf(waters, side, order);
  const chance = salvo && percent(Math.min(1, (21 - salvo.needed + sumOf(salvo.modifiers)) / 20));
  return [
    `${ORDER_TEXT[order].doing}${pace}.`,
    salvo && `${counted(salvo.batteries.length, 'catapult')}, ${chance}.`,
    order !== 'repair' && volleyOf(waters, side) && 'Crossbows in range.',
  ]
    .filter(Boolean)
    .join(' ');
}

function alarmOf(view: DelvingView, ship: Ship, side: number): string | undefined {
  const { seized } = fightOf(view);
  if (ship.lostTo !== undefined) return 'Sunk';
  if (side === PARTY && seized) return `Seized: wrecked in ${counted(seized.turns, 'turn')}`;
  if (ship.sinksIn !== undefined) return `Holed: sinks in ${counted(ship.sinksIn, 'turn')}`;
  return handlingOf(view, side).struck ? 'Her crew has struck' : undefined;
}

function ShipFacts({ ship, side }: { readonly ship: Ship; readonly side: number }): ReactNode {
  const { view } = useControls();
  const alarm = alarmOf(view, ship, side);
  return (
    <div className="sea-facts" data-side={side} role="group" aria-label={ship.name}>
      <strong>
        {ship.name} <small>{vesselOf(ship).name}</small>
      </strong>
      <Hull ship={ship} />
      <small>{capitalized(crewText(ship))}</small>
      {view.battle && ship.lostTo === undefined && <span>{planText(view, side)}</span>}
      {alarm && <b>{alarm}</b>}
    </div>
  );
}

const shipIcon = ({ vessel, lostTo }: Ship): string => (lostTo === undefined ? VESSEL_ICONS[vessel] : sinkingShip);

function Water(): ReactNode {
  const { view } = useControls();
  const { enemy, grappled, force, upwind } = fightOf(view);
  const { apart, yards } = gapOf(view);
  const [ship, monster] = [view.sea?.ship, foesOf(view).find(isAlive)];
  const foeIcon = enemy ? shipIcon(enemy) : monster && iconOf(monster);
  const range = view.battle?.engaged ? 'Alongside' : `${yards} yards`;
  return (
    <div className="sea-water" data-force={force}>
      <span className="sea-wind">
        {FORCE_NAMES[force]}
        {force !== 'calm' && (upwind ? ', from astern →' : ', from ahead ←')}
      </span>
      {ship && <Craft side={PARTY} icon={shipIcon(ship)} apart={apart} />}
      {foeIcon && <Craft side={REFEREE} icon={foeIcon} apart={apart} />}
      <strong className="sea-range">{grappled ? 'Grappled' : range}</strong>
    </div>
  );
}

function Helm({ side }: { readonly side: number }): ReactNode {
  const { view, refusal } = useControls();
  const { order: standing, burst = false, bursts } = handlingOf(view, side);
  const { grappled } = fightOf(view);
  const orders = HELM_ORDERS.filter((order) =>
    order === 'repair' ? !refusal({ type: 'helm', order }) : !grappled || ORDER_TEXT[order].grappled,
  );
  return (
    <div className="chips sea-helm" role="group" aria-label="Orders to the helm">
      <OrderChip action={{ type: 'helm' }} pressed={standing === undefined}>
        Captain’s choice
      </OrderChip>
      {orders.map((order) => (
        <OrderChip key={order} action={{ type: 'helm', order }} pressed={standing === order}>
          {(grappled && ORDER_TEXT[order].grappled) || ORDER_TEXT[order].order}
        </OrderChip>
      ))}
      {!grappled && canBurst(fieldOf(view), side) && (
        <OrderChip action={{ type: 'burst', on: !burst }} pressed={burst}>
          Burst ({BURST_TURNS - bursts})
        </OrderChip>
      )}
    </div>
  );
}

export function SeaFight(): ReactNode {
  const { view } = useControls();
  const [ship, { enemy }] = [view.sea?.ship, fightOf(view)];
  const side = view.side ?? PARTY;
  return (
    <div className="sea-fight">
      <section className="paper sea-chart" aria-label="The ships">
        <Water />
        <div className="sea-sides">
          {ship && <ShipFacts ship={ship} side={PARTY} />}
          {enemy && <ShipFacts ship={enemy} side={REFEREE} />}
        </div>
        {view.battle && (side === PARTY || enemy) && <Helm side={side} />}
      </section>
      <Ranks />
    </div>
  );
}
