/**
 * Table 3.1, with Tables 3.10 to 3.12 where they differ. Dragons are in dragons.ts. The columns are:
 * name | number appearing | number in lair | AC | move | HD | % lair nearby | treasure | alignments | damage | types
 * A dot is the book's "n/a", or the usual 1-6 for damage.
 */
export const SUMMARY_OF_MONSTERS = `
Android              | 1-8   | 3-18    | 9 | 12    | 2    | 15  | A2 | LNC | .    | man-type
Giant ant            | 2-12  | 20-240  | 3 | 18/3  | 2    | 10  | C  | N   | .    | animal
Ape                  | 1-8   | .       | 6 | 12/12 | 4+1  | .   | .  | N   | 2-7  | animal
Basilisk             | 1-6   | 1-6     | 4 | 6     | 6+1  | 40  | F  | CN  | .    | beast reptile large
Bat                  | 10-80 | 100-800 | 8 | 3/12  | ½    | 15  | .  | N   | .    | animal small flier
Giant bat            | 1-8   | 1-8     | 7 | 3/15  | 4    | 15  | C  | N   | .    | animal flier
Bear                 | 1-6   | 1-6     | 6 | 12    | 5+5  | .   | .  | N   | .    | animal large
Giant beetle         | 1-12  | .       | 3 | 9/6   | 2-7  | .   | .  | N   | .    | animal
Black pudding        | 1     | .       | 7 | 3     | 10   | .   | .  | N   | 3-18 | ooze mindless large
Boar                 | 1-12  | .       | 7 | 15    | 3+3  | .   | .  | N   | .    | animal
Giant boar           | 1-8   | .       | 6 | 12    | 7    | .   | .  | N   | 2-12 | animal large
Cave bear            | 1-2   | .       | 6 | 12    | 6+6  | .   | .  | N   | 3-8  | animal large
Caveman              | 2-8   | 30-180  | 9 | 12    | 2    | 15  | C  | N   | .    | man-type
Centaur              | 2-12  | 4-24    | 6 | 18    | 4    | 5   | A1 | LN  | .    | large
Giant centipede      | 1-6   | 1-6     | 3 | 12    | 3+1  | 60  | B  | N   | .    | animal
Large centipede      | 2-24  | .       | 9 | 6     | ½    | .   | .  | N   | .    | animal small
Chimera              | 1-4   | 1-4     | 4 | 12/18 | 9    | 50  | F  | C   | .    | beast large flier
Cockatrice           | 1-8   | 1-8     | 6 | 9/18  | 5    | 35  | D  | CN  | .    | beast flier
Giant crab           | 3-12  | .       | 3 | 6     | 3    | .   | .  | N   | .    | animal
Crocodile            | 2-12  | 3-24    | 6 | 9/15  | 3    | 20  | .  | N   | .    | animal reptile swimmer
Giant crocodile      | 1-6   | 2-12    | 5 | 9/15  | 7    | 20  | .  | N   | 2-12 | animal reptile swimmer large
Cyborg               | 2-8   | 30-180  | 5 | 9     | 3+3  | 15  | G  | CN  | 3-8  | machine
Cyclops              | 1-4   | 1-4     | 2 | 15    | 16   | 30  | E  | N   | 6-21 | giant large
Brontosaur           | 1-6   | .       | 5 | 6     | 32   | .   | .  | N   | 3-18 | animal dinosaur reptile large
Mosasaur             | 1-4   | .       | 5 | 3/15  | 14   | .   | .  | N   | 3-18 | animal dinosaur reptile large swimmer
Pterodactyl          | 1-8   | .       | 5 | 3/12  | 2-7  | .   | .  | N   | .    | animal dinosaur reptile flier
Stegosaur            | 2-8   | .       | 2 | 6     | 8    | .   | .  | N   | 3-8  | animal dinosaur reptile large
Triceratops          | 2-8   | .       | 2 | 9     | 16   | .   | .  | N   | 2-12 | animal dinosaur reptile large
Tyrannosaurus rex    | 1-2   | .       | 5 | 15    | 20   | .   | .  | N   | 4-24 | animal dinosaur reptile large
Deinonychus          | 1-6   | .       | 5 | 21    | 4    | .   | .  | N   | .    | animal dinosaur reptile
Djinni               | 1     | .       | 6 | 9/24  | 7+1  | .   | .  | N   | 1-11 | enchanted large flier
Dog                  | 4-16  | .       | 7 | 15    | 1    | .   | .  | N   | .    | animal small
Doppelganger         | 1-6   | 3-12    | 5 | 9     | 4    | 25  | E  | CN  | .    | shape-shifter
Dragon turtle        | 1-4   | 1-4     | 2 | 3/9   | 12   | 60  | H  | N   | .    | reptile large swimmer
Dryad                | 1-6   | 1-6     | 5 | 12    | 2    | 20  | D  | LN  | .    | man-type
Dwarf                | 2-12  | 20-240  | 4 | 9     | 1    | 50  | G  | LN  | .    | man-type
Efreeti              | 1     | .       | 4 | 9/24  | 10   | .   | .  | C   | 2-12 | enchanted fire large flier
Air elemental        | 1     | .       | 3 | 0/36  | 8    | .   | .  | N   | 2-7  | elemental enchanted large flier
Earth elemental      | 1     | .       | 3 | 6/6   | 8    | .   | .  | N   | 3-18 | elemental enchanted large
Fire elemental       | 1     | .       | 3 | 12    | 8    | .   | .  | N   | 2-12 | elemental enchanted fire large
Water elemental      | 1     | .       | 3 | 6/18  | 8    | .   | .  | N   | .    | elemental enchanted large swimmer
Elf                  | 2-12  | 20-240  | 7 | 12    | 1    | 25  | E  | LN  | .    | man-type
Giant fish           | 2-12  | .       | 5 | 0/30  | 4-9  | .   | .  | N   | .    | animal swimmer
Gargoyle             | 1-10  | 2-20    | 6 | 9/15  | 4    | 25  | C  | C   | .    | enchanted flier
Gelatinous cube      | 1     | .       | 8 | 6     | 4    | .   | .  | N   | .    | ooze mindless large
Ghoul                | 1-12  | 2-24    | 7 | 9     | 2    | 20  | B  | C   | .    | undead
Cloud giant          | 1-8   | 1-8     | 3 | 15    | 12+2 | 30  | E  | N   | 3-18 | giant large
Fire giant           | 1-8   | 1-8     | 3 | 12    | 11+3 | 30  | E  | C   | 4-14 | giant fire large
Frost giant          | 1-8   | 1-8     | 4 | 12    | 10+1 | 30  | E  | C   | 3-13 | giant cold large
Hill giant           | 1-8   | 1-8     | 4 | 12    | 8    | 30  | E  | C   | 2-12 | giant large
Stone giant          | 1-8   | 1-8     | 2 | 12    | 9    | 30  | E  | N   | 2-12 | giant large
Storm giant          | 1-8   | 1-8     | 2 | 15    | 15   | 30  | E  | N   | 6-21 | giant large
Gnoll                | 2-10  | 20-200  | 6 | 9     | 2    | 30  | D  | C   | .    | man-type
Gnome                | 2-12  | 20-240  | 6 | 9     | 1    | 60  | C  | LN  | .    | man-type small
Goblin               | 2-20  | 40-400  | 7 | 9     | 1−1  | 50  | .  | C   | .    | man-type small
Clay golem           | 1     | .       | 2 | 6     | 12   | .   | .  | N   | 2-12 | golem enchanted mindless large
Flesh golem          | 1     | .       | 9 | 9     | 9    | .   | .  | N   | 2-12 | golem enchanted mindless large
Gorgon               | 1-4   | 1-4     | 3 | 12    | 8    | 50  | E  | C   | .    | beast large
Gothrog              | 1-6   | 1-6     | 3 | 9/15  | 10   | 25  | F  | C   | 2-12 | enchanted fire large flier
Gray ooze            | 1     | .       | 9 | 3     | 3    | .   | .  | N   | 2-12 | ooze mindless
Green slime          | 1     | .       | 9 | 0     | 3    | .   | .  | N   | .    | ooze mindless
Griffon              | 1-8   | 2-16    | 4 | 12/30 | 7    | 10  | E  | N   | .    | beast large flier
Halfling             | 2-8   | 30-180  | 7 | 9     | 1    | 70  | B  | LN  | .    | man-type small
Hippogriff           | 1-8   | 2-16    | 6 | 18/36 | 3+1  | .   | .  | N   | .    | beast large flier
Hobgoblin            | 2-12  | 20-240  | 5 | 9     | 1+1  | 30  | D  | C   | .    | man-type
Destrier             | .     | .       | 4 | 12    | 2+4  | .   | .  | N   | .    | animal horse large
Draft horse          | .     | .       | 7 | 12    | 2+1  | .   | .  | N   | .    | animal horse large
Mule                 | .     | .       | 7 | 12    | 2    | .   | .  | N   | .    | animal horse large
Riding horse         | .     | .       | 7 | 24    | 2    | .   | .  | N   | .    | animal horse large
War horse            | .     | .       | 7 | 18    | 2+2  | .   | .  | N   | .    | animal horse large
Hydra                | 1-2   | 1-2     | 5 | 12    | 5-12 | 25  | B  | N   | .    | beast reptile large
Invisible stalker    | 1     | .       | 2 | 0/12  | 8    | .   | .  | N   | .    | enchanted flier
Juggernaut           | 1     | .       | 2 | 9     | 37   | .   | .  | N   | 5-30 | enchanted mindless large
Kobold               | 2-20  | 40-400  | 7 | 6/9   | ½    | 50  | .  | CN  | .    | man-type reptile small swimmer
Giant leech          | 2-12  | .       | 8 | 3/6   | 2    | .   | .  | N   | .    | animal swimmer
Lion                 | 1-6   | 2-12    | 6 | 12    | 5+2  | 25  | .  | N   | .    | animal large
Spotted lion         | 2-8   | 2-8     | 5 | 12    | 6+2  | 25  | .  | N   | .    | animal large
Iron living statue   | 1     | .       | 2 | 6     | 18   | .   | .  | N   | 4-24 | golem enchanted mindless large
Stone living statue  | 1     | .       | 5 | 6     | 14   | .   | .  | N   | 3-18 | golem enchanted mindless large
Giant lizard         | 1-6   | 2-12    | 5 | 15    | 3+1  | 60  | .  | N   | .    | animal reptile large
Large lizard         | 1-6   | 2-12    | 8 | 12    | ½    | 60  | .  | N   | .    | animal reptile
Lizardman            | 2-8   | 10-40   | 6 | 6/12  | 2+1  | 40  | D  | CN  | .    | man-type reptile swimmer
Werebear             | 1-10  | 2-20    | 3 | 9     | 6    | 15  | C  | LN  | .    | lycanthrope large
Wereboar             | 1-10  | 2-20    | 5 | 12    | 4+1  | 15  | C  | CN  | .    | lycanthrope
Weretiger            | 1-10  | 2-20    | 4 | 12    | 5    | 15  | C  | CN  | .    | lycanthrope
Werewolf             | 1-10  | 2-20    | 6 | 15    | 4    | 15  | C  | CN  | .    | lycanthrope
Manticora            | 1-4   | 1-4     | 5 | 12/18 | 6+1  | 25  | D  | C   | .    | beast large flier
Mastodon             | 1-12  | .       | 6 | 15    | 12   | .   | .  | N   | 4-14 | animal large
Medusa               | 1-4   | 1-4     | 7 | 9     | 4    | 75  | F  | C   | .    | reptile
Bandit               | 2-16  | 30-300  | 8 | 12    | 1    | 15  | A1 | CN  | .    | man-type man
Berserker            | 2-16  | 30-300  | 9 | 12    | 1+1  | 15  | A1 | N   | .    | man-type man
Brigand              | 2-16  | 30-300  | 6 | 12    | 1    | 15  | A1 | C   | .    | man-type man
Buccaneer            | 2-16  | 30-300  | 8 | 12    | 1    | 15  | A3 | CN  | .    | man-type man
Dervish              | 2-16  | 30-300  | 8 | 12    | 1+1  | 15  | A2 | L   | .    | man-type man
Mercenary            | 2-16  | 30-300  | 6 | 12    | 1+1  | 15  | A3 | N   | .    | man-type man
Nomad                | 2-16  | 30-300  | 8 | 12    | 1    | 15  | A2 | CN  | .    | man-type man
Pirate               | 2-16  | 30-300  | 8 | 12    | 1    | 15  | A3 | C   | .    | man-type man
Zealot               | 2-16  | 30-300  | 9 | 12    | 1+1  | 15  | A2 | C   | .    | man-type man
Merman               | 2-12  | 20-240  | 7 | 3/15  | 1+1  | 40  | A3 | N   | .    | man-type swimmer
Minotaur             | 1-8   | 1-8     | 6 | 12    | 6    | 30  | C  | CN  | .    | large
Mummy                | 1-6   | 1-12    | 4 | 6     | 5+1  | 30  | D  | C   | .    | undead flammable
Nixie                | 2-20  | 10-100  | 7 | 6/12  | 1−1  | 100 | B  | N   | .    | man-type small swimmer
Ochre jelly          | 1     | .       | 9 | 3     | 5    | .   | .  | N   | .    | ooze mindless
Giant octopus        | 1-4   | 1-4     | 7 | 0/9   | 4    | 30  | A3 | N   | .    | animal large swimmer
Ogre                 | 1-8   | 3-18    | 6 | 9     | 4+1  | 30  | C  | C   | 3-8  | large clumsy
Orc                  | 2-16  | 30-300  | 7 | 9     | 1    | 50  | D  | C   | .    | man-type
Pegasus              | 1-12  | .       | 6 | 24/48 | 2+2  | .   | .  | LN  | .    | beast large flier
Pixie                | 2-20  | 10-100  | 6 | 9/18  | 1−1  | 25  | C  | N   | .    | man-type small flier
Purple worm          | 1-4   | 1-4     | 6 | 9/9   | 15   | 25  | D  | N   | 2-12 | beast large
Giant rat            | 2-12  | 10-60   | 7 | 12/6  | ½    | 10  | C  | N   | 1-2  | animal small
Robot                | 1-4   | .       | 3 | 6/6   | 7    | .   | .  | CN  | 3-8  | machine
Young roc            | 1-8   | 1-20    | 6 | 6/48  | 6    | 20  | I  | N   | .    | animal roc large flier
Adult roc            | 1-6   | 1-20    | 5 | 6/42  | 12   | 20  | I  | N   | 2-12 | animal roc large flier
Ancient roc          | 1-4   | 1-20    | 4 | 6/36  | 18   | 20  | I  | N   | 3-18 | animal roc large flier
Sabre-toothed tiger  | 1-2   | 1-2     | 6 | 12    | 7+2  | 15  | .  | N   | 3-8  | animal large
Salamander           | 2-5   | 2-5     | 3 | 9     | 7+3  | 70  | F  | C   | .    | enchanted fire reptile
Giant scorpion       | 1-4   | 1-4     | 3 | 15    | 5+4  | 50  | D  | N   | 3-8  | animal large
Leviathan            | 1     | 1       | 4 | 0/18  | 45   | .   | H  | N   | 4-24 | beast large swimmer
Kraken               | 1     | 1       | 2 | 3/18  | 30   | 75  | G  | N   | 3-18 | beast large swimmer
Sea serpent          | 1-4   | 1-4     | 6 | 0/21  | 15   | 25  | D  | N   | 2-12 | beast reptile large swimmer
Shadow               | 1-10  | 2-20    | 7 | 0/9   | 2+2  | 50  | F  | C   | .    | enchanted flier
Skeleton             | 3-30  | .       | 8 | 6     | ½    | .   | .  | N   | .    | undead mindless
Giant snake          | 1-4   | .       | 6 | 9/9   | 7    | .   | .  | N   | .    | animal reptile large swimmer
Large snake          | 2-16  | .       | 8 | 6/6   | ½    | .   | .  | N   | .    | animal reptile small swimmer
Spectre              | 1-8   | 1-8     | 3 | 0/15  | 6    | 25  | E  | C   | .    | undead flier
Giant spider         | 1-8   | 1-8     | 5 | 3/12  | 4+4  | 70  | C  | C   | .    | animal large
Large spider         | 1-10  | 2-20    | 8 | 6/15  | ½    | 60  | C  | N   | .    | animal small
Giant squid          | 1-6   | 2-12    | 7 | 0/12  | 6    | 20  | A3 | N   | .    | animal large swimmer
Thull                | 1-8   | 3-18    | 6 | 9     | 3    | 35  | D  | C   | .    | regenerating
Tiger                | 1-4   | 1-4     | 6 | 12    | 5+5  | 10  | .  | N   | .    | animal large
Titanothere          | 1-12  | .       | 7 | 12    | 12   | .   | .  | N   | 3-18 | animal large
Titan                | 1     | 1       | 2 | 18    | 21   | 5   | A1 | LNC | 6-21 | giant large
Giant toad           | 1-6   | 3-30    | 6 | 6/6   | 2+4  | 40  | .  | N   | .    | animal swimmer
Treant               | 1-10  | 2-20    | 2 | 6     | 8    | 15  | .  | LN  | 2-12 | plant flammable large
Troll                | 1-6   | 2-12    | 5 | 12    | 6+3  | 50  | D  | C   | .    | regenerating large clumsy
Unicorn              | 1-4   | .       | 3 | 24    | 4    | .   | .  | L   | .    | large
Vampire              | 1-6   | 1-6     | 2 | 12/18 | 8    | 20  | F  | C   | .    | undead regenerating flier
Giant weasel         | 1-8   | 1-8     | 6 | 15    | 3+2  | 15  | .  | N   | .    | animal
Wight ape            | 1-6   | 1-6     | 6 | 12/12 | 5+2  | 10  | C  | N   | 3-8  | animal large
Wight                | 1-12  | 2-24    | 6 | 9     | 3    | 60  | B  | C   | .    | undead
Wolf                 | 1-10  | 2-20    | 7 | 18    | 1    | 15  | .  | N   | .    | animal
Giant wolf           | 1-6   | 3-12    | 6 | 18    | 2+2  | 15  | .  | CN  | .    | animal large
Woolly mammoth       | 1-12  | .       | 5 | 15    | 13   | .   | .  | N   | 3-18 | animal large
Woolly rhinoceros    | 1-4   | .       | 5 | 12    | 10   | .   | .  | N   | 4-14 | animal large
Wraith               | 1-8   | 2-16    | 4 | 0/12  | 4    | 20  | E  | C   | .    | undead flier
Wyvern               | 1-6   | 1-6     | 4 | 9/24  | 7    | 60  | E  | CN  | 3-8  | beast reptile large flier
Yellow mold          | 1     | .       | 9 | 0     | 3    | .   | .  | N   | .    | ooze plant mindless
Zombie               | 3-30  | .       | 9 | 6     | 1    | .   | .  | N   | .    | undead mindless
`;
