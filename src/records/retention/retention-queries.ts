import type { EntityManager } from 'typeorm';

/** A listener adds a sentence for each reason why the spill's record must stay. */
export class DisposalProposed {
  readonly obstacles: string[] = [];

  constructor(
    readonly manager: EntityManager,
    readonly reference: string,
  ) {}
}

/** A listener adds its own cases that are among these, arise from them, or name these parties. */
export class RelatedCasesSought {
  readonly related: { reference: string; arisesFrom: string | null }[] = [];

  constructor(
    readonly manager: EntityManager,
    readonly references: string[],
    readonly partyIds: string[],
  ) {}
}
