/** A resident fighter's challenge, tilt by tilt, and its stakes. */
import { must } from '../../../core/errors.ts';
import type { Hex } from '../../../hex/index.ts';
import { harm } from '../combat/harm.ts';
import { dismount } from '../combat/mounted.ts';
import { discharge, finishTask } from '../engine/game.ts';
import { actorOf, PARTY, REFEREE } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { stow } from '../characters/gear.ts';
import { bearerFor } from '../party/loot.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { residentOf, strongholdAt } from './household.ts';
import { bestHorse, championOf, couchLance, TILTS } from './joust.ts';
import { offerHospitality, regard } from './standing.ts';
import type { AudienceTask } from './state.ts';

/** A stand-in: the highest throw of a die on which a beaten challenger proves reluctant to pay. */
const RENEGES_ON = { lawful: 0, neutral: 1, chaotic: 3 };

/** The loser forfeits the horse, but not what it carries. */
export function loseJoust(game: Game, at: Hex): void {
  const { state } = game;
  const horse = must(bestHorse(state));
  finishTask(state, 'audience');
  regard(game, at, 'paid');
  chronicle(game, `${strongholdAt(state, at).resident.name} has won the joust, and leads ${horse.name} away.`);
  const rider = state.creatures[horse.conditions.find(({ id }) => id === 'ridden')?.by ?? ''];
  if (rider) dismount(game, rider);
  discharge(state, horse.id);
  for (const item of horse.items.filter(({ gear }) => !gear.startsWith('saddle'))) {
    const bearer = bearerFor(state, item);
    if (bearer) stow(game, bearer, item);
  }
}

function winJoust(game: Game, at: Hex, champion: string): void {
  const { resident } = strongholdAt(game.state, at);
  finishTask(game.state, 'audience');
  chronicle(game, `${champion} has won the joust.`);
  if (game.play.dice.roll(1, 6, { why: 'for the loser’s honor', secret: true }).total > RENEGES_ON[resident.alignment])
    return offerHospitality(game, at);
  regard(game, at, 'paid');
  chronicle(game, `${resident.name} cries foul, and bars the gate. The party may pass, but has no welcome.`);
}

/** Both strike at once. A chaotic challenger tilts as in war; for sport, a knight who would fall is left 1 hit point. */
export function runTilt(game: Game, task: AudienceTask): void {
  const { state, play } = game;
  const lists = (task.lists ??= { rival: residentOf(state, task.at), points: [0, 0], tilts: 0 });
  const { rival, points } = lists;
  const knight = must(championOf(state));
  const inWar = strongholdAt(state, task.at).resident.alignment === 'chaotic';
  const ours = couchLance(game, PARTY, { knight, mount: must(bestHorse(state)).kind }, rival, inWar);
  const theirs = couchLance(game, REFEREE, { knight: rival, mount: 'destrier' }, knight, inWar);
  const isSpent = theirs.damage >= knight.hp;
  const damage = inWar ? theirs.damage : Math.min(theirs.damage, knight.hp - 1);
  if (damage > 0) harm(game, knight, damage, { cause: 'a lance' });
  rival.hp -= ours.damage;
  points[0] += ours.points;
  points[1] += theirs.points;
  play.tell({
    type: 'tilt-scored',
    tilt: ++lists.tilts,
    knights: [actorOf(knight), actorOf(rival)],
    points: [...points],
  });
  const isDecided = lists.tilts >= TILTS && points[0] !== points[1];
  if (isSpent || !canAct(knight)) loseJoust(game, task.at);
  else if (rival.hp <= 0 || (isDecided && points[0] > points[1])) winJoust(game, task.at, knight.name);
  else if (isDecided) loseJoust(game, task.at);
}
