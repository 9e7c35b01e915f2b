/** Table 2.25. A row that ends in ? has riders on 5-6, and one that ends in ! always has. */
import { columnsOf } from '../sea/tables.ts';

export const AERIAL_ENCOUNTERS = columnsOf(
  ['peaks', 'sky', 'clouds'],
  `
  cavemen                  chimeras                 chimeras
  chimeras                 dinosaurs-pterodactyls   cockatrices
  cockatrices              dinosaurs-pterodactyls!  dinosaurs-pterodactyls?
  dinosaurs-pterodactyls?  djinn                    djinn
  dragons-white            dragons-any              dragons-golden
  elemental-air            elemental-air            elemental-air
  gargoyles                elementals-air-1-6       elves
  giants-stone             elves                    giants-cloud
  giants-storm             griffons?                giants-storm
  goblins                  hippogriffs?             griffons?
  griffons?                invisible-stalker        hippogriffs?
  hippogriffs?             manticoras               invisible-stalker
  hobgoblins               men                      manticoras
  invisible-stalker        men-buccaneers           men
  manticoras               men-pirates              men-pirates
  men                      non-player-characters    non-player-characters
  non-player-characters    pegasi?                  pegasi?
  pegasi?                  rocs                     pixies
  rocs                     rocs!                    rocs
  wyverns                  wyverns                  wyverns`,
);

export type SkyTable = keyof typeof AERIAL_ENCOUNTERS;
