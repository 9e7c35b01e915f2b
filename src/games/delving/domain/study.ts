/** "Creating Spell Scrolls", "Researching New Spells" and "Enchanting Magic Items". */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { toId } from '../../../core/names.ts';
import { withArticle } from '../../../core/words.ts';
import { command, idSchema } from '../engine/define.ts';
import { creatureOf, livingOf, membersOf } from '../engine/game.ts';
import { type Creature, levelIn } from '../model/creature.ts';
import { canAct, type Hooks } from '../model/effect.ts';
import { nameSchema } from '../party/commands.ts';
import { askReferee } from '../referee/oracle.ts';
import { SPELL_IDS, SPELL_LISTS, spellLevel, spellName } from '../spells/lists.ts';
import { classOf, listOf, slotRows, slotsOf, spellsOf } from '../spells/memory.ts';
import { POWERS } from '../spells/power.ts';
import type { Devised } from '../spells/state.ts';
import type { Game } from '../state.ts';
import { costRefusal } from '../town/purse.ts';
import { MAGIC_ITEMS } from '../treasure/data/items.ts';
import type { DelvingView } from '../view.ts';
import { canMake, ENCHANTABLE, enchantingTerms, researchTerms, scrollTerms, type Terms } from './data/enchantments.ts';
import { NAME_LEVEL } from './holding.ts';
import { UNDER_A_ROOF } from './ledger.ts';
import { abandonWorks, beginWork, busyRefusal } from './works.ts';

const MOST_DEVISED = 50;
const levelSchema = z.number().int().min(1).max(6);

export const castersOf = (view: DelvingView): Creature[] =>
  livingOf(view).filter((member) => member.role !== 'thrall' && member.casting && slotsOf(member).length > 0);

/** 0 for a spell that the caster could not memorize. */
export const levelFor = (caster: Creature, spell: string): number =>
  spellsOf(caster).findIndex((level) => level.includes(spell)) + 1;

/** A stand-in for the referee's word: another class's spell is one level higher. 0 if the caster has it already. */
export function adaptedLevel(caster: Creature, spell: string): number {
  const levels = SPELL_LISTS.map((list) => spellLevel(list, spell)).filter((level) => level > 0);
  return levels.length === 0 || levelFor(caster, spell) > 0 ? 0 : Math.min(...levels) + 1;
}

export function adaptable(caster: Creature): string[] {
  const known = new Set(spellsOf(caster).flat());
  const highest = slotsOf(caster).length;
  return SPELL_IDS.filter((spell) => !known.has(spell) && adaptedLevel(caster, spell) <= highest);
}

/** `judge` gives the terms on which this caster could do it, or why not. */
function studyRefusal(
  view: DelvingView,
  figure: string,
  judge: (caster: Creature) => Terms | string,
): string | undefined {
  const caster = castersOf(view).find(({ id }) => id === figure);
  if (!caster) return 'That is work for a magic-user or cleric who has spells.';
  if (!canAct(caster)) return `${caster.name} can do nothing just now.`;
  const terms = judge(caster);
  return typeof terms === 'string' ? terms : (busyRefusal(view, figure) ?? costRefusal(view, terms.gold));
}

function research(caster: Creature, level: number): Terms | string {
  if ((caster.casting?.devised?.length ?? 0) >= MOST_DEVISED) return `${caster.name} has spells enough.`;
  return slotsOf(caster)[level - 1] ? researchTerms(level) : `${caster.name} cannot memorize spells of level ${level}.`;
}

function beginSpell(game: Game, by: string, spell: Devised): void {
  beginWork(game, by, `research into ${spell.name}`, researchTerms(spell.level), { kind: 'spell', spell });
}

export const STUDY_EFFECTS: Readonly<Record<string, Hooks>> = {
  'spell-proposed': {
    name: 'Has proposed a spell',
    onAnswer(game, { self, effect: { power = 1, data } }, yes) {
      const name = String(data?.name);
      if (yes) beginSpell(game, self.id, { id: toId(name), name, level: power, effect: String(data?.effect) });
    },
  },
};

