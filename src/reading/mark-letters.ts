export const START_LETTERS = new Set('SAPsap');
export const EXIT_LETTERS = new Set('EGFTBegftb');

export function isMarkLetter(symbol: string): boolean {
  return START_LETTERS.has(symbol) || EXIT_LETTERS.has(symbol);
}
