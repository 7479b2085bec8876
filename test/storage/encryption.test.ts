import pg from 'pg';
import { expect, test } from 'vitest';
import { cannotOpen } from '../../src/storage/inspect.js';
import { connectionOf } from '../../src/storage/postgres/postgres.js';

/** What the driver would do with the URL. Nothing connects. */
function encryptionOf(rest) {
  const { ssl } = new pg.Client(connectionOf(`postgres://rat:secret@${rest}`));
  return ssl ? (ssl.rejectUnauthorized === false ? 'unchecked' : 'verified') : 'plain';
}

test.each([
  ['plain', 'localhost/rat 127.0.0.1/rat [::1]/rat db/rat 10.1.2.3/rat 172.31.0.1/rat'],
  ['plain', '192.168.1.9:5433/rat [fd00::5]/rat nas.local/rat pg.railway.internal/rat'],
  ['plain', '%2Fvar%2Frun%2Fpostgresql/rat db.example.com/rat?sslmode=disable'],
  ['verified', 'db.example.com/rat 203.0.113.7/rat [2001:db8::1]/rat 172.32.0.1/rat'],
  ['verified', 'localhost.example.com/rat 10.0.0.1.example.com/rat 3405803783/rat'],
  ['verified', 'localhost/rat?host=db.example.com localhost/rat?sslmode=verify-full'],
  ['unchecked', 'db.example.com/rat?sslmode=no-verify'],
])('the connection is %s for %s', (expected, urls) => {
  for (const url of urls.split(' ')) expect(encryptionOf(url), url).toBe(expected);
});

test.each(['The server does not support SSL connections', 'self-signed certificate'])(
  'the refusal for "%s" names the cures',
  (cause) => {
    const location = { kind: 'postgres', url: 'postgres://rat:secret@db.example.com/rat' };
    const { sentence } = cannotOpen(location, new Error(cause));
    expect(sentence).toMatch(/sslrootcert=.*sslmode=no-verify.*sslmode=disable/);
    expect(sentence).not.toContain('secret');
  },
);

test('a certificate that is not there is named', () => {
  const url = 'postgres://rat:secret@127.0.0.1/rat?sslmode=verify-full&sslrootcert=/no/ca.pem';
  expect(() => connectionOf(url)).toThrow(/\/no\/ca\.pem.*no such file/);
});
