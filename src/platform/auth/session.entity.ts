import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sessions')
export class Session {
  @PrimaryColumn('text') hash!: string;
  @Column('uuid') accountId!: string;
  @Column('timestamptz') seenAt!: Date;
}

/** A browser in which someone has signed in before. It outlasts their sessions, and opens nothing. */
@Entity('known_browsers')
export class KnownBrowser {
  @PrimaryColumn('text') hash!: string;
  @PrimaryColumn('uuid') accountId!: string;
  @Column('timestamptz') signedInAt!: Date;
}
