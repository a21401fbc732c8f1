import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One town's morning. The row is what stops a second digest that day. */
@Entity('digests')
export class Digest {
  @PrimaryColumn('text') town!: string;
  @PrimaryColumn('text') date!: string;
  /** Null where there was nothing to say. */
  @Column('text', { nullable: true }) text!: string | null;
}
