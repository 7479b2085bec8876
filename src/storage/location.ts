import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export type Location =
  | { readonly kind: 'sqlite'; readonly path: string }
  | { readonly kind: 'postgres'; readonly url: string };

export const URL_FORMS = 'file:PATH or postgres://USER:PASSWORD@HOST/DATABASE';

export function parseLocation(url: string): Location | undefined {
  if (/^postgres(ql)?:\/\//.test(url)) {
    // A bare `/`, `?` or `#` in a password would make the rest of it a path, which gets printed.
    const isSound = URL.canParse(url) && !/\/\/[^@/]*:\d*[/?#].*@/.test(url);
    return isSound ? { kind: 'postgres', url } : undefined;
  }
  const [, path] = /^file:(?:\/\/)?(?!:memory:)(.+)$/.exec(url) ?? [];
  try {
    return path
      ? { kind: 'sqlite', path: url.startsWith('file:///') ? fileURLToPath(url) : path }
      : undefined;
  } catch {
    return undefined;
  }
}

/** An SQLite file that opening would create. */
export function isMissing(location: Location): boolean {
  return location.kind === 'sqlite' && !existsSync(location.path);
}

/** Safe to print: it holds no password. */
export function describeLocation(location: Location): string {
  if (location.kind === 'sqlite') return location.path;
  const { host, pathname } = new URL(location.url);
  return `postgres://${host}${pathname}`;
}
