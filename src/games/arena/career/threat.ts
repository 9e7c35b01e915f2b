/** A matchmaker's estimate of a fight, from trading blows toe to toe. It ranks opponents; it does not give odds. */
import { expectation } from '../../../core/dice/odds.ts';
import type { Edition } from '../edition.ts';
import type { Appraisal } from '../setup/creation.ts';
import { isWeapon, type Weapon } from '../gear.ts';
import type { ArenaFigureDocument } from '../setup/figure-document.ts';

/** What a figure with no weapon is reckoned to do, which also keeps the estimate finite. */
const LEAST_HITS_A_TURN = 0.1;
/** The worth of striking first. */
const INITIATIVE = 1.15;

function hitsATurn(edition: Edition, attacker: Appraisal, target: Appraisal): number {
  const needed = attacker.adjDx + target.sheet.elusive;
  const hitsWith = ({ damage }: Weapon): number =>
    expectation(3, 6, (roll) => {
      const { multiplier } = edition.readRoll(roll, needed, 3);
      return expectation(damage.dice, 6, (total) => Math.max(0, (total + damage.plus) * multiplier - target.stops));
    });
  const weapons = [...attacker.ready, ...attacker.slung, attacker.sheet.natural ?? []].flat().filter(isWeapon);
  return Math.max(LEAST_HITS_A_TURN, ...weapons.filter(({ kind }) => kind !== 'missile').map(hitsWith));
}

/** How many times faster the opponent wears the figure down than the other way round. 1 is an even match. */
export function threat(edition: Edition, figure: ArenaFigureDocument, opponent: ArenaFigureDocument): number {
  const { appraise } = edition.creation;
  const [ours, theirs] = [appraise(figure), appraise(opponent)];
  const pace = (from: Appraisal, to: Appraisal): number => hitsATurn(edition, from, to) / to.sheet.st;
  return (pace(theirs, ours) / pace(ours, theirs)) * INITIATIVE ** Math.sign(theirs.adjDx - ours.adjDx);
}
