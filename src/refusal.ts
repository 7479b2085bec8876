/** A person's mistake, with the sentence that tells them so. It is returned: only faults throw. */
export class Refusal {
  constructor(readonly sentence: string) {}
}
