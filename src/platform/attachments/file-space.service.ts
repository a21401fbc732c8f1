import { Injectable } from '@nestjs/common';
import { tmpdir } from 'node:os';
import { Database } from '../database/database.js';
import { roomOn } from '../files/disk-room.js';
import { Settings } from '../settings/settings.js';

/** A stored file is written to the database's log as well as its table, and has a smaller copy. */
const COST_OF_STORING = 3;

/** `octet_length` reads a value's header, and not the value. */
const STORED = `
  SELECT coalesce(sum(bytes), 0)::float8 AS total,
    coalesce(sum(bytes) FILTER (WHERE report_id IS NOT NULL), 0)::float8 AS "fromPublic"
  FROM (SELECT report_id, octet_length(original) + coalesce(octet_length(shown), 0) AS bytes
    FROM attachments
    UNION ALL SELECT NULL, octet_length(original) + coalesce(octet_length(shown), 0)
    FROM safety_sheets) files`;

export type Sender = 'public' | 'known';

/** One request's share of the room. `take` is false, and takes nothing, once there is none. */
export interface Reservation {
  take: (bytes: number) => boolean;
  release: () => void;
}

/** Keeps files from using the space that reports need. */
@Injectable()
export class FileSpace {
  /** All the bytes that have ever been let in, and those of them that are not stored yet. */
  private taken = 0;
  private underWay = 0;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** The data folder's disk is at its floor. A server's own disk cannot be seen from here. */
  async isLow(): Promise<boolean> {
    return (await roomOn(this.settings.dataDir).catch(() => Infinity)) <= 0;
  }

  /** What others take meanwhile counts too, so slow uploads cannot each be promised the same room. */
  async open(sender: Sender): Promise<Reservation> {
    const spent = this.taken - this.underWay;
    const limit = spent + (await this.measureRoom(sender));
    let own = 0;
    return {
      take: (bytes) => {
        if (this.taken + bytes > limit) return false;
        own += bytes;
        this.taken += bytes;
        this.underWay += bytes;
        return true;
      },
      release: () => {
        this.underWay -= own;
        own = 0;
      },
    };
  }

  private async measureRoom(sender: Sender): Promise<number> {
    const { dataDir, fileQuota } = this.settings;
    const [{ total, fromPublic }] =
      await this.database.manager.query<[Record<'total' | 'fromPublic', number>]>(STORED);
    return Math.min(
      fileQuota - total,
      // Strangers' photos never crowd out the town's own evidence.
      sender === 'public' ? fileQuota / 2 - fromPublic : Infinity,
      await roomOn(tmpdir()),
      this.database.embedded ? (await roomOn(dataDir)) / COST_OF_STORING : Infinity,
    );
  }
}
