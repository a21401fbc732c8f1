import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A catch basin or an outfall, as its layer says. */
@Entity('drains')
export class Drain {
  @PrimaryColumn('uuid') layerId!: string;
  /** Its row in the file. A town's own ids are often blank or repeated. */
  @PrimaryColumn('integer') seq!: number;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) street!: string | null;
  @Column('text', { nullable: true }) waterBody!: string | null;
  /** A crew is never sent to one that is only proposed, or was abandoned. */
  @Column('boolean') inService!: boolean;
  @Column('double precision') latitude!: number;
  @Column('double precision') longitude!: number;
}
