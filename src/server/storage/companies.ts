/** Companies and their chat, as rows. A company has its table's id, and its lobby's before that. */
import type { SelectQueryBuilder } from 'kysely';
import type { Remark } from '../../protocol/company.ts';
import type { Company } from '../company/company.ts';
import { type Db, parsed, type Schema } from './schema.ts';

const REMARKS_KEPT = 500;

/** Throws for a damaged row, which would otherwise fail later, in a list of other games. */
export function readableCompany(json: string): Company {
  const company = parsed<Company>(json);
  const whole = company.seats.every(({ sides, heroes, browsers }) => [sides, heroes, browsers].every(Array.isArray));
  if (!whole) throw new Error('A seat is damaged.');
  return company;
}

export async function saveCompany(db: Db, id: string, company: Company): Promise<void> {
  const row = { id, company: JSON.stringify(company) };
  await db
    .insertInto('companies')
    .values(row)
    .onConflict((clash) => clash.column('id').doUpdateSet(row))
    .execute();
  await db.deleteFrom('company_keys').where('company_id', '=', id).execute();
  const keys = [company.watchToken, ...company.seats.flatMap(({ token, browsers }) => [token, ...browsers])];
  for (const key of keys) await db.insertInto('company_keys').values({ key, company_id: id }).execute();
}

export async function deleteCompany(db: Db, id: string): Promise<void> {
  await db.deleteFrom('companies').where('id', '=', id).execute();
}

/** The ids of the companies in which a link's token, or a browser, has a seat. */
export function companiesWith(db: Db, key: string): SelectQueryBuilder<Schema, 'company_keys', { company_id: string }> {
  return db.selectFrom('company_keys').select('company_id').where('key', '=', key);
}

export async function appendRemark(db: Db, id: string, remark: Remark): Promise<void> {
  const remarks = db.selectFrom('remarks').select('number').where('company_id', '=', id);
  const number = ((await remarks.orderBy('number', 'desc').limit(1).executeTakeFirst())?.number ?? 0) + 1;
  await db
    .insertInto('remarks')
    .values({ company_id: id, number, remark: JSON.stringify(remark) })
    .execute();
  await db
    .deleteFrom('remarks')
    .where('company_id', '=', id)
    .where('number', '<=', number - REMARKS_KEPT)
    .execute();
}

export async function readRemarks(db: Db, id: string): Promise<Remark[]> {
  const rows = await db.selectFrom('remarks').select('remark').where('company_id', '=', id).orderBy('number').execute();
  return rows.map(({ remark }) => parsed(remark));
}
