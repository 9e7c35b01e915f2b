import { must } from '../../../core/errors.ts';
import { type Amount, lookUp, type Trap } from '../charts.ts';
import { wound } from '../combat/casualties.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, adventurerOf, isAlive, rollAmount } from '../figures.ts';
import { membersOf } from '../rows.ts';
import { type Adventurer, type DeathmazeState, MONSTERS, PARTY } from '../state.ts';

const D3: Amount = { count: 1, sides: 3, plus: 0 };
const ONE: Amount = { count: 0, sides: 6, plus: 1 };
const HARM = { why: 'for the trap’s harm', by: MONSTERS, wants: 'high' } as const;

function harm(
  state: DeathmazeState,
  victim: Adventurer,
  roll: { total: number; faces: readonly number[] },
  play: DeathmazePlay,
): void {
  if (!isAlive(victim)) return;
  play.tell({ type: 'hurt', figure: actorOf(victim), wounds: roll.total, faces: roll.faces });
  wound(state, victim, roll.total, 'a trap', play);
}

function takeEffect(state: DeathmazeState, trap: Trap, opener: Adventurer, play: DeathmazePlay): void {
  if (trap === 'arrow' || trap === 'poisoned-arrow') {
    const { total, faces } = play.dice.roll(1, 6, HARM);
    const wounds = lookUp(state.charts.combatResults.bow, total);
    harm(state, opener, { total: wounds, faces }, play);
    if (trap === 'poisoned-arrow' && wounds > 0) harm(state, opener, rollAmount(D3, play, HARM), play);
  } else {
    const victims = trap === 'blast' ? state.party : [opener];
    for (const victim of victims) harm(state, victim, rollAmount(trap === 'gas' ? D3 : ONE, play, HARM), play);
  }
}

/** A second "roll twice" is a dud, so that the rolling ends. */
function spring(state: DeathmazeState, opener: Adventurer, play: DeathmazePlay, mayDouble = true): void {
  const face = play.dice.roll(1, 6, { why: 'for the kind of trap', by: MONSTERS }).total;
  const trap = lookUp(state.charts.traps, face);
  if (trap === 'roll-twice' && !mayDouble) return;
  play.tell({ type: 'trap', trap, face });
  if (trap !== 'roll-twice') return takeEffect(state, trap, opener, play);
  spring(state, opener, play, false);
  spring(state, opener, play, false);
}

/** A new room's door may be trapped. The foremost thief opens it, or else whoever leads. */
export function openDoor(state: DeathmazeState, play: DeathmazePlay): void {
  const { trap, disarm } = state.charts.chances;
  if (play.dice.roll(1, 6, { why: 'for a trap', by: MONSTERS, wants: 'low' }).total > trap) return;
  const marching = state.rows.flatMap(membersOf).map((id) => adventurerOf(state, id));
  const opener = marching.find(({ thief }) => thief) ?? must(marching[0]);
  if (opener.thief) {
    const face = play.dice.roll(1, 6, { why: 'to disarm the trap', by: PARTY, wants: 'low' }).total;
    play.tell({ type: 'disarming', figure: actorOf(opener), face, needed: disarm });
    if (face <= disarm) return;
  }
  spring(state, opener, play);
}
