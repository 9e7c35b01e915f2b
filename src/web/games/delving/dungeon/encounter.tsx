/** The questions of a meeting, wherever it is held. */
import { capitalized } from '../../../../core/words.ts';
import { delving, type DelvingView, PARTY, REACTIONS, REFEREE, YES_ON } from '../../../../games/delving/index.ts';
import { type Answer, type Controls, type Posed } from '../controls.ts';
import { EntryDialog, goldDialog } from '../Entry.tsx';
import { magicAnswer, tryAnswer } from '../party/leisure.tsx';
import { isOutmatched, sensibleAction } from '../sensible.ts';
import { evasionText } from '../wilds/words.ts';

const DROPPING = (['food', 'treasure', 'oil'] as const).map((drop): Answer => ({ action: { type: 'run', drop } }));

export function moodText(view: DelvingView): string {
  const { feet, surprised = [], reaction, tongue } = view.encounter ?? {};
  return [
    `${feet} feet away.`,
    surprised.includes(REFEREE) && 'They have not seen the party.',
    surprised.includes(PARTY) && 'The party is surprised.',
    reaction && `Reaction: ${reaction}.`,
    tongue && `They speak ${tongue}.`,
    isOutmatched(view) && 'They look too strong to fight.',
    reaction === 'hostile' && evasionText(view.place),
  ]
    .filter(Boolean)
    .join(' ');
}

function offerAnswer({ view, open }: Controls, type: 'bribe' | 'recruit', title: string): Answer {
  const [usual] = delving.rules
    .offers(view)
    .flatMap((offer) => (offer.type === type && offer.gold > 0 ? [offer.gold] : []));
  return { label: `${title}…`, onPress: () => open(goldDialog(title, type, usual)) };
}

export function poseEncounter(controls: Controls): Posed {
  const { view } = controls;
  const { name = '' } = view.encounter ?? {};
  return {
    title: `${capitalized(name)}!`,
    detail: moodText(view),
    sensible: { action: sensibleAction(view) },
    answers: [
      { action: { type: 'run' }, hotkey: 'R' },
      { action: { type: 'withdraw' }, hotkey: 'W' },
      { action: { type: 'parley' }, hotkey: 'T' },
      { action: { type: 'fight' }, hotkey: 'F' },
    ],
    more: [
      tryAnswer(controls),
      magicAnswer(controls),
      { action: { type: 'bribe', gold: 0 } },
      offerAnswer(controls, 'bribe', 'Bribe them'),
      offerAnswer(controls, 'recruit', 'Recruit one'),
      ...DROPPING,
    ],
  };
}

export function posePursuit(controls: Controls): Posed {
  return {
    title: 'They give chase!',
    detail: `${evasionText(controls.view.place) ?? `${controls.view.encounter?.feet} feet behind.`} Dropping something may stop them.`,
    sensible: { action: { type: 'run' }, label: 'Keep running', hotkey: 'R' },
    answers: [{ action: { type: 'fight' }, label: 'Turn and fight', hotkey: 'F' }],
    more: [...DROPPING, tryAnswer(controls)],
  };
}

export function poseCaptives(controls: Controls): Posed {
  return {
    title: 'What of the captives?',
    detail: 'A captive can be sold or ransomed in town.',
    sensible: { action: { type: 'captives', fate: 'release' } },
    answers: [{ action: { type: 'captives', fate: 'slay' } }, { action: { type: 'captives', fate: 'take' } }],
    more: [offerAnswer(controls, 'recruit', 'Recruit one'), tryAnswer(controls)],
  };
}

export function poseReaction({ view }: Controls): Posed {
  return {
    title: 'How do they react?',
    detail: capitalized(view.encounter?.name ?? ''),
    sensible: { action: { type: 'react' } },
    answers: REACTIONS.map((reaction, index) => ({ action: { type: 'react', reaction }, hotkey: String(index + 1) })),
  };
}

export function poseRuling({ view: { question }, open }: Controls): Posed {
  const ruling = question?.kind === 'ruling' ? question : undefined;
  const worded = (answer: boolean): Answer => {
    const title = `${answer ? 'Yes' : 'No'}, and…`;
    const dialog = (
      <EntryDialog
        title={title}
        label="What happens"
        verb="Rule"
        actionFor={(text) => ({ type: 'rule', answer, text })}
      />
    );
    return { label: title, onPress: () => open(dialog) };
  };
  return {
    title: 'Your ruling?',
    detail: ruling && `${ruling.question} (A die says yes on ${YES_ON[ruling.likelihood]} or more.)`,
    sensible: { action: { type: 'rule' } },
    answers: [
      { action: { type: 'rule', answer: false }, hotkey: 'N' },
      { action: { type: 'rule', answer: true }, hotkey: 'Y' },
    ],
    more: [worded(true), worded(false)],
  };
}
