/** What a board needs from Delving Deeper. Import this first: it makes every chapter's rules known. */
export { delving } from './module.ts';

export type * from './actions.ts';
export type * from './dungeon/level.ts';
export type * from './encounter/state.ts';
export type * from './setup/setup.ts';
export type * from './state.ts';
export type * from './unions.ts';
export type * from './view.ts';
export * from './scenes.ts';
export * from './wilds/index.ts';

export * from './model/calendar.ts';
export * from './model/creature.ts';
export * from './model/effect.ts';
export * from './model/item.ts';

export * from './characters/abilities.ts';
export { saveNeeded, spellSlots, titleOf, xpFor } from './characters/classes.ts';
export { callingRefusal, usualAlignment } from './characters/create.ts';
export { armorClassOf, countOf, inUse, loadLimitsOf, loadOf, speedOf, wieldRefusal } from './characters/gear.ts';
export { EQUIPMENT, type Gear, gearOf } from './data/equipment.ts';
export { askingPrice } from './encounter/parley.ts';
export { REACTIONS } from './encounter/reaction.ts';
export { creatureOf, findCreature, foesOf, heroesOf, livingOf, membersOf } from './engine/game.ts';
export { lightLeft } from './explore/light.ts';
export { routeFor } from './explore/routes.ts';
export { amount, haulLimit, hoardText, partySpeed, stackName, weightOf } from './party/haul.ts';
export { goldFor } from './party/shares.ts';
export { goalParts } from './referee/goal.ts';
export { REFEREE_SEES } from './referee/out-of-doors.ts';
export { YES_ON } from './referee/oracle.ts';
export { temperOf } from './monsters/bands.ts';
export { oddsOf, waysToRun } from './tactics/encounter.ts';
export { HELP, LEAST_OFFER } from './town/help.ts';
export { daysToHeal } from './town/lodging.ts';
export { salePrice, shoppingList } from './town/shop.ts';
export { TEMPLE } from './town/temple.ts';

export { fieldOf, inFront, isStanding, lineOf } from './combat/field.ts';
export { intentsFor } from './combat/intents.ts';
export { type AttackPreview, intentText, previewOf, STANCE_TEXT, turningChance } from './combat/preview.ts';
export { hasRoomFor, stanceOf } from './combat/ranks.ts';
export { plannedIntent } from './combat/routine.ts';
export { type Intent, STANCES } from './combat/state.ts';
export { adviseBattle } from './combat/tactics.ts';
export { statLine } from './monsters/statline.ts';

export { SAGE_FEE } from './spells/commands.ts';
export { spellName } from './spells/lists.ts';
export { classOf, listOf, slotRows } from './spells/memory.ts';
export { type MagicOption, magicOptions, useOf } from './spells/options.ts';
export { isMystery } from './spells/sources.ts';
export { bookPrice, itemName, natureText } from './treasure/nature.ts';
export { suitedClass } from './characters/roll.ts';
