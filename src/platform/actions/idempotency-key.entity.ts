import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One POST that came with a key. None of it can be read without the key, which is not stored. */
@Entity('idempotency_keys')
export class IdempotencyKey {
  @PrimaryColumn('text') id!: string;
  /** Of what was sent, to tell a repeat from another request under the same key. */
  @Column('text') fingerprint!: string;
  @Column('timestamptz') sentAt!: Date;
  /** Which sending holds it. One that is taken over can commit nothing more. */
  @Column('uuid', { nullable: true }) attempt!: string | null;
  /** Set in the transaction of the request's first write. */
  @Column('boolean') hasWritten!: boolean;
  /** Encrypted, since it may hold a new token or someone's details. Null while it is under way. */
  @Column('bytea', { nullable: true }) answer!: Buffer | null;
}
