/** A listener adds the place of each public advisory that is in effect in these towns. */
export class AdvisoriesSought {
  readonly places: { town: string; place: string }[] = [];

  constructor(readonly towns: string[]) {}
}
