export const MOST_COMMAND_SIZE = 8000;

type Localizations = Partial<Record<string, string>>;

/** A command, an option or a choice. */
interface Worded {
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly description?: string;
  readonly description_localizations?: Localizations;
  readonly value?: string;
  readonly options?: readonly Worded[];
  readonly choices?: readonly Worded[];
}

/** The characters of all its names, descriptions and values, each in its longest language. */
export function sizeOf(worded: Worded): number {
  const { options = [], choices = [], value = '' } = worded;
  const own =
    longest(worded.name, worded.name_localizations) +
    longest(worded.description, worded.description_localizations) +
    value.length;
  return [...options, ...choices].reduce((sum, each) => sum + sizeOf(each), own);
}

function longest(text = '', localizations: Localizations = {}): number {
  return Math.max(text.length, ...Object.values(localizations).map((each) => each?.length ?? 0));
}
