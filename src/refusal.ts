/** A mistake made by a host or at the terminal, in plain English. It is returned, not thrown. */
export class Refusal {
  constructor(readonly sentence: string) {}
}
