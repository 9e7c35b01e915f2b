/** Name-level actions in a button's words. */
import { counted } from '../../../../core/words.ts';
import {
  buildingTerms,
  daysToNews,
  IMPROVEMENTS,
  orderText,
  STRUCTURES,
  TRADES,
  troopName,
} from '../../../../games/delving/domain/index.ts';
import { amount, type DelvingView } from '../../../../games/delving/index.ts';
import type { Demand } from '../../../../games/delving/strongholds/index.ts';
import type { Labels } from '../labels.ts';

const holdingIn = ({ domain }: DelvingView, id: string): DelvingView['domain']['holdings'][number] | undefined =>
  domain.holdings.find((holding) => holding.id === id);

function paymentText(demand: Demand): string {
  if (demand.kind === 'item') return `Give up the ${demand.name}`;
  return demand.kind === 'joust' || demand.gold === 0 ? 'Pay' : `Pay ${amount(demand.gold)} gp`;
}

export const DOMAIN_LABELS: Labels = {
  engage: ({ trade }) => `Engage the ${TRADES[trade].name.toLowerCase()}: ${amount(TRADES[trade].wage)} gp`,
  'pay-off': ({ specialist }, { domain }) => `Pay off ${domain.specialists.find(({ id }) => id === specialist)?.name}`,
  build(action, view) {
    const [holding, structure] = [
      holdingIn(view, action.holding),
      STRUCTURES.find(({ id }) => id === action.structure),
    ];
    const gold = holding && structure ? buildingTerms(view, holding, structure, action.count).gold : 0;
    return `Build ${orderText(action.structure, action.count)}: ${amount(gold)} gp`;
  },
  garrison: ({ troop, count }) => `${count > 0 ? 'Hire' : 'Pay off'} ${Math.abs(count)} × ${troopName(troop)}`,
  invest: ({ sort, gold }) => `Spend ${amount(gold)} gp on ${IMPROVEMENTS[sort].name.toLowerCase()}`,
  bide: ({ days }, view) => `Let ${counted(days ?? daysToNews(view), 'day')} pass`,
  'make-amends': ({ village }) => `Make amends to ${village}`,
  claim: ({ name }) => `Stake out ${name}`,
  scour: ({ holding }, view) => `Hunt down ${holdingIn(view, holding)?.dens[0]?.name ?? 'a lair'}`,
  renounce: ({ holding }, view) => `Give up the claim to ${holdingIn(view, holding)?.name}`,
  unmake: 'Destroy the artifact',
  'seek-other-world': 'Seek a way to another world',
  tilt: 'Tilt',
  'decline-joust': (_, { question }) =>
    question?.kind === 'audience' && question.lists ? 'Yield the horse' : 'Decline',
  'pay-toll': (_, { question }) => (question?.kind === 'audience' ? paymentText(question.demand) : 'Pay'),
  plead: 'Plead poverty',
  defy: 'Defy them',
  storm: 'Storm the walls',
  plunder: 'Plunder the village',
};
