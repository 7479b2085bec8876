import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { TABLES } from '../../src/storage/table-list.js';
import { query, readyDatabase } from '../support/scratch.js';

/** How a column that holds a person's id is named. */
const NAMES_A_PERSON = /^(person|owner|uploader|.*mover|quitter|host|setter|winner)_id$/;

async function schemaOf(db) {
  const { rows } = await sql`
    select name,
      (select json_group_array(name) from pragma_table_info(t.name)) as columns,
      (select json_group_array(name order by pk) from pragma_table_info(t.name) where pk) as key,
      (select json_group_array("table") from pragma_foreign_key_list(t.name)) as parents,
      (select json_group_array("from") from pragma_foreign_key_list(t.name)
        where "table" = 'people' and on_delete in ('CASCADE', 'SET NULL')) as people,
      (select json_group_array(part.name)
        from pragma_index_list(t.name) list, pragma_index_info(list.name) part
        where seqno = 0) as indexed
    from sqlite_master t where type = 'table' and name not like 'kysely%'`.execute(db);
  const parse = (row) => Object.entries(row).map(([field, json]) => [field, JSON.parse(json)]);
  return new Map(rows.map(({ name, ...row }) => [name, Object.fromEntries(parse(row))]));
}

test.skipIf(inject('postgresUrl'))(
  'each table says truly how it is erased and when it expires',
  async () => {
    const schema = await query(await readyDatabase(), schemaOf);
    const names = TABLES.map(({ name }) => name);
    expect([...schema.keys()].sort()).toEqual(names.toSorted());

    for (const [place, { name, key, erasure, expiry }] of TABLES.entries()) {
      const table = schema.get(name);
      expect([erasure, expiry], name).not.toContain(undefined);
      expect(key, `The key of ${name}`).toEqual(table.key);
      expect(names.slice(0, place + 1), `Listed before ${name}`).toEqual(
        expect.arrayContaining(table.parents),
      );
      if (name === 'people') continue;
      const declared = erasure.columns ?? [];
      const suspects = table.columns.filter((column) => NAMES_A_PERSON.test(column));
      expect(table.people.sort(), `What refers to people in ${name}`).toEqual(declared.toSorted());
      expect(declared, `Erased from ${name}`).toEqual(expect.arrayContaining(suspects));
      expect(table.indexed, `Indexed in ${name}`).toEqual(expect.arrayContaining(declared));
    }
  },
);
