/** The quests and geases that a resident lays on those who cannot pay, and the plundering that one of them calls for. */
import { must } from '../../../core/errors.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import { when } from '../combat/modifiers.ts';
import { isInfested } from '../domain/land.ts';
import { grievanceOf, wrong } from '../domain/villagers.ts';
import { command } from '../engine/define.ts';
import { livingOf } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { DAY, HOUR } from '../model/calendar.ts';
import { addCondition, type Condition, endConditions, type Hooks } from '../model/effect.ts';
import { emptyHoard, noValuables, worthOf } from '../model/item.ts';
import { amount } from '../party/haul.ts';
import { takeHoard } from '../party/loot.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { spokesmanOf } from '../town/help.ts';
import { chartedHere } from '../wilds/chart.ts';
import { wayOf } from '../wilds/hooks.ts';
import { landAt, landHere } from '../wilds/lands.ts';
import { markLead, whereText } from '../wilds/leads.ts';
import { hexesAbout, type Land, type Settlement } from '../world/index.ts';
import { strongholdAt } from './household.ts';
import { offerHospitality, regard } from './standing.ts';
import { takeFromHaul } from './tolls.ts';

const QUEST = 'on-a-quest';
/** Stand-ins: how far off a quest may lie, and the days after which its bearer is dallying. */
const QUEST_HEXES = 8;
const QUEST_DAYS = 60;

const cursed = ({ effect }: { readonly effect: Condition }): ReturnType<typeof when> =>
  when(effect.power, 'Neglected quest', -2);

export const QUEST_EFFECTS: Readonly<Record<string, Hooks>> = {
  [QUEST]: {
    name: 'On a quest',
    summary: `Its goal is on the map. After ${QUEST_DAYS} days it is −2 to hit and to save, until it is done.`,
    sort: 'curse',
    toHit: cursed,
    saveBonus: cursed,
    onTime(game, { self, effect }) {
      if (effect.power || game.state.record.minute < Number(effect.data?.due)) return;
      effect.power = 1;
      chronicle(game, `${self.name} has dallied over the quest, and its curse takes hold.`);
    },
  },
};

/** The nearest lair is to be cleared, or for an anti-cleric, the nearest village plundered. With none near, the party goes free. */
export function layQuest(game: Game, giver: Hex): void {
  const { state } = game;
  const { name, resident } = strongholdAt(state, giver);
  const isWicked = resident.calling === 'anti-cleric';
  const suits = (land: Land): boolean => (isWicked ? land.landmark?.kind === 'village' : isInfested(land));
  const nearest = hexesAbout(giver, QUEST_HEXES).sort((a, b) => distance(giver, a) - distance(giver, b));
  const goal = nearest.find((hex) => suits(landAt(state, hex)));
  const bearer = livingOf(state).find(
    (member) => member === spokesmanOf(state) && !member.conditions.some(({ id }) => id === QUEST),
  );
  regard(game, giver, 'paid');
  if (goal === undefined || !bearer)
    return chronicle(game, `${resident.name} has no use for the party, and waves it on.`);
  const text = `${isWicked ? 'Plunder' : 'Clear'} ${landAt(state, goal).landmark?.name}, ${whereText(giver, goal)} of ${name}, for ${resident.name}.`;
  addCondition(bearer, { id: QUEST, data: { giver, goal, due: state.record.minute + QUEST_DAYS * DAY } });
  markLead(state, { at: goal, kind: 'rumour', text });
  chronicle(game, `${bearer.name} is put under a ${resident.calling === 'magic-user' ? 'geas' : 'quest'}. ${text}`);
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
    for (const { data } of endConditions(
      game,
      member,
      (each) => each.id === QUEST && isDone(Number(each.data?.goal)),
    )) {
      chronicle(game, `${member.name}’s quest is done.`);
      reward(game, Number(data?.giver));
    }
  }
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