export const studyCommands = {
  scribe: command(
    'scribe',
    { figure: idSchema, spell: idSchema },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: (view) =>
        castersOf(view).map(({ id, casting }) => ({ type: 'scribe', figure: id, spell: casting?.prepared[0] ?? '' })),
      refusal: (view, { figure, spell }) =>
        studyRefusal(view, figure, (caster) => {
          const level = levelFor(caster, spell);
          const row = slotRows(membersOf(view), caster)[level - 1];
          if (!row) return `${caster.name} can copy only a spell that can be memorized.`;
          return row.hasBook ? scrollTerms(level) : `${caster.name} has no book of level ${level} spells.`;
        }),
      apply(game, { figure, spell }) {
        const terms = scrollTerms(levelFor(creatureOf(game.state, figure), spell));
        beginWork(game, figure, `a scroll of ${spellName(spell)}`, terms, { kind: 'scroll', spell });
      },
    },
  ),
  'research-book': command(
    'research-book',
    { figure: idSchema, level: levelSchema },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: (view) =>
        castersOf(view).map((caster) => ({ type: 'research-book', figure: caster.id, level: slotsOf(caster).length })),
      refusal: (view, { figure, level }) => studyRefusal(view, figure, (caster) => research(caster, level)),
      apply: (game, { figure, level }) =>
        beginWork(game, figure, `a book of level ${level} spells`, researchTerms(level), { kind: 'book', level }),
    },
  ),
  'adapt-spell': command(
    'adapt-spell',
    { figure: idSchema, spell: idSchema },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: (view) =>
        castersOf(view).flatMap((caster) =>
          adaptable(caster)
            .slice(0, 1)
            .map((spell) => ({ type: 'adapt-spell', figure: caster.id, spell })),
        ),
      refusal: (view, { figure, spell }) =>
        studyRefusal(view, figure, (caster) => {
          const level = adaptedLevel(caster, spell);
          return level > 0 ? research(caster, level) : `Choose a spell of another class, which ${caster.name} lacks.`;
        }),
      apply(game, { figure, spell }) {
        const level = adaptedLevel(creatureOf(game.state, figure), spell);
        beginSpell(game, figure, { id: spell, name: spellName(spell), level });
      },
    },
  ),
  'devise-spell': command(
    'devise-spell',
    { figure: idSchema, name: nameSchema, level: levelSchema, effect: z.string().trim().min(1).max(300) },
    {
      during: UNDER_A_ROOF,
      offers: (view) =>
        castersOf(view).map(({ id }) => ({
          type: 'devise-spell',
          figure: id,
          name: 'Mending',
          level: 1,
          effect: 'Mends a broken thing.',
        })),
      refusal: (view, { figure, name, level }) =>
        studyRefusal(view, figure, (caster) => {
          const id = toId(name);
          if (id === '' || id.length > 60) return 'A spell needs a short name, with a letter or a figure in it.';
          return POWERS.has(id) || levelFor(caster, id) > 0
            ? `There is a spell called ${name} already.`
            : research(caster, level);
        }),
      apply: (game, { figure, name, level, effect }) =>
        askReferee(game, {
          question: `Is ${name} allowed, as a spell of level ${level}? ${effect}`,
          likelihood: 'near-certain',
          sequel: { creature: figure, effect: { id: 'spell-proposed', power: level, data: { name, effect } } },
        }),
    },
  ),
  enchant: command(
    'enchant',
    { figure: idSchema, item: idSchema, form: idSchema.optional() },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: (view) => castersOf(view).map(({ id }) => ({ type: 'enchant', figure: id, item: 'shield-1' })),
      refusal: (view, { figure, item, form }) =>
        studyRefusal(view, figure, (caster) => {
          const list = must(listOf(caster));
          const record = ENCHANTABLE.find(({ id }) => id === item);
          if (levelIn(caster, classOf(list)) < NAME_LEVEL) return `${caster.name} must be of the 9th level to enchant.`;
          if (!record || (form && !record.forms.includes(form))) return 'Nothing like that can be enchanted.';
          return canMake(list, record) ? enchantingTerms(record) : `${record.name} mimics a spell that no ${list} has.`;
        }),
      apply(game, { figure, item, form }) {
        const record = must(MAGIC_ITEMS.get(item));
        const what = /^(Arrows|Boots|Drums|Gauntlets|Plate)/.test(record.name) ? record.name : withArticle(record.name);
        beginWork(game, figure, what, enchantingTerms(record), { kind: 'item', item, ...(form && { form }) });
      },
    },
  ),
  'abandon-work': command(
    'abandon-work',
    { by: idSchema },
    {
      during: ['leisure'],
      undoable: true,
      offers: ({ domain }) => domain.works.slice(0, 1).map(({ by }) => ({ type: 'abandon-work', by })),
      refusal: (view, { by }) => (busyRefusal(view, by) ? undefined : 'There is no such work in hand.'),
      apply: (game, { by }) => abandonWorks(game, by),
    },
  ),
};
