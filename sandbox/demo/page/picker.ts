import { element } from './dom.js';
import { type Suggestion, suggest } from './suggestions.js';

const NONE = -1;

/** The list of suggestions above the message box, which keeps the focus throughout. */
export class Picker {
  #suggestions: readonly Suggestion[] = [];
  #active = NONE;
  #version = 0;

  constructor(
    private readonly list: HTMLElement,
    private readonly box: HTMLTextAreaElement,
    private readonly choose: (suggestion: Suggestion) => void,
  ) {
    list.onmousedown = (event) => event.preventDefault();
    box.addEventListener('blur', () => this.close());
  }

  async refresh(): Promise<void> {
    const version = ++this.#version;
    const line = this.box.value;
    this.#activate(NONE);
    const suggestions = await suggest(line);
    if (version !== this.#version) return;
    this.#show(suggestions);
    // Enter finishes half a command's name, but sends anything that could be whole.
    const isHalfAName = !/\s/.test(line) && !suggestions.some(({ title }) => title === line);
    if (isHalfAName) this.#activate(0);
  }

  close(): void {
    this.#version++;
    this.#show([]);
  }

  /** Gives true if the key was for the picker. */
  take({ key, shiftKey }: KeyboardEvent): boolean {
    const count = this.#suggestions.length;
    if (count === 0 || shiftKey) return false;
    const active = this.#suggestions[this.#active];
    const chosen = key === 'Tab' ? (active ?? this.#suggestions[0]) : active;
    if (key === 'ArrowDown') this.#activate((this.#active + 1) % count);
    else if (key === 'ArrowUp') this.#activate((this.#active > 0 ? this.#active : count) - 1);
    else if (key === 'Escape') this.close();
    else if (chosen && (key === 'Tab' || key === 'Enter')) this.choose(chosen);
    else return false;
    return true;
  }

  #show(suggestions: readonly Suggestion[]): void {
    const rows = suggestions.map((each, index) =>
      element(
        'div',
        { id: `suggestion-${index}`, role: 'option', onclick: () => this.choose(each) },
        element('b', {}, each.title),
        element('small', {}, each.detail),
      ),
    );
    this.#suggestions = suggestions;
    this.list.replaceChildren(...rows);
    this.list.hidden = rows.length === 0;
    this.#activate(NONE);
  }

  #activate(index: number): void {
    const active = this.list.children[index];
    this.#active = index;
    for (const row of this.list.children) row.ariaSelected = String(row === active);
    this.box.setAttribute('aria-activedescendant', active?.id ?? '');
    active?.scrollIntoView({ block: 'nearest' });
  }
}
