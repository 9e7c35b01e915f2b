import type { ReactNode } from 'react';
import { appraise } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import {
  attributeTotal,
  type Character,
  creatureOf,
  isWizard,
  peopleOf,
  possessionsOf,
} from '../../../../../games/arena/editions/underearth/characters/document.ts';
import { itemOf } from '../../../../../games/arena/editions/underearth/characters/purse.ts';
import { loreOf } from '../../../../../games/arena/editions/underearth/data/spell-list.ts';
import { talentNamed } from '../../../../../games/arena/editions/underearth/data/talents.ts';
import { damageIn } from '../../../../../games/arena/editions/underearth/hands.ts';
import { damageText, type Gear, isWeapon } from '../../../../../games/arena/gear.ts';
import type { Outfit } from '../../../../../games/arena/setup/sheet.ts';
import { protection } from '../../figures/words.ts';
import './print.css';

export function effectOf(outfit: Outfit, gear: Gear): string {
  if (!isWeapon(gear)) return protection(gear);
  return gear.damage.dice > 0 ? damageText(damageIn(outfit, gear)) : '—';
}

function Box({ label, wide, children }: { label: string; wide?: boolean; children?: ReactNode }): ReactNode {
  return (
    <div className={wide ? 'wide' : undefined}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Tally({ boxes }: { readonly boxes: number }): ReactNode {
  return Array.from({ length: Math.min(boxes, 100) }, (_, place) => <span key={place} className="tally" />);
}

/** The book's record sheet. It is seen only on paper. */
export function PrintedSheet({ figure }: { readonly figure: Character }): ReactNode {
  const outfit = appraise(figure);
  const { sheet, ready, slung } = outfit;
  const learned = [
    ...(figure.spells ?? []).map((id) => loreOf(id)?.name),
    ...(figure.talents ?? []).map((id) => talentNamed(id)?.name),
    ...(figure.languages ?? []).map((id) => `Languages (${id})`),
  ];
  const items = possessionsOf(figure).map(itemOf);
  const arms = [...(sheet.natural ? [sheet.natural] : []), ...(sheet.limbs ?? []), ...ready, ...slung];
  return (
    <article className="printed-sheet">
      <h1>Dragons of Underearth: character record</h1>
      <dl>
        <Box label="Name">{sheet.name}</Box>
        <Box label="Counter" />
        <Box label="Kind">{(creatureOf(figure) ?? peopleOf(figure)).name}</Box>
        <Box label="Calling">{isWizard(figure) ? 'Wizard' : !figure.monster && 'Hero'}</Box>
        <Box label="ST">{sheet.st}</Box>
        <Box label="DX">{sheet.dx}</Box>
        <Box label="IQ">{sheet.iq}</Box>
        <Box label="Total">{attributeTotal(figure)}</Box>
        <Box wide label="Talents and spells">
          {learned.join(', ')}
        </Box>
        <Box label="Armor">{sheet.armor ? `${sheet.armor.name}: ${protection(sheet.armor)}` : 'None'}</Box>
        <Box label="Hits stopped in front">{outfit.stops}</Box>
        <Box label="MA">{outfit.ma}</Box>
        <Box label="Adjusted DX">{outfit.adjDx}</Box>
        <Box wide label="Weapons and shields: R ready, SL slung, DW dropped, BW broken, P poisoned">
          {arms.map((gear, place) => (
            <p key={place}>
              <span>{gear.name}</span>
              <span>{effectOf(outfit, gear)}</span>
              <span>
                {place < arms.length - slung.length ? 'R' : 'SL'}
                {isWeapon(gear) && (gear.poisoned ?? gear.arrows?.includes('poisoned-arrow')) && ', P'}
              </span>
            </p>
          ))}
        </Box>
        <Box wide label="Magic gems, rings and potions">
          {items.map(({ name }) => name).join(', ')}
        </Box>
        <Box wide label="Potions and spells in effect" />
        <Box wide label="Hits: wounds">
          <Tally boxes={sheet.st} />
        </Box>
        <Box wide label="Hits: fatigue">
          <Tally boxes={sheet.st} />
        </Box>
        <Box wide label={`Coins and gems, up to ${sheet.st * (sheet.kind === 'dwarf' ? 200 : 100)}`} />
        <Box wide label="Experience points">
          {figure.experience}
        </Box>
      </dl>
    </article>
  );
}
