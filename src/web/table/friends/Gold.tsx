import { type FormEvent, type ReactNode, useState } from 'react';
import type { GameModule } from '../../../core/module.ts';
import { fundsOf, type GiveGold, inOneHand } from '../../../core/shares.ts';
import type { CompanyView, SeatView } from '../../../protocol/company.ts';
import { partyOf } from '../../company/seat-words.ts';
import { Select } from '../../widgets/fields.tsx';
import type { Sitting } from '../sitting.ts';

interface GoldProps {
  readonly game: GameModule;
  readonly sitting: Sitting;
  readonly company: CompanyView;
  readonly you: SeatView;
  onAct(gift: GiveGold): void;
}

/** Each player's share of the purse, and the way to give some of your own. */
export function Gold({ game, sitting, company, you, onAct }: GoldProps): ReactNode {
  const [chosen, choose] = useState<string>();
  const purse = game.rules.party?.purse;
  const shares = purse?.sharesIn(sitting.view);
  if (!purse || !shares) return null;
  const holders = partyOf(company, you).flatMap((seat) => {
    const hero = Object.keys(shares.coins).find((id) =>
      seat.leads ? inOneHand(shares, id, undefined) : seat.heroes.some((each) => each.id === id),
    );
    return hero === undefined ? [] : [{ seat, hero, gold: fundsOf(shares, hero) / purse.coinsToUnit }];
  });
  const own = holders.find(({ seat }) => seat === you);
  const friends = holders.filter((holder) => holder !== own);
  const taker = friends.find(({ seat }) => seat.id === chosen) ?? friends[0];
  if (holders.length === 0) return null;

  function give(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const gold = Number(new FormData(event.currentTarget).get('gold'));
    if (own && taker) onAct({ type: 'give-gold', figure: own.hero, target: taker.hero, gold });
    event.currentTarget.reset();
  }

  return (
    <section aria-label="Gold">
      <h3 className="caption">Gold</h3>
      <span>
        {holders.map(({ seat, gold }) => `${seat.name}: ${gold.toLocaleString('en')} ${purse.unit}`).join(' · ')}
      </span>
      {own && taker && own.gold > 0 && (
        <form className="people-gift" onSubmit={give}>
          <div className="field">
            <input
              type="number"
              name="gold"
              aria-label="Gold to give"
              placeholder={purse.unit}
              required
              min={1 / purse.coinsToUnit}
              step={1 / purse.coinsToUnit}
              max={own.gold}
            />
          </div>
          <Select
            label="Give it to"
            hideLabel
            choices={friends.map(({ seat }) => ({ value: seat.id, label: `to ${seat.name}` }))}
            value={taker.seat.id}
            onChange={choose}
          />
          <button className="button">Give</button>
        </form>
      )}
    </section>
  );
}
