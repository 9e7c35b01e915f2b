/** The quests and geases that a resident lays on those who cannot pay, and the plundering that one of them calls for. */
import { must } from '../../../core/errors.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import { isInfested } from '../domain/land.ts';
import { grievanceOf, wrong } from '../domain/villagers.ts';
import { command } from '../engine/define.ts';
import { livingOf } from '../engine/game.ts';
import { viewOf } from '../engine/seeing.ts';
import { passTime } from '../engine/time.ts';
import { dayOf, HOUR } from '../model/calendar.ts';
import { PARTY } from '../model/creature.ts';
import { addCondition, endConditions } from '../model/effect.ts';
import { emptyHoard, noValuables, worthOf } from '../model/item.ts';
import { amount } from '../party/haul.ts';
import { takeHoard } from '../party/loot.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { spokesmanOf } from '../town/help.ts';
import { chartedHere } from '../wilds/chart.ts';
import { wayOf } from '../wilds/hooks.ts';
import { editOverland, landAt, landHere, overlandOf } from '../wilds/lands.ts';
import { markLead, whereText } from '../wilds/leads.ts';
import { overland } from '../wilds/overland.ts';
import { cheapestWay } from '../world/cheapest.ts';
import type { Land, Settlement } from '../world/index.ts';
import { DAYS_OF_GRACE, GEAS, goalOf, isCompulsion, QUEST, questsOf } from './compulsions.ts';
import { strongholdAt } from './household.ts';
import { offerHospitality, regard } from './standing.ts';
import { takeFromHaul } from './tolls.ts';

/** A stand-in: how far off a quest may lie. */
const QUEST_HEXES = 8;

/** The nearest hex that suits, of those that the party can walk to. */
function goalNear({ state }: Game, giver: Hex, suits: (land: Land) => boolean): Hex | undefined {
  const pace = overland.pace(viewOf(state, PARTY));
  const isOpen = (from: Hex, to: Hex): boolean =>
    distance(giver, to) <= QUEST_HEXES && typeof pace(landAt(state, from), landAt(state, to)) === 'number';
  const isGoal = (hex: Hex): boolean => suits(landAt(state, hex));
  return cheapestWay(giver, isGoal, (from, to) => (isOpen(from, to) ? 1 : Infinity))?.at(-1);
}

/** The nearest lair is to be cleared, or for an anti-cleric, the nearest village plundered. With none near, the party goes free. */
export function layQuest(game: Game, giver: Hex): void {
  const { state } = game;
  const { name, resident } = strongholdAt(state, giver);
  const isWicked = resident.calling === 'anti-cleric';
  const suits = (land: Land): boolean => (isWicked ? land.landmark?.kind === 'village' : isInfested(land));
  const goal = goalNear(game, giver, suits);
  const bearer = livingOf(state).find(
    (member) => member === spokesmanOf(state) && !member.conditions.some(isCompulsion),
  );
  regard(game, giver, 'paid');
  if (goal === undefined || !bearer)
    return chronicle(game, `${resident.name} has no use for the party, and waves it on.`);
  const text = `${isWicked ? 'Plunder' : 'Clear'} ${landAt(state, goal).landmark?.name}, ${whereText(giver, goal)} of ${name}, for ${resident.name}.`;
  const isGeas = resident.calling === 'magic-user';
  const due = dayOf(state.record.minute) + DAYS_OF_GRACE;
  addCondition(bearer, { id: isGeas ? GEAS : QUEST, data: { giver, goal, due } });
  markLead(state, { at: goal, kind: 'quest', text });
  chronicle(
    game,
    `${bearer.name} is put under a ${isGeas ? 'geas' : 'quest'}, with ${DAYS_OF_GRACE} days’ grace. ${text}`,
  );
}

/** A magic-user takes half of the haul, or on a 6 all of it. A cleric offers hospitality. */
function reward(game: Game, giver: Hex): void {
  const { state, play } = game;
  const { landmark } = landAt(state, giver);
  if (landmark?.kind !== 'stronghold') return;
  if (landmark.resident.calling !== 'magic-user') return offerHospitality(game, giver);
  const worth = worthOf(state.party.haul);
  const isGreedy = play.dice.roll(1, 6, { why: 'for the magic-user’s share' }).total === 6;
  if (isGreedy) state.party.haul = noValuables();
  else takeFromHaul(state.party.haul, worth / 2);
  regard(game, giver, 'paid');
  chronicle(
    game,
    `${landmark.resident.name} appears, and takes ${amount(worth - worthOf(state.party.haul))} gp of the spoils.`,
  );
}

export function reviewQuests(game: Game, isDone: (goal: Hex) => boolean): void {
  for (const member of livingOf(game.state)) {
    for (const { data } of endConditions(game, member, (each) => isCompulsion(each) && isDone(goalOf(each)))) {
      chronicle(game, `${member.name}’s quest is done.`);
      reward(game, Number(data?.giver));
    }
  }
}

/** A quest's mark leaves the map with the quest, however that ends. Destroying the artifact is one. */
export function eraseEndedQuests({ state }: Game): void {
  if (!state.wilds) return;
  const { leads } = overlandOf(state);
  const { artifact } = state.domain;
  const isAfoot = (hex: Hex): boolean =>
    (hex === artifact?.baneAt && !artifact.unmade) || questsOf(state).some(({ at }) => at === hex);
  const open = leads.filter(({ kind, at }) => kind !== 'quest' || isAfoot(at));
  if (open.length < leads.length) editOverland(state, { leads: open });
}

/** A village gives up a gold piece a head, and does not forget it. */
export const plunder = command(
  'plunder',
  {},
  {
    during: ['wilds'],
    offers: () => [{ type: 'plunder' }],
    refusal(view) {
      const landmark = chartedHere(view)?.landmark;
      if (landmark?.kind !== 'village') return 'There is no village here.';
      return grievanceOf(view.domain, landmark.name)
        ? `${landmark.name} has nothing left to take.`
        : wayOf(view).landingRefusal?.(view);
    },
    apply(game) {
      const { at, landmark } = landHere(game.state);
      const { name, people } = must(landmark) as Settlement;
      passTime(game, HOUR);
      chronicle(game, `The party plunders ${name}, and its people swear that it shall pay.`);
      takeHoard(game, { ...emptyHoard(), gold: people });
      wrong(game, name, people);
      reviewQuests(game, (goal) => goal === at);
    },
  },
);
