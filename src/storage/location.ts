import { fileURLToPath } from 'node:url';

export type Location =
  | { readonly kind: 'sqlite'; readonly path: string }
  | { readonly kind: 'postgres'; readonly url: string };

export const URL_FORMS = 'file:PATH or postgres://USER:PASSWORD@HOST/DATABASE';

export function parseLocation(url: string): Location | undefined {
  if (/^postgres(ql)?:\/\//.test(url))
    return URL.canParse(url) ? { kind: 'postgres', url } : undefined;
  if (url.startsWith('file:///')) return { kind: 'sqlite', path: fileURLToPath(url) };
  const [, path] = /^file:(?:\/\/)?(.+)$/.exec(url) ?? [];
  return path ? { kind: 'sqlite', path } : undefined;
}

/** Safe to print: it holds no password. */
export function describeLocation(location: Location): string {
  if (location.kind === 'sqlite') return location.path;
  const { host, pathname } = new URL(location.url);
  return `postgres://${host}${pathname}`;
}
