/** A resident's demand, and the joust. */
import type { ReactNode } from 'react';
import castle from '~icons/castle';
import mountedKnight from '~icons/mounted-knight';
import { sumOf } from '../../../../core/modifiers.ts';
import { clamp } from '../../../../core/numbers.ts';
import { capitalized, percent, signed } from '../../../../core/words.ts';
import { amount, type DelvingView, PARTY, REFEREE } from '../../../../games/delving/index.ts';
import { type AudienceQuestion, championOf, TILTS, USUAL_WORKS } from '../../../../games/delving/strongholds/index.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { Scores } from '../../../widgets/Scores.tsx';
import { sideColor } from '../../../widgets/side-color.ts';
import { type Answer, type Controls, type Posed, useControls } from '../controls.ts';
import { Skyline } from './Skyline.tsx';

const asked = ({ question }: DelvingView): AudienceQuestion => question as AudienceQuestion;

function demandText({ resident: { name, calling }, demand }: AudienceQuestion): string {
  if (demand.kind === 'joust') return `${name} challenges the party’s best fighter to a joust.`;
  if (demand.kind === 'item') return `${name} wants the ${demand.name}.`;
  if (demand.kind === 'toll') return `${name} asks a toll of ${amount(demand.gold)} gp.`;
  return `${name} asks a ${calling === 'cleric' ? 'tenth' : 'quarter'} of the party’s treasure.`;
}

function Lists(): ReactNode {
  const { view } = useControls();
  const { resident, lists, tiltRoll } = asked(view);
  const champion = championOf(view);
  const faces = tiltRoll ? 21 - tiltRoll.needed + sumOf(tiltRoll.modifiers) : 0;
  return (
    <>
      <svg className="ledger-skyline" viewBox="0 0 640 116" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path className="near" d="M0 100h640v16H0z" />
        <path d={mountedKnight} fill={sideColor(PARTY)} transform="translate(195 16) scale(0.18)" />
        <path className="stands" d={`M140 88h360v4H140z${'m32 4h4v16h-4zm0-4'.repeat(10)}`} />
        <path d={mountedKnight} fill={sideColor(REFEREE)} transform="translate(445 22) scale(-0.18 0.18)" />
      </svg>
      <Scores
        scores={[
          [champion?.name ?? 'The party', lists?.points[0] ?? 0],
          ['tilts run', `${lists?.tilts ?? 0} of ${Math.max(TILTS, (lists?.tilts ?? 0) + 1)}`],
          [resident.name, lists?.points[1] ?? 0],
        ]}
      />
      {tiltRoll && (
        <p>
          {champion?.name} needs {tiltRoll.needed} on a d20 (
          {tiltRoll.modifiers.map(({ label, value }) => `${signed(value)} ${label.toLowerCase()}`).join(', ')}):{' '}
          <strong>{percent(clamp(faces, 0, 20) / 20)}</strong>.
        </p>
      )}
      <p className="muted">
        A broken lance scores 1, or 3 on the helmet, and unhorsing scores 10.{' '}
        {resident.alignment === 'chaotic'
          ? 'These lances are sharp: a hit does 2-12, and can kill.'
          : 'A hit does the lesser of two dice.'}
      </p>
    </>
  );
}

export function Audience(): ReactNode {
  const question = asked(useControls().view);
  const { name, resident, retinue, demand } = question;
  return (
    <div className="delving-town">
      <section className="paper delving-stack">
        <div className="delving-met">
          <Medallion icon={demand.kind === 'joust' ? mountedKnight : castle} side={REFEREE} />
          <div>
            <h2>
              {resident.name} of {name}
            </h2>
            <p>
              {capitalized(resident.alignment)} {resident.calling} of level {resident.level}, with {retinue}.
            </p>
          </div>
        </div>
        {demand.kind === 'joust' ? (
          <Lists />
        ) : (
          <>
            <Skyline holding={{ name, built: USUAL_WORKS, orders: [] }} />
            <p className="delving-prose">{demandText(question)} Those who pay may come and go for a month.</p>
          </>
        )}
      </section>
    </div>
  );
}

export function poseAudience({ view, refusal }: Controls): Posed {
  const question = asked(view);
  const isJoust = question.demand.kind === 'joust';
  const choices: Answer[] = isJoust
    ? [{ action: { type: 'tilt' } }, { action: { type: 'decline-joust' } }]
    : [{ action: { type: 'pay-toll' } }, { action: { type: 'plead' } }];
  const stakes = isJoust
    ? (refusal({ type: 'tilt' }) ??
      'Win, and the party is a guest for a month. Lose, and the horse is forfeit. To decline costs a toll.')
    : 'A party that cannot pay may be set a quest. To defy them is to fight them.';
  return {
    title: question.lists ? 'Another tilt?' : demandText(question),
    detail: stakes,
    sensible: choices.find(({ action }) => action && refusal(action) === undefined),
    answers: [{ action: { type: 'defy' } }, ...choices],
  };
}
