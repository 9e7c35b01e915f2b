/** What an edition puts on the set-up and roster pages. */
import type { ComponentType } from 'react';
import type { z } from 'zod';
import type { Tables } from '../../../../games/arena/edition.ts';
import { type ArenaFigureDocument, figureShape } from '../../../../games/arena/setup/figure-document.ts';
import type { HouseRules } from '../../../../games/arena/state.ts';
import type { SheetFacts } from '../../sheet-facts.ts';
import { AttributesPanel } from './AttributesPanel.tsx';
import { BodyPanel } from './BodyPanel.tsx';
import { newFigure, type PanelProps } from './documents.ts';
import { ExperiencePanel } from './ExperiencePanel.tsx';
import { GearPanel } from './GearPanel.tsx';
import { IdentityPanel } from './IdentityPanel.tsx';
import { LeewayPanel } from './LeewayPanel.tsx';
import { PortraitPanel } from './PortraitPanel.tsx';
import { RecordSheet } from './RecordSheet.tsx';

export interface RuleSwitch {
  readonly key: keyof HouseRules;
  readonly label: string;
  readonly hint: string;
  /** It is on unless the scenario turns it off. */
  readonly usual?: boolean;
}

export interface Builder {
  newFigure(): ArenaFigureDocument;
  /** The keys that a figure may have. */
  shape(tables: Tables): z.ZodRawShape;
  /** In order down the page. A panel that does not apply to a figure draws nothing. */
  readonly panels: readonly ComponentType<PanelProps>[];
  /** Stays in sight beside the panels. */
  readonly Sheet: ComponentType<Pick<PanelProps, 'edition' | 'figure'>>;
  readonly switches: readonly RuleSwitch[];
  /** Whether a fight has stakes to choose, and so a roster figure has bouts on offer. */
  readonly hasStakes: boolean;
  /** What else goes on a figure's printed sheet. */
  sheetLists?(figure: ArenaFigureDocument): SheetFacts['lists'];
}

export const meleeBuilder: Builder = {
  newFigure,
  shape: figureShape,
  panels: [IdentityPanel, AttributesPanel, BodyPanel, ExperiencePanel, GearPanel, PortraitPanel, LeewayPanel],
  Sheet: RecordSheet,
  switches: [
    { key: 'guided', label: 'Guided', hint: 'The table explains each rule as it first comes up.' },
    {
      key: 'defendAfterHalfMove',
      label: 'Defend after a half move',
      hint: 'House rule. The book allows it after one hex.',
    },
    {
      key: 'quickHeavyCrossbow',
      label: 'Quicker heavy crossbow',
      hint: 'House rule. It reloads sooner at adjDX 14, not 16.',
    },
  ],
  hasStakes: true,
};
