import { wordsOf } from '../../../../../core/names.ts';
import { givenNameFor } from '../../../../../games/arena/career/names.ts';
import {
  type Character,
  characterShape,
  possessionsOf,
} from '../../../../../games/arena/editions/underearth/characters/document.ts';
import { itemOf } from '../../../../../games/arena/editions/underearth/characters/purse.ts';
import { talentNamed } from '../../../../../games/arena/editions/underearth/data/talents.ts';
import { OPTIONAL_RULES } from '../../../../../games/arena/editions/underearth/scenario.ts';
import type { OptionalRules } from '../../../../../games/arena/editions/underearth/shapes.ts';
import { freshDice } from '../../../fresh-dice.ts';
import type { Fact, SheetFacts } from '../../../sheet-facts.ts';
import { BodyPanel } from '../../figures/BodyPanel.tsx';
import type { Builder } from '../../figures/builder.ts';
import { LeewayPanel } from '../../figures/LeewayPanel.tsx';
import { PortraitPanel } from '../../figures/PortraitPanel.tsx';
import { ArmsPanel } from './ArmsPanel.tsx';
import './builder.css';
import { CharacterSheet } from './CharacterSheet.tsx';
import { ItemsPanel } from './ItemsPanel.tsx';
import { LearningPanel } from './LearningPanel.tsx';
import { AdvancePanel, AttributesPanel, CallingPanel } from './NaturePanels.tsx';

function newFigure(): Character {
  const name = givenNameFor('human', freshDice());
  const arms = { ready: ['broadsword', 'small-shield'], slung: ['dagger'] };
  return { name, st: 12, dx: 12, iq: 8, talents: ['sword', 'shield'], ...arms };
}

function sheetLists(figure: Character): SheetFacts['lists'] {
  const talents = (figure.talents ?? []).flatMap((id) => talentNamed(id) ?? []);
  return {
    Talents: [
      ...talents.map(({ name, effect = '' }): Fact => [name, effect]),
      ...(figure.languages ?? []).map((tongue): Fact => [`Speaks ${wordsOf(tongue)}`, '']),
    ],
    Items: possessionsOf(figure)
      .map(itemOf)
      .map(({ name, effect = '' }): Fact => [name, effect]),
  };
}

export const underearthBuilder: Builder = {
  newFigure,
  shape: () => characterShape,
  panels: [
    CallingPanel,
    AttributesPanel,
    BodyPanel,
    AdvancePanel,
    ArmsPanel,
    LearningPanel,
    ItemsPanel,
    PortraitPanel,
    LeewayPanel,
  ],
  Sheet: CharacterSheet,
  sheetLists,
  switches: Object.entries(OPTIONAL_RULES).map(([key, words]) => ({
    key: key as keyof OptionalRules,
    ...words,
    usual: true,
  })),
  hasStakes: false,
};
